# Pushing a tag such as v0.1.0 builds the binaries and attaches them to a release.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - {os: ubuntu-latest, target: x86_64-unknown-linux-musl}
          - {os: macos-latest, target: aarch64-apple-darwin}
          - {os: macos-latest, target: x86_64-apple-darwin}
          - {os: windows-latest, target: x86_64-pc-windows-msvc}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      # This includes the snapshot of a seeded sheet, which must be the same on every platform.
      - run: cargo test --locked
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          mkdir xqsheet
          cp -r README.md LICENSE docs xqsheet/
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/xqsheet.exe" xqsheet/
            7z a "xqsheet-$TARGET.zip" xqsheet
          else
            cp "target/$TARGET/release/xqsheet" xqsheet/
            tar -czf "xqsheet-$TARGET.tar.gz" xqsheet
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: xqsheet-*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum xqsheet-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes xqsheet-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
