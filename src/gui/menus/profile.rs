//! The button that says who is playing, with its menu of profiles and the dialog that names one.

use std::path::Path;

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Align2, Key, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::gui::shell::{Alarm, Egui, Surface, UserFiles, UserProfiles};
use crate::gui::theme::{CONTROL, Face, GAP, Palette};
use crate::gui::widgets::{self, Button, menu_item};
use crate::store::Profiles;
use crate::store::profile_book::ProfileChange;
use crate::text::words;

/// The index of the profile that is being named, which may be a new one, and what has been typed.
pub struct Naming(usize, String);

pub fn show(
    mut surface: Surface,
    egui: Res<Egui>,
    mut book: ResMut<UserProfiles>,
    files: Res<UserFiles>,
    alarm: Res<Alarm>,
    mut naming: Local<Option<Naming>>,
    mut is_removing: Local<bool>,
) {
    let profiles = &book.profiles;
    let mut change = None;
    let has_several = profiles.present().count() > 1;
    let button = surface.top_bar_right("profile menu", |ui| avatar(ui, profiles.name()));
    widgets::menu(&button, 32.0 * GAP, |ui| {
        if has_several {
            for (index, name) in profiles.present() {
                let name = match name == Profiles::UNNAMED && index != profiles.current {
                    true => tr!(menus_first_player).to_owned(),
                    false => shown_name(name),
                };
                change = change
                    .take()
                    .or(menu_item(ui, index == profiles.current, &name, "")
                        .then_some(ProfileChange::Choose(index)));
            }
            ui.separator();
        }
        if menu_item(
            ui,
            false,
            tr!(menus_add_player),
            tr!(menus_add_player_about),
        ) {
            *naming = Some(Naming(profiles.names.len(), String::new()));
        }
        if menu_item(ui, false, tr!(menus_change_name), "") {
            *naming = Some(Naming(profiles.current, String::new()));
        }
        *is_removing |= has_several && menu_item(ui, false, tr!(menus_remove_player), "");
    });
    if *is_removing {
        let modal = widgets::dialog(&egui, "remove profile", 44.0 * GAP, |ui| {
            confirm_removal(ui, profiles.name(), files.store.own_folder())
        });
        change = (modal.inner == Some(true)).then_some(ProfileChange::Remove(profiles.current));
        *is_removing = modal.inner.is_none() && !modal.should_close();
    }
    if let Some(Naming(index, typed)) = &mut *naming {
        let is_new = *index == profiles.names.len();
        let modal = widgets::dialog(&egui, "profile", 44.0 * GAP, |ui| {
            ask_name(ui, profiles, *index, typed)
        });
        if let Some(Some(name)) = modal.inner.clone() {
            change = Some(if is_new {
                ProfileChange::Add(name)
            } else {
                ProfileChange::Rename(*index, name)
            });
        }
        naming.take_if(|_| modal.inner.is_some() || modal.should_close());
    }
    if let Some(change) = change {
        book.change(change, files.store.clone(), alarm.waker());
    }
}

fn shown_name(name: &str) -> String {
    if name == Profiles::UNNAMED {
        words::player(name)
    } else {
        name.into()
    }
}

/// Returns the answer, once there is one.
fn confirm_removal(ui: &mut Ui, name: &str, folder: &Path) -> Option<bool> {
    let question = if name == Profiles::UNNAMED {
        tr!(menus_remove_first_player).to_owned()
    } else {
        tr!(menus_remove_named_player, name)
    };
    widgets::label(ui, question, Face::Title, Palette::of(ui).text);
    let folder = words::quoted(folder);
    widgets::muted(ui, tr!(menus_removal_is_final, folder));
    let mut answer = None;
    widgets::columns(ui, |[cancel, remove]| {
        if Button::new(tr!(common_cancel), tr!(menus_cancel_tip))
            .accented(true)
            .clicked(cancel)
        {
            answer = Some(false);
        } else if Button::new(tr!(common_remove), tr!(menus_remove_tip)).clicked(remove) {
            answer = Some(true);
        }
    });
    answer
}

/// Returns `Some` once the dialog is done with, holding the name unless it was cancelled.
fn ask_name(
    ui: &mut Ui,
    profiles: &Profiles,
    index: usize,
    typed: &mut String,
) -> Option<Option<String>> {
    let palette = Palette::of(ui);
    let is_new = index == profiles.names.len();
    let mut answer = None;
    widgets::label(
        ui,
        if is_new {
            tr!(menus_add_player_title)
        } else {
            tr!(menus_change_name_title)
        },
        Face::Title,
        palette.text,
    );
    let field = widgets::text_box(ui, typed, tr!(common_name));
    let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let name = profiles.check_name(index, typed);
    match &name {
        Err(problem) if !typed.is_empty() => {
            widgets::label(ui, problem, Face::Small, palette.warning)
        }
        _ => widgets::muted(ui, tr!(menus_name_is_private)),
    };
    widgets::columns(ui, |[cancel, done]| {
        if Button::new(tr!(common_cancel), tr!(menus_cancel_tip)).clicked(cancel) {
            answer = Some(None);
        } else if Button::new(
            if is_new {
                tr!(menus_add)
            } else {
                tr!(common_save)
            },
            tr!(menus_use_name_tip),
        )
        .accented(true)
        .enabled(name.is_ok())
        .clicked(done)
            || is_entered
        {
            answer = name.ok().map(Some);
        }
    });
    answer
}

/// A disc with the profile's initial, or with a figure of a person until the profile has a name.
fn avatar(ui: &mut Ui, name: &str) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(CONTROL), Sense::click());
    let tip = tr!(menus_who_is_playing, name = shown_name(name));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &tip));
    let painter = ui.painter();
    let centre = rect.center();
    painter.circle_filled(
        centre,
        CONTROL / 2.0 - 2.0,
        if response.hovered() {
            palette.hover
        } else {
            palette.selection
        },
    );
    if name == Profiles::UNNAMED {
        painter.circle_filled(centre - vec2(0.0, 4.0), 4.0, palette.text);
        painter
            .with_clip_rect(rect.with_max_y(centre.y + GAP))
            .circle_filled(centre + vec2(0.0, 9.0), 7.5, palette.text);
    } else {
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            name.chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .collect::<String>(),
            Face::Strong.font(),
            palette.text,
        );
    }
    widgets::paint_focus(ui, &response);
    response.on_hover_text(tip)
}
