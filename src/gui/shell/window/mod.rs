//! The real window, and all that only it has: rendering, the clipboard, sound, signals and the log.

mod accessibility;
pub mod clipboard;
mod frame_log;
mod graphics;
mod icon;
mod log;
mod modifiers;
mod screen_fit;
mod startup;
mod system_fonts;
mod wayland;

use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::{WindowMode, WindowResizeConstraints};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitPlugin, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext, egui};

pub use startup::announce;

use super::speech::SystemLanguage;
use super::{Launch, Layout, Now, Screen, Step, UserSettings, sound, surface};
use crate::ai::stop_flag::StopFlag;
use crate::gui::theme;
use crate::jobs::Waker;
use crate::store::Store;

const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

/// Opens the window with `contents` in it, and returns when it closes.
pub fn run(store: Store, launch: Launch, contents: fn(&mut App)) -> Result<(), String> {
    let (preferences, _) = store.read_preferences();
    let size = preferences.window;
    SystemLanguage(launch.language)
        .speech(&preferences)
        .choose();
    // The guard outlives the app, so that even a panic's message is written out.
    let (log_file, _guard) = log::open(&store.log_path());
    startup::explaining_failure(|| {
        let mut app = App::new();
        app.insert_resource(log_file)
            .add_plugins((bevy_plugins(size), EguiPlugin::default()));
        let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
        let waker = Waker::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
        let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
        launch.into_app(&mut app, store, waker.clone());
        app.insert_resource(WinitSettings {
            focused_mode: asleep,
            unfocused_mode: asleep,
        })
        .add_plugins((
            contents,
            startup::plugin,
            modifiers::plugin,
            screen_fit::plugin,
            icon::plugin,
            accessibility::plugin,
            clipboard::plugin,
            sound::plugin,
            system_fonts::plugin,
            wayland::plugin,
            frame_log::plugin,
        ))
        .add_systems(
            Update,
            (measure, quit_on_signal(waker)).in_set(Step::Measure),
        )
        .add_systems(EguiPrimaryContextPass, draw_panels)
        .run()
    })
}

fn bevy_plugins(size: Option<[u16; 2]>) -> impl PluginGroup {
    let [min_width, min_height] = theme::SMALLEST_WINDOW;
    let fit =
        |length: u16, least: f32| u32::from(length).clamp(least as u32, theme::LARGEST_WINDOW);
    let size = size.map_or(theme::FIRST_WINDOW, |[width, height]| {
        (fit(width, min_width), fit(height, min_height))
    });
    let window = Window {
        title: "Paper Machine".into(),
        name: Some("papermachine".into()),
        resolution: size.into(),
        present_mode: wayland::present_mode(),
        // A click is not to wait behind frames that were queued before it.
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        resize_constraints: WindowResizeConstraints {
            min_width,
            min_height,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // The shell closes it, once everything is saved.
            close_when_requested: false,
            ..default()
        })
        .set(log::plugin())
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(graphics::plugin)
        .disable::<TerminalCtrlCHandlerPlugin>()
}

fn measure(
    mut window: Single<&mut Window>,
    screen: Res<State<Screen>>,
    settings: Res<UserSettings>,
    mut layout: ResMut<Layout>,
    mut now: ResMut<Now>,
) {
    now.0 = Instant::now();
    let size = egui::vec2(window.width(), window.height());
    let (mode, zoom) = match screen.is_full_screen {
        true => (
            WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            f32::INFINITY,
        ),
        false => (
            WindowMode::Windowed,
            f32::from(settings.interface_scale) / 100.0,
        ),
    };
    if window.mode != mode {
        window.mode = mode;
    }
    layout.set_if_neq(Layout::zoomed(size, window.scale_factor(), zoom));
}

/// Returns a system that closes the window in good order on Ctrl+C or a request to terminate.
fn quit_on_signal(waker: Waker) -> impl FnMut(MessageWriter<AppExit>) {
    let quit = StopFlag::default();
    let signalled = quit.clone();
    // Without the handler a signal still ends the program, only without waiting for a save.
    _ = ctrlc::set_handler(move || {
        signalled.raise();
        waker.wake();
    });
    move |mut exit| _ = exit.write_batch(quit.is_raised().then_some(AppExit::Success))
}

fn draw_panels(
    world: &mut World,
    contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>,
) -> Result {
    let ctx = contexts.single_mut(world)?.get_mut().clone();
    surface::draw_panels(world, &ctx);
    Ok(())
}
