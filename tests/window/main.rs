//! The real binary in a real window, under Xvfb. These tests cover only what needs a window: the
//! pointer, the pixels, the clipboard and the sound. The rest is tested headless, in `src/gui/tests`.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod board;
mod desktop;
mod driver;
mod monkey;
mod screen;
mod startup;
