name: ci

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      # Pinned, since a newer Clippy can fail a commit that has not changed.
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run

  portability:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - name: Install the C compilers that some crates need
        run: sudo apt-get update -qq && sudo apt-get install -y -qq gcc-aarch64-linux-gnu gcc-mingw-w64-x86-64
      - name: The minimum Rust version, on another architecture and on Windows
        run: |
          rustup toolchain install 1.88 --profile minimal --target aarch64-unknown-linux-gnu,x86_64-pc-windows-gnu
          cargo +1.88 check --locked --target aarch64-unknown-linux-gnu --target x86_64-pc-windows-gnu
