#!/usr/bin/env bash
# `./dev test ios` and `./dev ios`: proves the iPhone app as far as any machine can, or prepares it
# for Xcode on a Mac.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=scripts/ios-swift.sh
source scripts/ios-swift.sh

WORK=$TARGET/swift

# Puts a library's bindings into the package. Unchanged files are left, so Swift need not rebuild.
install_bindings() {
  local file place
  generate_bindings swift "$1" "$WORK/bindings"
  for file in "$WORK"/bindings/*; do
    place=ios/Kit/Sources/NumberSnakeCore
    [[ $file == *.h ]] && place=ios/Kit/Sources/NumberSnakeFFI
    mkdir -p "$place"
    cmp -s "$file" "$place/${file##*/}" || cp "$file" "$place/"
  done
}

# build_core TRIPLE dev|release: builds the static library and prints its path.
build_core() {
  with_target "$1" env IPHONEOS_DEPLOYMENT_TARGET=17.0 cargo rustc --locked \
    --package numbersnake-uniffi --lib --target "$1" --profile "$2" --crate-type staticlib >&2 || return
  echo "$TARGET/$1/${2/dev/debug}/libnumbersnake_uniffi.a"
}

lint() {
  say "swift format"
  with_swift swift format lint --strict --parallel --recursive ios/{App,Declarations,Shared,UITests,Widget} \
    ios/Kit/{Package.swift,Sources/NumberSnakeKit,Sources/NumberSnakeShared,Tests}
}

test_kit() {
  say "Swift tests, against the real core"
  local library link
  library=$(host_library cdylib)
  install_bindings "$library"
  link=(-Xlinker "$library" -Xlinker -rpath -Xlinker "${library%/*}")
  # Debian's libswiftObservation names a symbol that its Swift runtime lacks and that nothing calls.
  [[ $(uname) == Linux ]] && link+=(-Xlinker --allow-shlib-undefined)
  with_swift swift test --package-path ios/Kit --scratch-path "$WORK/kit" --disable-xctest \
    -debug-info-format none "${link[@]}" "$@"
}

type_check() {
  with_swift swiftc -typecheck -wmo -swift-version 6 -warnings-as-errors -parse-as-library \
    -module-cache-path "$WORK/module-cache" -I "$WORK/declarations" "$@"
}

# Apple's frameworks exist only on a Mac. Elsewhere the views meet ios/Declarations instead.
check_views() {
  say "Type-checking the views, the widget and the UI test"
  local folder module
  mkdir -p "$WORK/declarations"
  for folder in ios/Declarations/*/; do
    module=$(basename "$folder")
    {
      echo "// swift-interface-format-version: 1.0"
      echo "// swift-module-flags: -enable-library-evolution -swift-version 6 -module-name $module"
      echo "import Swift; import _Concurrency"
      cat "$folder"*.swift
    } >"$WORK/declarations/$module.swiftinterface"
  done
  type_check -I "$WORK/kit/debug/Modules" -I ios/Kit/Sources/NumberSnakeFFI ios/{App,App/*,Shared}/*.swift
  type_check -I "$WORK/kit/debug/Modules" ios/{Widget,Shared}/*.swift
  type_check ios/UITests/*.swift
}

check_clients() {
  say "Type-checking the programs of earlier releases"
  local client
  for client in tests/clients/*/Client.swift; do
    type_check -I "$WORK/kit/debug/Modules" -I ios/Kit/Sources/NumberSnakeFFI "$client"
  done
}

require_xcode() {
  local needs="a Mac with Xcode 26, XcodeGen (brew install xcodegen) and rustup"
  [[ $(uname) == Darwin ]] ||
    cannot_run "the iPhone app is built on $needs. Here, './dev test ios' checks what it can."
  { xcodebuild -version >/dev/null && has xcodegen && has rustup; } || cannot_run "this needs $needs."
  xcodebuild -showsdks | grep iphoneos >/dev/null ||
    cannot_run "Xcode lacks the iOS platform. Run: xcodebuild -downloadPlatform iOS"
}

# make_project dev|release
make_project() {
  local device arm intel host
  require_xcode
  # As Cargo.toml sets it for releases, and for the same reason.
  export CARGO_PROFILE_DEV_BUILD_OVERRIDE_STRIP=none
  say "Building the core for iPhone and for the simulator"
  device=$(build_core aarch64-apple-ios "$1")
  arm=$(build_core aarch64-apple-ios-sim "$1")
  intel=$(build_core x86_64-apple-ios "$1")
  host=$(host_library cdylib)
  install_bindings "$host"

  say "Making the xcframework and the Xcode project"
  rm -rf ios/build
  mkdir -p ios/build/simulator
  lipo -create "$arm" "$intel" -output "ios/build/simulator/${device##*/}"
  xcodebuild -create-xcframework -library "$device" -library "$ROOT/ios/build/simulator/${device##*/}" \
    -output ios/build/NumberSnakeRust.xcframework
  generate_labels ios ios/build/labels
  VERSION=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml) TEAM=${NUMBERSNAKE_TEAM:-} \
    xcodegen generate --spec ios/project.yml
}

compile_views() {
  make_project dev
  say "Compiling the views and the UI test"
  xcodebuild -quiet build-for-testing -project ios/NumberSnake.xcodeproj -scheme NumberSnake \
    -destination 'generic/platform=iOS Simulator' CODE_SIGNING_ALLOWED=NO
}

case ${1:-} in
  test)
    require_swift
    lint
    test_kit "${@:2}"
    check_clients
    if [[ $(uname) == Darwin ]]; then
      compile_views
    else
      check_views
      say "Building the core for iPhone"
      build_core aarch64-apple-ios dev >/dev/null
    fi
    ;;
  build)
    make_project release
    say "Open ios/NumberSnake.xcodeproj"
    ;;
  *) fail "usage: scripts/ios.sh test [ARGUMENTS FOR swift test] | build" ;;
esac
