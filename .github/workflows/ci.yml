# Tests every change on three systems. A tag such as v1.2.3 also makes a release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  # Fixed, so that a new lint cannot hold up a release.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The tests of `check` run programs in both languages.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal --component clippy,rustfmt
      - name: Format, lint and test
        run: .ci/run

  version:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      number: ${{ steps.compare.outputs.number }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Compare the tag with Cargo.toml
        id: compare
        run: |
          number=$(python3 -c 'import sys, tomllib; print(tomllib.load(sys.stdin.buffer)["package"]["version"])' < Cargo.toml)
          if [[ $GITHUB_REF_NAME != "v$number" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $number."
            exit 1
          fi
          echo "number=$number" >> "$GITHUB_OUTPUT"

  build:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # It is static, and so needs no particular glibc.
          - system: linux-x86_64
            runner: ubuntu-latest
            target: x86_64-unknown-linux-musl
          - system: macos-arm64
            runner: macos-latest
            target: aarch64-apple-darwin
          - system: macos-x86_64
            runner: macos-26-intel
            target: x86_64-apple-darwin
          # Without the flag it would need the Visual C++ runtime to be installed.
          - system: windows-x86_64
            runner: windows-latest
            target: x86_64-pc-windows-msvc
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      VERSION: ${{ needs.version.outputs.number }}
      NAME: algocade-${{ needs.version.outputs.number }}-${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal --target "$TARGET"
      - name: Build
        run: cargo build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          mkdir archives "$NAME"
          cp -R CHANGELOG.md LICENSE README.md docs "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/algocade.exe" "$NAME"
            python -m zipfile --create "archives/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/algocade" "$NAME"
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - name: Unpack and try it
        run: |
          mkdir unpacked
          if [[ $RUNNER_OS == Windows ]]; then
            python -m zipfile --extract "archives/$NAME.zip" unpacked
          else
            tar -xzf "archives/$NAME.tar.gz" -C unpacked
          fi
          algocade=unpacked/$NAME/algocade
          "$algocade" --version | grep -Fx "algocade $VERSION"
          "$algocade" escape | diff - tests/cases/escape-sample.out
          "$algocade" tournament --seed 7 | diff - tests/cases/tournament-seed-7.out
          echo one two :undo three | "$algocade" words unpacked/words.txt
          grep -Fx "one three" unpacked/words.txt
          "$algocade" check escape tests/programs/escape/python -- python main.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: archives
          if-no-files-found: error

  # Only this job may write, and it runs none of the project's code.
  release:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Publish with checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum algocade-* > SHA256SUMS
          options=(--verify-tag --generate-notes)
          if [[ $GITHUB_REF_NAME == *-* ]]; then
            options+=(--prerelease)
          fi
          gh release create "$GITHUB_REF_NAME" "${options[@]}" algocade-* SHA256SUMS
