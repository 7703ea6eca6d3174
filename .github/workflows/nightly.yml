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
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" nightly --profile minimal
      - uses: actions/cache/restore@v5
        with:
          path: target/fuzz/corpus
          key: corpus-${{ matrix.shard }}-${{ github.run_id }}
          restore-keys: corpus-${{ matrix.shard }}-
      - run: cargo xtask fuzz --time 1800 --sanitizer "$SANITIZER" | tee fuzz.log
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: target/fuzz/corpus
          key: corpus-${{ matrix.shard }}-${{ github.run_id }}
      - run: cargo xtask diff --seed "$GITHUB_RUN_ID" --shard "$SHARD" --time 900 | tee diff.log
      - run: cargo xtask exhaust --shard "$SHARD"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: |
            *.log
            tests/regressions/*/find-*.in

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
      - name: Add up the shards' runs and seeds
        run: |
          awk '
            FNR == 1 { task = FILENAME ~ /fuzz.log$/ ? "fuzz" : "diff" }
            $1 == "seed" { sub(",", "", $2); if (!seen[task $2]++) seeds[task] = seeds[task] " " $2 }
            task == "fuzz" && $NF ~ /^(clean|FOUND)$/ { runs[task " " $1] += $2 }
            / cases agree$/ { sub(":", "", $1); runs[task " " $1] += $2 }
            $1 == "FOUND" { finds++ }
            END {
              print "| Campaign | Runs | Seeds |\n|---|---:|---|"
              for (name in runs) {
                printf "| %s | %.0f |%s |\n", name, runs[name], seeds[substr(name, 1, 4)]
                total += runs[name]
              }
              printf "\n%.0f runs in all, and %d finds.\n", total, finds
            }' shard-*/*.log >> "$GITHUB_STEP_SUMMARY"

  strength:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask canaries
      - run: cargo xtask mutants --by tests,fuzz,diff --sample 200 --jobs 2
