# Pushing a tag such as v0.2.0 builds the archives, attaches them to a release, and publishes the site on GitHub Pages.
# A run by hand only builds them. Under the repository's Pages settings, the source must be GitHub Actions, and its
# github-pages environment must allow tags.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v5
      - run: |
          rustup update --no-self-update stable && rustup target add wasm32-unknown-unknown
          cargo install --debug mdbook
          cargo install --debug wasm-bindgen-cli --version "$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' site/Cargo.toml)"
      - run: site/build public
      - uses: actions/upload-pages-artifact@v4
        with:
          path: public
      - uses: actions/upload-artifact@v7
        with:
          name: site-file
          path: public/xqsheet.html
          if-no-files-found: error

  build:
    needs: site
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
      # The slips and the families' picture then link to the site.
      - run: cargo build --locked --release --target "$TARGET"
        env:
          XQSHEET_SITE: ${{ needs.site.outputs.address }}
      - uses: actions/download-artifact@v8
        with:
          name: site-file
      - run: tools/release/pack "$TARGET" "$PROGRAM" xqsheet.html archives
      - if: runner.os == 'Linux'
        run: tools/release/try "archives/xqsheet-$TARGET.tar.gz"
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.target }}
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
          pattern: archive-*
          merge-multiple: true
      - run: |
          sha256sum xqsheet-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes xqsheet-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  publish-site:
    needs: publish
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v4
