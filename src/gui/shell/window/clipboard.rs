//! Reading the clipboard. Writing to it goes through egui's `copy_text`.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::gui::shell::Step;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        read.run_if(on_message::<PasteRequested>)
            .in_set(Step::Measure),
    );
}

#[derive(Message)]
pub struct PasteRequested;

/// The clipboard's text, which is empty if it holds none.
#[derive(Message)]
pub struct Pasted(pub String);

fn read(mut clipboard: ResMut<EguiClipboard>, mut pasted: MessageWriter<Pasted>) {
    pasted.write(Pasted(clipboard.get_text().unwrap_or_default()));
}
