//! Number Snake: fill a grid with 1 to N so that each number touches the next.
//!
//! This crate is the whole game but for its screens. It reads Hidato and Numbrix grids, solves
//! them, explains them step by step and makes new ones.
//!
//! ```
//! use numbersnake::{Budget, Level, Moves, Verdict, explain, generate, read, solve};
//!
//! let puzzle = read("1 . 3\n. . .\n7 . 9", None, &Budget::default())?.into_puzzle();
//! let Verdict::Unique(solution) = solve(&puzzle) else { panic!("it has one solution") };
//! assert_eq!(solution.to_rows(), [[1, 2, 3], [6, 5, 4], [7, 8, 9]]);
//!
//! let made = generate(Moves::King, Level::Easy, 7);
//! for step in explain(&made.puzzle)? {
//!     println!("{}", step.spoken);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A front end holds a [`Game`] or an [`Editor`], sends it events and paints the views that come
//! back. [`Progress`] keeps games, results and settings in a folder.

// In dependency order: each module imports only from those above it.
mod words;

mod rng;

mod grid;

mod solver;

mod logic;

mod generator;

mod notation;

mod scan;

mod daily;

mod link;

mod drawing;

mod notice;

mod explanation;

mod play;

mod store;

mod stats;

mod editor;

mod help;

mod screens;

mod session;

pub use daily::{DateError, Day, Streak, daily, daily_seed};
pub use drawing::{
    CellKind, CellView, Cue, Drawing, Figure, Illustration, Look, Mark, Motion, Palette,
};
pub use editor::{EditorEvent, Job, Outcome};
pub use explanation::{
    ExplainError, Explanation, ExplanationFrame, Explanations, explain, explain_within,
};
pub use generator::{
    CustomChoice, CustomError, Generated, Level, LevelError, generate, generate_custom,
};
pub use grid::{Arrow, GridError, Moves, MovesError, Point, Position, Puzzle, Solution};
pub use help::{LessonCard, PageSection, PageView, page};
pub use notation::{MAX_TEXT_BYTES, ReadError, Reading, decode_text, read};
pub use notice::{Choice, Haptic, Notice, NoticeItem, Offer, Pager, Target, Tone};
pub use play::GameEvent;
pub use scan::{GreyPicture, MAX_PICTURE_PIXELS, SCAN_SIDE, Scan, ScanError, scan};
pub use screens::{
    CalendarView, ChallengeView, ChosenDay, CustomView, DailyCard, DayMark, DayView,
    DirectionButton, EditorView, Finish, GameCard, GameView, Guide, HistoryEntry, HistoryView,
    HomeView, LegendEntry, Reminder, RulesCard, ScanView, ShareView, Stage, StatisticsCard, Tally,
    WidgetDaily, WidgetDay,
};
pub use session::{Editor, Game, GameError, Progress, Received};
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use solver::SolverPart;
pub use solver::{Budget, Mistake, Repair, Verdict, repairs, solve, solve_within};
pub use store::{BackupError, MAX_BACKUP_BYTES, Preferences, Theme};
pub use words::Words;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
