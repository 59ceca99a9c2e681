//! The `numbersnake` command.

mod arguments;
mod batch;
mod commands;
mod failure;
mod input;
mod language;
mod picture;
mod play;
mod print;
mod timing;
mod today;

use std::env;
use std::io::{self, BufWriter, Write};
use std::process::{self, ExitCode};

use anstream::AutoStream;
use clap::Parser;

use arguments::{Arguments, Command, Play};
use failure::{Failure, Status};

fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|_| refuse_arguments());
    arguments.refuse_moves_before_a_command();
    let Arguments { command, moves, lang } = arguments;
    language::choose(&lang);
    let command = command.unwrap_or_else(|| Command::Play(Play { moves, ..Play::default() }));
    // Colours are dropped where the output is no terminal, or NO_COLOR is set.
    let mut out = BufWriter::new(AutoStream::auto(io::stdout()));
    let outcome = run(command, &mut out);
    let flushed = out.flush().map_err(Failure::Output);
    let status = match (outcome, flushed) {
        (Ok(status), Ok(())) => status,
        (Ok(status), Err(failure)) if failure.is_closed_pipe() => status,
        (Err(failure), _) if failure.is_closed_pipe() => Status::Done,
        (Err(failure), _) | (_, Err(failure)) => {
            // With the error stream closed too, the exit code is all that is left to tell.
            let _ =
                writeln!(io::stderr(), "numbersnake: {}", print::printable(&failure.to_string()));
            Status::Refused
        }
    };
    ExitCode::from(status as u8)
}

/// Clap quotes a bad argument as it stands, so it is shown the printable form to complain of.
/// This also prints the help and the version.
fn refuse_arguments() -> ! {
    Arguments::parse_from(env::args_os().map(|word| print::printable(&word.to_string_lossy())));
    process::exit(Status::Refused as i32)
}

fn run(command: Command, out: &mut impl Write) -> Result<Status, Failure> {
    match command {
        Command::Play(arguments) => play::run(&arguments),
        Command::Solve(arguments) => commands::solve(arguments, out),
        Command::Explain(arguments) => commands::explain(&arguments, out),
        Command::Scan(arguments) => commands::scan(&arguments, out),
        Command::Generate(arguments) => commands::generate(&arguments, out),
        Command::Daily(arguments) => commands::daily(&arguments, out),
    }
}
