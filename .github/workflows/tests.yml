name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        part: [scripts, desktop, site]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: Swatinem/rust-cache@v2
        if: matrix.part != 'scripts'
        with:
          shared-key: ${{ matrix.part }}
          cache-directories: target/tools
      - run: .ci/run ${{ matrix.part }}
        env:
          CHROMIUM: /usr/bin/google-chrome
          FIREFOX: /usr/bin/firefox

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked
