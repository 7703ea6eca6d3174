name: nightly

on:
  schedule:
    - cron: "17 18 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  hunt:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}/4
      SANITIZER: ${{ matrix.shard == 4 && 'address' || 'none' }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable nightly --profile minimal
      - uses: actions/cache/restore@v4
        with:
          path: target/fuzz/corpus
          key: corpus-${{ matrix.shard }}-${{ github.run_id }}
          restore-keys: corpus-${{ matrix.shard }}-
      - run: cargo xtask fuzz --time 1800 --sanitizer "$SANITIZER"
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: target/fuzz/corpus
          key: corpus-${{ matrix.shard }}-${{ github.run_id }}
      - run: cargo xtask diff --seed "$GITHUB_RUN_ID" --shard "$SHARD" --time 900
      - run: cargo xtask exhaust --shard "$SHARD"
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: finds-${{ matrix.shard }}
          path: tests/regressions/*/find-*.in

  mutants:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - run: cargo xtask mutants
