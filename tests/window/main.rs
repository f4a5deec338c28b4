//! End-to-end tests: the real binary in a real window, under Xvfb.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod driver;
mod files;
mod help;
mod insight;
mod monkey;
mod play;
mod screen;
mod startup;
mod watch;
