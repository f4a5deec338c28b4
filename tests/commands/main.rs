//! The commands, run as scripts would run them.

mod position_commands;
mod program;
mod shared_data;
