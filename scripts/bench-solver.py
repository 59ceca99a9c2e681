#!/usr/bin/env python3
"""Times the solver beside general-purpose solvers, and prints a Markdown table with a row per set.

Each .jsonl file in the folder is a set, with `id`, `moves`, `grid` and `solutions` (0, 1, or 2
for several) on each line. The peer script provides `count(puzzle, peer)`, `is_solution(puzzle,
grid)` and a function for each peer; run this with a Python that has its packages. No time is
printed unless every verdict and solution is right.
"""

import argparse
import json
import runpy
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Record = dict[str, Any]
PeerScript = dict[str, Any]

PEER_NAMES = {"cadical": "CaDiCaL", "cpsat": "CP-SAT"}
VERDICTS = ["none", "unique", "multiple"]


@dataclass
class Times:
    """One solver's milliseconds for each puzzle of a set."""

    each: list[float]
    timeouts: int = 0


def solve(binary: Path, file: Path) -> list[Record]:
    command = [str(binary.resolve()), "solve", "--batch", str(file)]
    output = subprocess.run(command, check=True, capture_output=True, text=True)
    return [json.loads(line) for line in output.stdout.splitlines()]


def check(puzzle: Record, answer: Record, script: PeerScript) -> None:
    name, count = puzzle["id"], puzzle["solutions"]
    if answer.get("verdict") != VERDICTS[count]:
        got = answer.get("verdict") or answer.get("error")
        sys.exit(f"{name}: expected {VERDICTS[count]}, got {got}")
    grids = answer["solutions"]
    if len({json.dumps(grid) for grid in grids}) != count:
        sys.exit(f"{name}: expected {count} different solutions")
    if not all(script["is_solution"](puzzle, grid) for grid in grids):
        sys.exit(f"{name}: a solution is wrong")


def time_ours(
    binary: Path, file: Path, puzzles: list[Record], script: PeerScript
) -> Times:
    answers = solve(binary, file)
    for puzzle, answer in zip(puzzles, answers, strict=True):
        check(puzzle, answer, script)
    return Times([answer["micros"] / 1000 for answer in answers])


def time_peer(peer: str, puzzles: list[Record], script: PeerScript) -> Times:
    times = Times([])
    for puzzle in puzzles:
        count, seconds = script["count"](puzzle, script[peer])
        if count not in (None, puzzle["solutions"]):
            sys.exit(f"{puzzle['id']}: {PEER_NAMES[peer]} counts {count} solutions")
        times.each.append(seconds * 1000)
        times.timeouts += count is None
    return times


def best(rounds: list[Times]) -> Times:
    """Each puzzle's best time, since one run of a few milliseconds can be out by twice."""
    puzzles = zip(*(times.each for times in rounds), strict=True)
    timeouts = max(times.timeouts for times in rounds)
    return Times([min(times) for times in puzzles], timeouts)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def heading(peers: list[str]) -> str:
    cells = ["Set", "Puzzles", "Total, ms", "Worst, ms"]
    for name in (PEER_NAMES[peer] for peer in peers):
        cells += [f"{name} total, ms", f"{name} worst, ms", f"{name} ÷ ours"]
    return f"{row(cells)}\n{row(['---'] + ['---:'] * (len(cells) - 1))}"


def result(name: str, ours: Times, peers: list[Times | None]) -> str:
    total = sum(ours.each)
    cells = [f"`{name}`", str(len(ours.each)), figure(total), figure(max(ours.each))]
    for peer in peers:
        if peer is None:
            cells += ["not run", "–", "–"]
            continue
        note = f" ({peer.timeouts} timed out)" if peer.timeouts else ""
        ratio = figure(sum(peer.each) / total) if total else "–"
        cells += [figure(sum(peer.each)) + note, figure(max(peer.each)), ratio]
    return row(cells)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("binary", type=Path, help="a release build of numbersnake")
    parser.add_argument("puzzles", type=Path, help="the folder of sets")
    parser.add_argument("peer_script", type=Path)
    parser.add_argument(
        "--peers",
        nargs="*",
        choices=list(PEER_NAMES),
        default=["cadical"],
        help="default: cadical; CP-SAT is slow",
    )
    parser.add_argument(
        "--without-peers",
        nargs="*",
        default=[],
        metavar="NAME",
        help="sets on which only our solver runs",
    )
    parser.add_argument("--sets", nargs="+", metavar="NAME", help="default: all")
    parser.add_argument("--rounds", type=int, default=5, help="default: 5")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    names = arguments.sets or sorted(f.stem for f in arguments.puzzles.glob("*.jsonl"))
    if not names:
        sys.exit(f"There is no .jsonl file in {arguments.puzzles}.")
    files = [arguments.puzzles / f"{name}.jsonl" for name in names]
    for file in [arguments.binary, arguments.peer_script, *files]:
        if not file.is_file():
            sys.exit(f"There is no file {file}.")

    script = runpy.run_path(str(arguments.peer_script))
    lines = [heading(arguments.peers)]
    for file in files:
        print(f"Measuring {file.stem}", file=sys.stderr)
        puzzles = [json.loads(line) for line in file.read_text().splitlines()]
        if not puzzles:
            sys.exit(f"There is no puzzle in {file}.")
        running = [] if file.stem in arguments.without_peers else arguments.peers
        ours: list[Times] = []
        theirs: dict[str, list[Times]] = {peer: [] for peer in running}
        # In turn, so that a slow spell of the machine falls on all alike.
        for _ in range(max(arguments.rounds, 1)):
            ours.append(time_ours(arguments.binary, file, puzzles, script))
            for peer, rounds in theirs.items():
                rounds.append(time_peer(peer, puzzles, script))
        peers = [best(theirs[it]) if it in theirs else None for it in arguments.peers]
        lines.append(result(file.stem, best(ours), peers))
    print("\n".join(lines))


if __name__ == "__main__":
    main()
