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

  systems:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo test --locked --no-fail-fast
      - name: The seeded campaign finds a planted bug
        if: ${{ !cancelled() }}
        run: |
          { cargo xtask diff blizzard --plant empty-line-crash || [ $? = 1 ]; } | grep 'FOUND in blizzard'
      - name: On Windows, libFuzzer needs the sanitizer and its library
        if: ${{ !cancelled() && runner.os == 'Windows' }}
        shell: pwsh
        run: |
          $library = vswhere -latest -find 'VC/Tools/MSVC/**/Hostx64/x64/clang_rt.asan_dynamic-x86_64.dll' | Select-Object -Last 1
          Split-Path $library >> $env:GITHUB_PATH
          'SANITIZER=address' >> $env:GITHUB_ENV
      - name: The fuzzer finds it too, and nothing in the core
        if: ${{ !cancelled() }}
        run: |
          fuzz() { cargo xtask fuzz --sanitizer "${SANITIZER:-none}" "$@"; }
          { fuzz blizzard --plant empty-line-crash || [ $? = 1 ]; } | grep 'FOUND in blizzard'
          fuzz --time 30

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
