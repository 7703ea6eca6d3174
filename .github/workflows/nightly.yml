name: nightly

on:
  schedule:
    - cron: "17 18 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

# With pipefail, so that `tee` hides no find.
defaults:
  run:
    shell: bash

jobs:
  hunt:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}/4
      SANITIZER: ${{ matrix.shard == 4 && 'address' || 'none' }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/cache/restore@v5
        with:
          path: target/fuzz/corpus
          key: corpus-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-${{ matrix.shard }}-
      - run: cargo xtask fuzz --time 1800 --sanitizer "$SANITIZER" 2>&1 | tee fuzz.log
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: target/fuzz/corpus
          key: corpus-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
      - run: cargo xtask diff --seed "$GITHUB_RUN_ID" --shard "$SHARD" --time 900 2>&1 | tee diff.log
      - run: cargo xtask exhaust --shard "$SHARD" 2>&1 | tee exhaust.log
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: |
            *.log
            tests/regressions/*/find-*.in
            target/fuzz/finds

  summary:
    needs: hunt
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      actions: read
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: gh run download "$GITHUB_RUN_ID"
      - name: Add up the shards' cases
        run: |
          awk '
            FNR == 1 { task = FILENAME ~ /fuzz.log$/ ? "fuzz" : "diff" }
            $NF ~ /^(clean|FOUND|unproven)$/ { cases[task " " $1] += $2 }
            $1 == "FOUND" { finds++ }
            END {
              print "| Campaign | Cases |\n|---|---:|"
              for (name in cases) {
                printf "| %s | %.0f |\n", name, cases[name]
                total += cases[name]
              }
              printf "\n%.0f cases in all, and %d finds. The seed of diff is %s.\n", total, finds, ENVIRON["GITHUB_RUN_ID"]
            }' shard-*/{fuzz,diff}.log >> "$GITHUB_STEP_SUMMARY"

  strength:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask canaries
      - run: cargo xtask mutants --by tests,fuzz,diff --sample 200 --jobs 2
