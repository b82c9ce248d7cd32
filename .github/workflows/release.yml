# Pushing a tag such as v0.2.0 builds the archives and attaches them to a release. A run by hand only builds them.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, target: x86_64-unknown-linux-musl, flags: "", suffix: ""}
          - {os: macos-latest, target: aarch64-apple-darwin, flags: "", suffix: ""}
          - {os: macos-latest, target: x86_64-apple-darwin, flags: "", suffix: ""}
          - {os: windows-latest, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static, suffix: .exe}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
      PROGRAM: target/${{ matrix.target }}/release/xqsheet${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable && rustup target add "$TARGET"
      # SQLite is compiled from C.
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      # This includes the snapshot of a seeded sheet, which must be the same on every platform.
      - run: cargo test --locked
      - run: cargo build --locked --release --target "$TARGET"
      - run: tools/release/pack "$TARGET" "$PROGRAM" archives
      - if: runner.os == 'Linux'
        run: tools/release/try "archives/xqsheet-$TARGET.tar.gz"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: archives/*
          if-no-files-found: error

  publish:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum xqsheet-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes xqsheet-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
