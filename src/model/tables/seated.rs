//! The tables of a game's two players, for its heatmaps.

use std::sync::Arc;

use super::average;
use super::imitating::Imitated;
use crate::chess::Color;
use crate::game::LiveGame;
use crate::jobs::{Pending, Waker};
use crate::players::{Origin, PlayerSpec, PlayerTables};
use crate::store::Store;

#[derive(Default)]
pub struct SeatedTables {
    sides: [Seated; Color::NUM],
    /// Where the tables that the user has fitted to outside engines are.
    store: Option<Store>,
}

#[derive(Default)]
struct Seated {
    player: Option<PlayerSpec>,
    tables: Option<Arc<PlayerTables>>,
    finding: Pending<Option<PlayerTables>>,
}

impl SeatedTables {
    pub fn new(store: Store) -> Self {
        Self {
            store: Some(store),
            ..Self::default()
        }
    }

    pub fn follow(&mut self, live: &LiveGame, waker: &Waker) {
        for (side, seated) in Color::ALL.into_iter().zip(&mut self.sides) {
            // The players who are seated now did not play a game that was opened from a file.
            let player = if live.is_studying() {
                let own = (0..live.game().len())
                    .filter(|&ply| live.game().position_at(ply).mover() == side);
                own.rev()
                    .find_map(|ply| live.thought(ply))
                    .map(|thought| &thought.player)
            } else {
                live.player(side).ai()
            };
            if seated.player.as_ref() != player {
                *seated = player.map_or_else(Seated::default, |player| {
                    Seated::new(player, self.store.clone(), waker)
                });
            }
            if let Some(Ok(found)) = seated.finding.take() {
                seated.tables = found.map(Arc::new);
            }
        }
    }

    pub fn player(&self, side: Color) -> Option<&PlayerSpec> {
        self.sides[side as usize].player.as_ref()
    }

    pub fn of(&self, side: Color) -> Option<&Arc<PlayerTables>> {
        self.sides[side as usize].tables.as_ref()
    }
}

impl Seated {
    fn new(player: &PlayerSpec, store: Option<Store>, waker: &Waker) -> Self {
        let tables = PlayerTables::of(player).map(Arc::new);
        let finding = match (&tables, player.evaluator().cloned(), store) {
            (None, Some(eval), _) => Pending::start("average", waker, move |stop| {
                Some(PlayerTables {
                    tables: average::tables(&eval, stop),
                    origin: Origin::Average,
                })
            }),
            (None, None, Some(store)) => {
                let name = Imitated::Player(player.clone()).set_name();
                Pending::start("fitted tables", waker, move |_| {
                    Some(PlayerTables {
                        tables: store.latest_tables_named(&name)?.tables,
                        origin: Origin::Fitted,
                    })
                })
            }
            _ => Pending::default(),
        };
        Self {
            player: Some(player.clone()),
            tables,
            finding,
        }
    }
}
