#!/usr/bin/env bash
# Gradle's way to the Rust core. Fills FOLDER with one of:
#   core.sh FOLDER bindings          the Kotlin bindings
#   core.sh FOLDER labels            the app's labels in every language, as resources
#   core.sh FOLDER host dev|release  the library for this machine, which the tests load
#   core.sh FOLDER phone ABI…        the libraries for phones
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=scripts/android/tools.sh
source scripts/android/tools.sh

LIBRARY=libnumbersnake_uniffi.so

# rustc runs the linker, because on a Mac `rust-lld` cannot find its LLVM library by itself.
LLD=(-C linker=rust-lld -C linker-flavor=ld.lld)

# Makes empty system libraries to link against, in place of the NDK's. They cannot report a missing
# symbol, so check-apk.sh compares the imports with what Android exports.
make_empty_libraries() {
  local triple=$1 folder=$2 name
  mkdir -p "$folder"
  for name in libc.so libdl.so libm.so liblog.so; do
    echo '#![no_std] #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }' |
      with_target "$triple" rustc - --target "$triple" --crate-type cdylib -C panic=abort "${LLD[@]}" \
        -C "link-arg=-soname=$name" -o "$folder/$name"
  done
  # From Android 11 on, the unwinder is in libc.
  printf '!<arch>\n' >"$folder/libunwind.a"
}

build_for_phone() {
  local abi=$1 folder=$2 triple ndk flags
  triple=$(triple_of "$abi")
  ndk=$(real_ndk)
  if [[ -n $ndk ]]; then
    local compilers=("$ndk"/toolchains/llvm/prebuilt/*/bin/"${triple/armv7/armv7a}"30-clang)
    flags=(-C "linker=${compilers[0]}" -C "link-args=-Wl,-soname=$LIBRARY,-zmax-page-size=16384")
  else
    local empty=$TARGET/$triple/empty-libraries
    make_empty_libraries "$triple" "$empty"
    flags=("${LLD[@]}" -L "$empty" -C "link-args=--no-as-needed -lc -ldl -lm -soname=$LIBRARY -zmax-page-size=16384")
    # As the NDK does: the Cortex-A53 of many cheap phones can misread one sequence of instructions.
    [[ $abi != arm64-v8a ]] || flags+=(-C link-arg=--fix-cortex-a53-843419)
  fi
  with_target "$triple" cargo rustc --locked --package numbersnake-uniffi --lib --release \
    --target "$triple" --crate-type cdylib -- -C strip=symbols "${flags[@]}"
  mkdir -p "$folder/$abi"
  cp "$TARGET/$triple/release/$LIBRARY" "$folder/$abi/"
}

folder=$1
case $2 in
  bindings)
    library=$(host_library cdylib)
    generate_bindings kotlin "$library" "$folder"
    ;;
  labels) generate_labels android "$folder" ;;
  host)
    library=$(host_library cdylib "$3")
    cp "$library" "$folder/"
    ;;
  phone)
    rm -rf "$folder"
    for abi in "${@:3}"; do build_for_phone "$abi" "$folder"; done
    ;;
  *) fail "core.sh has no command '$2'" ;;
esac
