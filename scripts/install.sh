#!/bin/sh
# Installs the footnote binary on Linux or macOS.
#   FOOTNOTE_INSTALL_DIR    where to put it; default ~/.local/bin
#   FOOTNOTE_DOWNLOAD_URL   the address under which a release's archives and SHA256SUMS lie
set -eu

# The release workflow fills this in for the published copy.
release_url=''

fail() {
  printf 'footnote: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

pick_target() {
  case "$(uname -s) $(uname -m)" in
    'Linux x86_64') target=x86_64-unknown-linux-gnu ;;
    'Linux aarch64' | 'Linux arm64') target=aarch64-unknown-linux-gnu ;;
    'Darwin x86_64') target=x86_64-apple-darwin ;;
    'Darwin arm64') target=aarch64-apple-darwin ;;
    MINGW* | MSYS* | CYGWIN*) fail 'on Windows, run install.ps1 in PowerShell.' ;;
    *) fail "there is no build for $(uname -s) $(uname -m), only for Linux, macOS and Windows on x64 and arm64." ;;
  esac
  if ldd --version 2>&1 | grep -q musl; then
    fail "this system uses musl (as Alpine does) and the Linux builds need glibc. Use a glibc system such as Debian,
or install this system's Deno package and run 'deno task build --launcher' in footnote's source."
  fi
}

download() {
  if has curl; then
    curl -fsSL -o "$work/$1" "$url/$1"
  elif has wget; then
    wget -q -O "$work/$1" "$url/$1"
  else
    fail 'curl or wget is needed.'
  fi || fail "could not download $url/$1"
}

verify() {
  if has sha256sum; then
    actual=$(sha256sum <"$work/$1")
  elif has shasum; then
    actual=$(shasum -a 256 <"$work/$1")
  else
    fail 'sha256sum or shasum is needed to check the download.'
  fi
  expected=$(awk -v name="$1" '$2 == name || $2 == "*" name { print $1 }' "$work/SHA256SUMS")
  [ -n "$expected" ] || fail "SHA256SUMS does not list $1. Nothing was installed."
  [ "${actual%% *}" = "$expected" ] || fail "$1 does not match its SHA-256 sum. Nothing was installed."
}

quote() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }

main() {
  url=${FOOTNOTE_DOWNLOAD_URL:-$release_url}
  url=${url%/}
  [ -n "$url" ] || fail "this copy of the script names no release. Set FOOTNOTE_DOWNLOAD_URL to the address under which
the archives and SHA256SUMS lie, or use the install.sh published with a release."
  pick_target
  archive=footnote-$target.tar.gz

  dir=${FOOTNOTE_INSTALL_DIR:-$HOME/.local/bin}
  # Working inside the destination makes the last step a rename, so a running hook never meets half a binary.
  { mkdir -p -- "$dir" && dir=$(CDPATH='' cd -- "$dir" && pwd) && work=$(mktemp -d "$dir/.footnote.XXXXXX"); } ||
    fail 'cannot write to the install folder. Set FOOTNOTE_INSTALL_DIR to one of your own.'
  trap 'rm -rf "$work"' EXIT
  trap 'exit 1' HUP INT PIPE TERM
  [ ! -d "$dir/footnote" ] || fail "$dir/footnote is a folder. Move it or set FOOTNOTE_INSTALL_DIR."

  download SHA256SUMS
  download "$archive"
  verify "$archive"
  (cd "$work" && tar -xzof "$archive" footnote) || fail "could not unpack $archive. Nothing was installed."
  chmod 755 "$work/footnote"
  "$work/footnote" --version >/dev/null </dev/null || fail 'the new binary does not start here. Nothing was installed.'
  mv -f "$work/footnote" "$dir/footnote"

  printf 'Installed %s\n' "$dir/footnote"
  program=footnote
  [ "$(command -v footnote)" = "$dir/footnote" ] || program=$(quote "$dir/footnote")
  case ":$PATH:" in
    *":$dir:"* | *":$dir/:"*) ;;
    *) printf '%s\n' "$dir is not on your PATH. Add this to your shell's profile:" "  export PATH=$(quote "$dir"):\"\$PATH\"" ;;
  esac
  case $target in
    *darwin) printf '%s\n' 'If macOS refuses to open it, lift the quarantine:' "  xattr -d com.apple.quarantine $(quote "$dir/footnote")" ;;
  esac
  printf '%s\n' 'Now connect it to Claude Code:' "  $program install"
}

# Last, so that a script cut short in a pipe does nothing.
main
