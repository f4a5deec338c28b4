//! `papermachine manual` and `papermachine completions`, both made from the arguments' own help.

use std::io::Write;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::outcome::CommandResult;

#[derive(clap::Args)]
pub struct PageArguments {
    /// The command whose page to print [default: the program's own]
    command: Option<String>,
}

#[derive(clap::Args)]
pub struct CompletionsArguments {
    /// The shell
    shell: Shell,
}

pub fn page(arguments: &PageArguments, program: Command, out: &mut impl Write) -> CommandResult {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let command = match &arguments.command {
        Some(name) => program
            .find_subcommand(name)
            .ok_or(format!("{name:?} is not a command; --help lists them"))?
            .clone(),
        None => program,
    };
    // Section 6 is for games.
    Ok(Man::new(command)
        .section("6")
        .source(concat!("Paper Machine ", env!("CARGO_PKG_VERSION")))
        .render(out)?)
}

pub fn completions(
    arguments: &CompletionsArguments,
    mut program: Command,
    out: &mut impl Write,
) -> CommandResult {
    // The script is buffered, because the generator panics on a write error such as a broken pipe.
    let mut script = Vec::new();
    let name = program.get_name().to_owned();
    clap_complete::generate(arguments.shell, &mut program, name, &mut script);
    Ok(out.write_all(&script)?)
}
