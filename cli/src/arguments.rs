//! The commands and their flags. The comments here are the text of `--help`.

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use numbersnake::{Day, Level, Moves, Words};

const EXIT_CODES: &str = "Exit codes: 0 with a solution, 1 with none, 2 if the input cannot be \
                          read, 3 if the search was undecided.";
const MOVES: &str = "side|king";
const LEVELS: &str = "easy|medium|hard|expert";

/// Number Snake: fill the grid with 1 to N so that each number touches the next.
///
/// Without a command, plays today's puzzle.
#[derive(Parser)]
#[command(name = "numbersnake", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The path's steps in today's puzzle [default: side]
    #[arg(long, value_name = MOVES)]
    pub moves: Option<Moves>,
    #[arg(long, global = true, value_name = "TAG", default_value = "en", help = language_help())]
    pub lang: String,
}

impl Arguments {
    /// Clap's own check would also refuse `--lang` before a command.
    pub(crate) fn refuse_moves_before_a_command(&self) {
        if self.command.is_some() && self.moves.is_some() {
            Self::command()
                .error(ErrorKind::ArgumentConflict, "put --moves after the command")
                .exit();
        }
    }
}

fn language_help() -> String {
    let tags: Vec<_> = Words::all().map(Words::tag).collect();
    format!("The language of the output: {}. Any other gives English", tags.join(", "))
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play today's puzzle, another date's, a level or your own grid, with mouse drag and keys
    Play(Play),
    /// Solve a Hidato or Numbrix grid, or say what is wrong with it
    #[command(after_help = EXIT_CODES)]
    Solve(Solve),
    /// Print a whole solve, with a reason for each number
    #[command(after_help = EXIT_CODES)]
    Explain(Explain),
    /// Print the grid in a photo or a screenshot, and name its doubtful cells
    Scan(ScanArguments),
    /// Make new puzzles
    Generate(Generate),
    /// Print a date's puzzle
    Daily(Daily),
}

#[derive(Args, Default)]
pub(crate) struct Play {
    /// A file with a grid as text, a PNG or JPEG of one, or a share code. It must have exactly one solution
    #[arg(group = "puzzle")]
    pub file: Option<PathBuf>,
    /// Go on with this level's game, or start one
    #[arg(long, value_name = LEVELS, group = "puzzle")]
    pub level: Option<Level>,
    /// The daily of an earlier date
    #[arg(long, value_name = "YYYY-MM-DD", group = "puzzle")]
    pub date: Option<Day>,
    /// The path's steps [default: side, or what suits the file]
    #[arg(long, value_name = MOVES)]
    pub moves: Option<Moves>,
    /// Start the level afresh, with the puzzle that `generate` makes from this seed
    #[arg(long, value_name = "N", requires = "level")]
    pub seed: Option<u64>,
}

/// Where `solve` and `explain` find their puzzles.
#[derive(Args)]
pub(crate) struct PuzzleSource {
    /// A file with a grid as text, a PNG or JPEG of one, or a share code [default: standard input]
    pub file: Option<PathBuf>,
    /// The path's steps [default: side if that has a solution, else king]
    #[arg(long, value_name = MOVES)]
    pub moves: Option<Moves>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Take a record with `id`, `moves` and `grid` from each line, and print JSON for each
    #[arg(long, value_name = "FILE.jsonl", conflicts_with = "file")]
    pub batch: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub source: PuzzleSource,
    /// Find the fewest changes to the clues that leave exactly one solution
    #[arg(long)]
    pub repair: bool,
    #[command(flatten)]
    pub sheets: Sheets,
}

#[derive(Args)]
pub(crate) struct Explain {
    #[command(flatten)]
    pub source: PuzzleSource,
    /// Draw the board at each step
    #[arg(long, conflicts_with_all = ["json", "batch"])]
    pub boards: bool,
    /// Give the steps that the game's Hint button would, card by card
    #[arg(long)]
    pub hints: bool,
}

#[derive(Args)]
pub(crate) struct ScanArguments {
    /// A PNG or JPEG file, or `-` for standard input
    pub picture: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct Generate {
    /// How hard
    #[arg(long, value_name = LEVELS)]
    pub level: Level,
    /// The path's steps
    #[arg(long, value_name = MOVES, default_value_t = Moves::Side)]
    pub moves: Moves,
    /// Columns and rows, each from 5 to 12 [default: the level's own]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(i32, i32)>,
    /// The pattern of the clues, for a square board with side moves
    #[arg(long)]
    pub pattern: Option<Pattern>,
    /// The first puzzle's seed; each further one takes the next number [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// Print one line of JSON for each, with its solution
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub sheets: Sheets,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Pattern {
    /// The same after a quarter turn, as newspapers print them
    FourFold,
}

fn size(text: &str) -> Result<(i32, i32), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    size.ok_or("give the columns and the rows, each from 5 to 12, as in 7x9")
}

#[derive(Args)]
pub(crate) struct Daily {
    /// Any date, past or future [default: today]
    #[arg(value_name = "YYYY-MM-DD")]
    pub date: Option<Day>,
    /// The path's steps
    #[arg(long, value_name = MOVES, default_value_t = Moves::Side)]
    pub moves: Moves,
    /// Print one line of JSON, with the solution
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub sheets: Sheets,
}

#[derive(Args)]
pub(crate) struct Sheets {
    /// Draw sheets to print, with the answers apart. Without --output, all pages are one picture
    #[arg(long)]
    pub svg: bool,
    /// Write the sheets as a file for each page, named after this file or put in this folder
    #[arg(long, short, value_name = "FILE.svg", requires = "svg")]
    pub output: Option<PathBuf>,
}

impl Sheets {
    /// Nothing if no sheets are wanted, and `-` for standard output.
    pub(crate) fn destination(&self) -> Option<&Path> {
        self.svg.then(|| self.output.as_deref().unwrap_or(Path::new("-")))
    }

    pub(crate) fn take_the_output(&self) -> bool {
        self.destination() == Some(Path::new("-"))
    }
}
