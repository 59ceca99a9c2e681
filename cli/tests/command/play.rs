use std::fs;

use tempfile::TempDir;

use crate::run::{SQUARE, run};
use crate::terminal::Terminal;

const USUAL: (u16, u16) = (80, 24);

fn play(grid: &str, size: (u16, u16)) -> (Terminal, TempDir) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("grid.txt"), grid).unwrap();
    let mut terminal = Terminal::start("play grid.txt", size, folder.path());
    terminal.wait_for("Hint");
    (terminal, folder)
}

fn quit(mut terminal: Terminal) {
    terminal.keys("q");
    assert!(terminal.end().success());
}

#[test]
fn one_mouse_drag_solves_a_puzzle_at_every_cell_size() {
    for size in [USUAL, (60, 11), (50, 8)] {
        let (mut terminal, _folder) = play(SQUARE, size);
        let [(left, bottom), (right, third)] = ["16", "12"].map(|clue| terminal.wait_for(clue));
        let rows = [3, 2, 1, 0].map(|above| bottom - above * (bottom - third));
        let ends = [[left, right], [right, left]];
        let turns: Vec<_> =
            (0..4).flat_map(|row| ends[row % 2].map(|column| (column, rows[row]))).collect();
        terminal.drag(&turns);
        terminal.wait_for("Solved");
        quit(terminal);
    }
}

#[test]
fn keys_select_type_undo_and_lay_a_path() {
    let (mut terminal, _folder) = play("1 . 3\n6 . 4", USUAL);
    let one = terminal.wait_for(" 1 ");
    terminal.drag(&[(one.0 + 1, one.1)]);
    terminal.wait_for("[ 1]");
    terminal.keys("\x1b[C6");
    terminal.wait_for("6 is used twice.");
    terminal.keys("u");
    terminal.drag(&[(one.0 + 1, one.1)]);
    terminal.keys("\x1b[1;2C");
    terminal.wait_for("[ 2]");
    terminal.keys("\x1b[B5");
    terminal.wait_for("Solved");
    quit(terminal);
}

#[test]
fn a_hint_shows_its_symbol_on_the_board_and_its_button_places_it() {
    let (mut terminal, _folder) = play("1 . 3", USUAL);
    terminal.keys("h");
    let button = terminal.wait_for("Place 2");
    terminal.wait_until(|screen| (screen.contents().matches('★').count() > 1).then_some(()));
    terminal.drag(&[button]);
    terminal.wait_for("Solved");
    quit(terminal);
}

#[test]
fn the_bare_command_plays_the_daily_and_the_menu_leads_to_a_level() {
    let folder = TempDir::new().unwrap();
    let mut terminal = Terminal::start("", USUAL, folder.path());
    terminal.wait_for("Daily Snake");
    terminal.keys("n\x1b[B\x1b[B\r");
    terminal.wait_for("Easy, 6×6");
    quit(terminal);
}

#[test]
fn the_bare_command_takes_moves_but_not_on_behalf_of_another() {
    let folder = TempDir::new().unwrap();
    let mut terminal = Terminal::start("--moves king", USUAL, folder.path());
    terminal.wait_for("Daily King");
    quit(terminal);
    run("--moves king daily", "").assert_refused("put --moves after the command");
}

#[test]
fn a_signal_saves_the_game_and_restores_the_terminal() {
    for signal in ["TERM", "INT", "HUP"] {
        let folder = TempDir::new().unwrap();
        let mut terminal = Terminal::start("play --level easy --seed 1", USUAL, folder.path());
        terminal.wait_for("Hint");
        terminal.keys("hhn");
        terminal.wait_for("Continue");
        terminal.signal(signal);
        assert!(terminal.end().signal().is_some(), "{signal}");

        let mut terminal = Terminal::start("", USUAL, folder.path());
        terminal.wait_for("Hint");
        terminal.keys("n");
        terminal.wait_for("Continue");
        terminal.keys("\x03");
        assert!(terminal.end().success());
    }
}

#[test]
fn a_second_game_at_once_says_that_it_is_not_saved() {
    let (first, folder) = play(SQUARE, USUAL);
    let mut second = Terminal::start("", USUAL, folder.path());
    second.wait_for("(not saved)");
    quit(second);
    quit(first);
}

#[test]
fn a_grid_from_a_file_says_that_it_is_not_saved_and_the_next_game_does_not() {
    let (mut terminal, _folder) = play(SQUARE, USUAL);
    terminal.wait_for("(not saved)");
    terminal.keys("n\x1b[B\x1b[B\r");
    terminal.wait_for("Easy, 6×6");
    terminal.wait_until(|screen| (!screen.contents().contains("not saved")).then_some(()));
    quit(terminal);
}

#[test]
fn a_result_that_could_not_be_written_is_told_on_quitting() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("data/results-1.tmp")).unwrap();
    let mut terminal = Terminal::start("play --level easy --seed 1", USUAL, folder.path());
    terminal.wait_for("Hint");
    terminal.keys(&"h".repeat(72));
    terminal.wait_for("Solved");
    terminal.keys("q");
    terminal.wait_for("numbersnake: Your progress could not be saved");
    assert!(terminal.end().success());
}

#[test]
fn a_tiny_window_says_so_until_it_grows() {
    let (mut terminal, _folder) = play(SQUARE, USUAL);
    terminal.resize((19, 7));
    terminal.wait_for("The window is too");
    terminal.resize(USUAL);
    terminal.wait_for("Hint");
    quit(terminal);
}

#[test]
fn a_puzzle_that_cannot_be_played_is_refused_before_the_terminal_is_touched() {
    let folder = TempDir::new().unwrap();
    let mut terminal = Terminal::start("play NS1-08210AZF69N", (120, 24), folder.path());
    terminal.wait_for("more than one solution");
    assert_eq!(terminal.end().exit_code(), 2);
}

#[test]
fn a_long_count_shows_a_progress_bar() {
    let folder = TempDir::new().unwrap();
    let mut terminal =
        Terminal::start("generate --level hard --count 9000 --svg -o a.svg", USUAL, folder.path());
    terminal.wait_for("/9000");
}
