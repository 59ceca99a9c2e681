use serde_json::{Value, json};

use crate::run::run;

const RECORDS: &str = r#"{"id": "a", "moves": "king", "grid": [[1, 0], [0, 2]], "other": true}
{"id": 2, "moves": "side", "grid": [[1, 0], [0, 2]]}

{"id": "ragged", "moves": "side", "grid": [[1, 0], [0]]}
{"id": "moves", "moves": "rook", "grid": [[1]]}
{"id": "no grid"}
not JSON
{"id": "unstated", "grid": [[1, 3], [4, 0]]}"#;

fn column(lines: &[Value], name: &str) -> Value {
    lines.iter().map(|line| line[name].clone()).collect()
}

#[test]
fn each_record_gets_a_line_in_order_and_a_bad_one_gets_an_error() {
    for command in ["solve", "solve --repair", "explain"] {
        let ran = run(&format!("{command} --batch -"), RECORDS);
        let lines = ran.json_lines();
        assert_eq!(ran.code, 0);
        assert_eq!(
            column(&lines, "id"),
            json!(["a", 2, "ragged", "moves", "no grid", null, "unstated"])
        );
        let failed: Vec<bool> = lines.iter().map(|line| line["error"].is_string()).collect();
        assert_eq!(failed, [false, false, true, true, true, true, false]);
        assert_eq!(lines[2]["error"], "Line 4: Row 2 has 1 cell, but row 1 has 2.");
        assert_eq!(lines[6]["moves"], "king");
    }
}

#[test]
fn a_record_is_solved_with_its_own_moves() {
    let lines = run("solve --batch - --moves side", RECORDS).json_lines();
    assert_eq!(
        column(&lines, "verdict"),
        json!(["multiple", "none", null, null, null, null, "none"])
    );
}

#[test]
fn a_record_past_the_limit_does_not_stop_those_after_it() {
    let input = format!("{}\n{{\"id\": 1, \"grid\": [[1]]}}\n", "x".repeat(3 << 20));
    let lines = run("solve --batch -", input).json_lines();
    assert_eq!(
        column(&lines, "error"),
        json!(["Line 1 is too long. The limit is 1 MB a record.", null])
    );
}

#[test]
fn a_pipe_of_utf_16_gives_the_same_answers() {
    let marked = format!("\u{feff}{RECORDS}");
    let verdicts = |input: Vec<u8>| column(&run("solve --batch -", input).json_lines(), "verdict");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in [&marked, RECORDS] {
            let input = text.encode_utf16().flat_map(bytes).collect();
            assert_eq!(verdicts(input), verdicts(RECORDS.into()));
        }
    }
}
