# Each job only installs toolchains and calls the repository's scripts. A tag such as v1.2.3 also makes a release,
# and publishes the playground.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  suites:
    name: Every suite
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          # The examples of earlier releases are read from the history.
          fetch-depth: 0
      - uses: ./.github/actions/linux-tools
      - run: .ci/run

  native:
    name: Build and test on ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/native
      # Only Windows itself can link an SDK with a DLL for Visual Studio.
      - if: runner.os == 'Windows'
        uses: actions/upload-artifact@v6
        with:
          name: release-visual-studio
          path: dist/nearface-sdk-*
          if-no-files-found: error

  package:
    name: Package every platform, and Android with the NDK
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/linux-tools
      - if: github.ref_type == 'tag'
        run: tools/version "$GITHUB_REF_NAME"
      - name: Check that the runner has the NDK
        run: test -d "$ANDROID_NDK_HOME"
      - run: tools/package
      - uses: actions/upload-artifact@v6
        with:
          name: release-packages
          path: dist/*
          if-no-files-found: error

  check:
    name: Use each package outside the checkout
    needs: package
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/linux-tools
      - uses: actions/download-artifact@v7
        with:
          name: release-packages
          path: dist
      - run: tools/packaging/check dist/*

  release:
    name: Attach the packages to a release
    if: github.ref_type == 'tag'
    needs: [suites, native, check]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  playground:
    name: Build the playground for GitHub Pages
    needs: release
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/linux-tools
      - run: |
          page=$(tools/playground build)
          install -D -m 644 "$page" site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  pages:
    name: Publish the playground
    needs: playground
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
