//! Choosing the graphics driver. Bevy would choose one itself, but it gives OpenGL no display to draw on.

use std::sync::Arc;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, RenderResources};
use bevy::render::{RenderPlugin, RenderStartup};
use bevy::tasks::block_on;
use bevy::winit::{DisplayHandleWrapper, WINIT_WINDOWS};
use wgpu::{
    Adapter, Backends, BufferDescriptor, BufferUsages, DeviceDescriptor, DeviceType, Instance,
    InstanceDescriptor, InstanceFlags, PowerPreference, RequestAdapterOptions,
};
use winit::window::Window as WinitWindow;

use super::startup::LaunchStage;
use crate::gui::shell::Alarm;

/// OpenGL is tried last and on its own, since even looking for it loads a large driver.
const IN_ORDER: [Backends; 4] = [
    Backends::METAL,
    Backends::VULKAN,
    Backends::DX12,
    Backends::GL,
];

/// What is to follow an error on the device.
#[derive(Resource)]
enum Loss {
    /// We caused it ourselves, to change to this device.
    Replace(Box<RenderResources>),
    /// Bevy is changing to it, which takes a few frames.
    Replacing,
    Quit,
}

/// It stands in for Bevy's `RenderPlugin`, and must come after the plugin that opens the display.
pub fn plugin(app: &mut App) {
    LaunchStage::Graphics.begin();
    // A plugin cannot return an error.
    let chosen = choose(app.world().resource(), None).expect("no driver offers a graphics device");
    LaunchStage::FirstFrame.begin();
    let RenderResources(.., instance) = &chosen;
    // Bevy keeps its own in the render world, out of `check_window`'s reach.
    app.insert_resource(instance.clone())
        .add_plugins(RenderPlugin {
            // A window that sleeps between frames must show each frame whole, so no shader may come late.
            synchronous_pipeline_compilation: true,
            render_creation: RenderCreation::Manual(chosen),
            ..default()
        })
        .insert_resource(RenderErrorHandler(on_render_error))
        .add_systems(First, (check_window.run_if(run_once), follow_loss).chain())
        .add_systems(Last, drop_meshes.run_if(run_once));
}

/// Bevy makes a mesh that we never draw, and would set aside 7 MB to manage it.
fn drop_meshes(mut meshes: ResMut<Assets<Mesh>>) {
    for id in Vec::from_iter(meshes.ids()) {
        meshes.remove(id);
    }
}

/// Returns the first graphics card that can be used, and software rendering only if there is none. With a
/// window, it must be able to draw on that.
fn choose(display: &DisplayHandleWrapper, window: Option<&WinitWindow>) -> Option<RenderResources> {
    let allowed = Backends::from_env().unwrap_or_default() & Instance::enabled_backend_features();
    let mut failures = Vec::new();
    let mut software = Vec::new();
    let mut chosen = None;
    for backend in IN_ORDER
        .into_iter()
        .filter(|&backend| allowed.contains(backend))
    {
        match find_adapter(backend, display, window) {
            Ok(found) if found.1.get_info().device_type == DeviceType::Cpu => {
                software.push((backend, found))
            }
            found => match found.and_then(open) {
                Ok(resources) => {
                    chosen = Some(resources);
                    break;
                }
                Err(cause) => failures.push((backend, cause)),
            },
        }
    }
    for (backend, found) in software {
        if chosen.is_none() {
            chosen = open(found)
                .map_err(|cause| failures.push((backend, cause)))
                .ok();
        }
    }
    for (backend, cause) in failures {
        warn!("{backend:?} cannot be used: {cause}");
    }
    chosen
}

fn find_adapter(
    backends: Backends,
    display: &DisplayHandleWrapper,
    window: Option<&WinitWindow>,
) -> Result<(Instance, Adapter), String> {
    let instance = Instance::new(InstanceDescriptor {
        backends,
        // Nothing is drawn indirectly, and checking such calls costs a shader at every launch.
        flags: InstanceFlags::empty().with_env(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    });
    let surface = window
        .map(|window| instance.create_surface(window))
        .transpose();
    let surface = surface.map_err(|error| error.to_string())?;
    let adapter = block_on(instance.request_adapter(&RequestAdapterOptions {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        compatible_surface: surface.as_ref(),
        ..default()
    }));
    Ok((instance, adapter.map_err(|error| error.to_string())?))
}

fn open((instance, adapter): (Instance, Adapter)) -> Result<RenderResources, String> {
    let request = adapter.request_device(&DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    });
    let (device, queue) = block_on(request).map_err(|error| error.to_string())?;
    Ok(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// Bevy needs a device before there is a window, and of two graphics chips only one may be wired to the screen.
/// So the choice is checked now. Bevy takes another device only after an error, so a harmless one is caused.
fn check_window(
    display: Res<DisplayHandleWrapper>,
    instance: Res<RenderInstance>,
    adapter: Res<RenderAdapter>,
    device: Res<RenderDevice>,
    mut commands: Commands,
    _on_main_thread: NonSendMarker,
) {
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(window) = windows.windows.values().next() else {
            return;
        };
        let window: &WinitWindow = window;
        let can_draw = instance
            .create_surface(window)
            .is_ok_and(|surface| adapter.is_surface_supported(&surface));
        if can_draw {
            return;
        }
        warn!("{} cannot draw on the window", adapter.get_info().name);
        LaunchStage::Graphics.begin();
        let other = choose(&display, Some(window)).expect("no driver can draw on the window");
        LaunchStage::FirstFrame.begin();
        commands.insert_resource(Loss::Replace(other.into()));
        device.create_buffer(&BufferDescriptor {
            label: Some("a request for another device"),
            size: 0,
            usage: BufferUsages::empty(),
            mapped_at_creation: false,
        });
    });
}

fn on_render_error(
    error: &RenderError,
    world: &mut World,
    render_world: &mut World,
) -> RenderErrorPolicy {
    world.resource::<Alarm>().waker().wake();
    match world.remove_resource::<Loss>() {
        Some(Loss::Replace(other)) => {
            // Bevy goes on extracting until it has recovered, with resources that it has not yet made.
            render_world.run_schedule(RenderStartup);
            world.insert_resource(Loss::Replacing);
            return RenderErrorPolicy::Recover(RenderCreation::Manual(*other));
        }
        Some(Loss::Quit) => {}
        None | Some(Loss::Replacing) => warn!(
            "drawing has stopped ({:?}): {}",
            error.ty, error.description
        ),
    }
    world.insert_resource(Loss::Quit);
    RenderErrorPolicy::StopRendering
}

fn follow_loss(
    loss: Option<Res<Loss>>,
    device: Res<RenderDevice>,
    mut images: ResMut<Assets<Image>>,
    alarm: Res<Alarm>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    match loss.as_deref() {
        // Bevy uploads again only the images that had reached the old device, so all are marked as changed.
        Some(Loss::Replacing) if device.is_changed() => {
            images.iter_mut().for_each(drop);
            commands.remove_resource::<Loss>();
        }
        Some(Loss::Replacing) => alarm.waker().wake(),
        // It leaves by way of one more whole frame, at whose end everything is handed to the saver.
        Some(Loss::Quit) => {
            LaunchStage::DeviceLost.begin();
            exit.write(AppExit::error());
        }
        Some(Loss::Replace(_)) | None => {}
    }
}
