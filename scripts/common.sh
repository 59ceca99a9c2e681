# shellcheck shell=bash
# What every script shares: folders, messages, tools, and the core's library and bindings.
# Source it. It keeps to bash 3.2, which is what macOS has.

set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/number-snake
TOOLS=$CACHE/tools
TARGET=${CARGO_TARGET_DIR:-$ROOT/target}
# The exit status that means "this machine cannot have that part".
NOT_RUN=77

# An IDE's path often lacks rustup's folder.
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
mkdir -p "$CACHE"
cd "$ROOT"

say() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Ends the script for want of something that only the user can install.
cannot_run() {
  printf 'cannot run: %s\n' "$*" >&2
  exit "$NOT_RUN"
}

has() { command -v "$1" >/dev/null; }

# Brings $TOOLS up to environment.yml. Returns 1 where there is no micromamba to do it.
install_tools() {
  cmp -s "$ROOT/environment.yml" "$TOOLS/environment.yml" && return
  has micromamba || return 1
  say "Installing the tools of environment.yml"
  local verb=create
  [[ -d $TOOLS/conda-meta ]] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$TOOLS" --file "$ROOT/environment.yml" >&2 ||
    fail "micromamba could not install environment.yml"
  cp "$ROOT/environment.yml" "$TOOLS/environment.yml"
}

# tool NAME ARGUMENTS…: runs the version that environment.yml pins, or else the one on the path.
tool() {
  local name=$1
  shift
  if install_tools; then
    CONDA_PREFIX=$TOOLS PATH=$PATH:$TOOLS/bin "$TOOLS/bin/$name" "$@"
  elif has "$name"; then
    "$name" "$@"
  else
    cannot_run "$name is missing. Install it, or install micromamba, which then fetches it."
  fi
}

# Cargo for this machine: the user's own, or else the pinned one.
host_cargo() {
  if has cargo; then
    cargo "$@"
  elif install_tools; then
    PATH=$TOOLS/bin:$PATH cargo "$@"
  else
    cannot_run "Rust is missing. Install rustup or micromamba."
  fi
}

rustup_has_target() { has rustup && rustup target list --installed | grep -x "$1" >/dev/null; }

# Puts rustup's toolchain first on the path: another cargo, such as Homebrew's, lacks its targets.
with_rustup() {
  local cargo
  cargo=$(rustup which cargo) || return
  PATH=${cargo%/*}:$PATH "$@"
}

# with_target TRIPLE COMMAND…: runs a command with a cargo and rustc that can build for TRIPLE.
with_target() {
  local triple=$1
  shift
  if rustup_has_target "$triple"; then
    with_rustup "$@"
  elif grep -q "rust-std-$triple=" "$ROOT/environment.yml" && install_tools; then
    PATH=$TOOLS/bin:$PATH "$@"
  elif has rustup; then
    rustup target add "$triple" >&2
    with_rustup "$@"
  else
    cannot_run "Rust for $triple is missing. Install rustup."
  fi
}

# debian_install PACKAGE…: installs those that are missing.
debian_install() {
  has apt-get || cannot_run "install the equivalents of these Debian packages: $*"
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  say "Installing ${missing[*]}"
  if [[ $EUID -ne 0 ]]; then
    has sudo || cannot_run "as root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  "${apt[@]}" update >&2
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
}

# host_library cdylib|staticlib [dev|release]: builds the core for this machine and prints its path.
host_library() {
  local kind=$1 profile=${2:-dev} suffix=so
  [[ $(uname) == Darwin ]] && suffix=dylib
  [[ $kind == staticlib ]] && suffix=a
  host_cargo rustc --locked --package numbersnake-uniffi --lib --profile "$profile" --crate-type "$kind" >&2 || return
  echo "$TARGET/${profile/dev/debug}/libnumbersnake_uniffi.$suffix"
}

# generate_bindings kotlin|swift LIBRARY FOLDER: replaces FOLDER with the library's bindings.
generate_bindings() {
  local language=$1 library=$2 folder=$3 version bindgen
  version=$(sed -n 's/^uniffi = { version = "=\([^"]*\)".*/\1/p' Cargo.toml)
  # It takes minutes to compile and depends only on its version, so every clone shares one.
  bindgen=$CACHE/uniffi-bindgen-$version
  if [[ ! -x $bindgen ]]; then
    host_cargo build --locked --package uniffi-bindgen
    cp "$TARGET/debug/uniffi-bindgen" "$bindgen.$$"
    mv "$bindgen.$$" "$bindgen"
  fi
  rm -rf "$folder"
  PATH=$PATH:$TOOLS/bin "$bindgen" generate --no-format --metadata-no-deps \
    --language "$language" --out-dir "$folder" "$library"
}

# generate_labels android|ios FOLDER: replaces FOLDER with the app's labels in every language.
generate_labels() {
  rm -rf "$2"
  host_cargo run --locked --quiet --package locale-tools -- "$1" "$2"
}
