//! The window's one list of claims on the cores.

use bevy::prelude::*;

use super::{Step, Tabs};
use crate::jobs::{Cores, Demand};

pub fn plugin(app: &mut App) {
    app.init_resource::<Workload>()
        .add_systems(Update, claim_for_busy_tabs.in_set(Step::Advance));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Workload(Cores);

fn claim_for_busy_tabs(tabs: Res<Tabs>, mut workload: ResMut<Workload>) {
    let demand = if tabs.is_any_busy() {
        Demand::Work
    } else {
        Demand::Nothing
    };
    workload.claim("busy tabs", demand);
}
