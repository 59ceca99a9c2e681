#!/usr/bin/env bash
# `./dev bench [PUZZLES PEER_SCRIPT]`: prints the tables of docs/performance.md.
# Paths are resolved first, because common.sh changes the folder.
absolute() { (cd "$(dirname "$1")" && echo "$PWD/$(basename "$1")"); }
puzzles=${1:+$(absolute "$1")}
peer_script=${2:+$(absolute "$2")}
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

[[ $# -eq 0 || ($# -ge 2 && -d $puzzles && -f $peer_script) ]] ||
  fail "usage: ./dev bench [FOLDER_OF_PUZZLES PEER_SCRIPT [OPTIONS OF scripts/bench-solver.py]]"

# With the same flags throughout, the benchmarks and the command share one build of the core.
cargo_bench() { host_cargo bench --locked --quiet --features numbersnake/bench "$@"; }

bench() {
  say "$2"
  cargo_bench --bench "$1"
}

cargo_bench --no-run --bench '*' --test command

if [[ -n $puzzles ]]; then
  export NUMBERSNAKE_PUZZLES=$puzzles
  peers=$CACHE/peers
  [[ -x $peers/bin/python ]] || python3 -m venv "$peers"
  "$peers/bin/pip" install --quiet python-sat
  [[ " ${*:3} " != *" cpsat "* ]] || "$peers/bin/pip" install --quiet ortools
  say "The solver beside its peers"
  # The peers take minutes on these two sets.
  "$peers/bin/python" scripts/bench-solver.py "$TARGET/release/numbersnake" "$puzzles" "$peer_script" \
    --without-peers rooms sparse "${@:3}"
  bench repairs "Finding a typo"
else
  say "NOT RUN: the solver beside its peers, repairs and hint coverage, which need a folder of puzzles"
fi

bench engines "What each part of the solver earns"
bench hunt "The hunt for undecided grids"
bench generation "Generation"
bench hints "Hints"
bench drags "Drags that do what the finger meant"
bench play "A drag event in the core"
bench store "Saving"
bench languages "What a language adds to the start"
bench scan "Reading a 12-megapixel photo"
bench limits "Time and memory up to the limits"
say "A drag event from Kotlin"
scripts/android.sh bench
say "The APK"
scripts/android.sh build
