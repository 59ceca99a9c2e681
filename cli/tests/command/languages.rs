use numbersnake::Words;

use crate::run::{SQUARE, command, finish, run};

#[test]
fn the_output_is_english_whatever_the_shell_says() {
    let ran = finish(command("solve").env("LANG", "de_DE.UTF-8").env("LC_ALL", "de_DE"), SQUARE);
    assert!(ran.out.contains("With side moves: exactly one solution."), "{}", ran.out);
}

#[test]
fn a_language_may_be_named_before_the_command_or_after_it() {
    for arguments in ["--lang de solve", "solve --lang de-AT", "solve --lang de_DE.UTF-8"] {
        let ran = run(arguments, SQUARE);
        assert!(ran.out.contains("eindeutig lösbar"), "{}{}", ran.out, ran.errors);
    }
    run("--moves king solve", SQUARE).assert_refused("put --moves after the command");
}

#[test]
fn an_unknown_language_gives_english() {
    assert_eq!(run("solve --lang zh-Hant", SQUARE).out, run("solve", SQUARE).out);
}

#[test]
fn json_keeps_its_keys_and_names_and_words_only_its_sentences() {
    let [english, russian] =
        ["en", "ru"].map(|it| run(&format!("solve --json --lang {it}"), "1 1").json());
    assert_eq!((&russian["verdict"], &russian["moves"]), (&english["verdict"], &english["moves"]));
    assert_eq!(russian["mistakes"][0]["kind"], english["mistakes"][0]["kind"]);
    assert_ne!(russian["mistakes"][0]["text"], english["mistakes"][0]["text"]);
}

#[test]
fn no_line_of_a_command_is_left_in_english() {
    for (arguments, input) in [
        ("solve --repair", "1 . 3\n. 9 .\n7 . 9"),
        ("solve", "1 . .\n. . .\n. . ."),
        ("solve", "1 . .\n. . . . . . x y z"),
        ("solve no-such-file", ""),
        ("explain", SQUARE),
        ("explain --hints --boards", SQUARE),
        ("generate --level easy --size 5x5 --seed 1", ""),
        ("generate --level easy --size 2x2", ""),
        ("daily 2026-12-25", ""),
        ("scan -", "no picture"),
        ("play", ""),
    ] {
        let said = |tag| {
            let ran = run(&format!("{arguments} --lang {tag}"), input);
            ran.out + &ran.errors
        };
        let english = said("en");
        let sentences: Vec<_> =
            english.lines().filter(|it| it.contains(char::is_lowercase)).collect();
        assert!(!sentences.is_empty(), "{arguments}");
        for tag in Words::all().map(Words::tag).filter(|tag| !tag.starts_with("en")) {
            let left = said(tag).lines().find(|line| sentences.contains(line)).map(str::to_owned);
            assert_eq!(left, None, "{arguments} --lang {tag}");
        }
    }
}
