name: CI

on: [push, pull_request]

permissions:
  contents: read

env:
  DENO_VERSION: 2.9.6

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno task check
      - if: runner.os == 'Linux'
        run: find core scripts -name '*.sh' -exec shellcheck .ci/run .ci/setup_test {} +
      - if: runner.os != 'Windows'
        run: deno task test
      - if: runner.os != 'Windows'
        run: .ci/setup_test --binary
      # The launcher that `deno task test` builds is a shell script, so Windows tests a compiled binary.
      - if: runner.os == 'Windows'
        env:
          FOOTNOTE_BIN: ${{ github.workspace }}\dist\footnote.exe
        run: |
          deno task build
          deno test -A --no-check --ignore=tests/client,tests/browser tests

  build:
    if: startsWith(github.ref, 'refs/tags/v')
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      # Set no OTEL_* variable here: `deno compile` would build the telemetry settings into the binaries.
      - run: deno task build --all
      - name: Pack the archives
        run: |
          mkdir dist/release
          for folder in dist/{x86_64,aarch64}-{unknown-linux-gnu,apple-darwin,pc-windows-msvc}; do
            name=dist/release/footnote-${folder#dist/}
            cp LICENSE "$folder"
            case $folder in
              *windows*) zip -j "$name.zip" "$folder/footnote.exe" "$folder/LICENSE" ;;
              *) tar -czf "$name.tar.gz" --owner=0 --group=0 -C "$folder" footnote LICENSE ;;
            esac
          done
      - name: Stamp this release's address into the install scripts
        env:
          URL: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}
        run: |
          for script in install.sh install.ps1; do
            sed -E "s|(release_url ?= ?)''|\1'$URL'|" "scripts/$script" > "dist/release/$script"
            grep -qF "'$URL'" "dist/release/$script"
          done
      - name: Write the sums
        working-directory: dist/release
        run: sha256sum footnote-* install.* > SHA256SUMS
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/release
          if-no-files-found: error

  test-binary:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-pc-windows-msvc, runner: windows-11-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    env:
      ARCHIVE: dist/release/footnote-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist/release
      - if: runner.os != 'Windows'
        run: |
          tar -xzf "$ARCHIVE.tar.gz" -C dist
          echo "FOOTNOTE_BIN=$PWD/dist/footnote" >> "$GITHUB_ENV"
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Expand-Archive "${env:ARCHIVE}.zip" dist
          "FOOTNOTE_BIN=$(Resolve-Path dist/footnote.exe)" >> $env:GITHUB_ENV
      - run: deno test -A --no-check tests/hooks tests/sandbox

  publish:
    needs: [test, test-binary]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
