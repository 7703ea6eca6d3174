name: ci

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run

  portability:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - name: The minimum Rust version, on another architecture and on Windows
        run: |
          rustup toolchain install 1.88 --profile minimal --target aarch64-unknown-linux-gnu,x86_64-pc-windows-gnu
          cargo +1.88 check --locked --target aarch64-unknown-linux-gnu --target x86_64-pc-windows-gnu
