name: release

# Builds wheels and archives, and attaches them to a draft release. It publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, options: --zig --compatibility manylinux2014 }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, options: --zig --compatibility manylinux2014 }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, options: "" }
          - { runner: macos-15, target: aarch64-apple-darwin, options: "" }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, options: "" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # Or the archive would need Visual C++'s runtime beside it.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: pip install "maturin>=1.9,<2" ziglang
      - run: maturin build --release --target "$TARGET" --out dist ${{ matrix.options }}
      - name: Put the wheel's binary in an archive
        run: |
          python -m zipfile --extract dist/*.whl unpacked
          mkdir "sharkfuzz-$TARGET"
          cp unpacked/*.data/scripts/sharkfuzz* README*.md LICENSE-* "sharkfuzz-$TARGET"
          chmod +x "sharkfuzz-$TARGET"/sharkfuzz*
          format=$([ "$RUNNER_OS" = Windows ] && echo zip || echo gztar)
          python -c "import shutil; shutil.make_archive('dist/sharkfuzz-$TARGET', '$format', '.', 'sharkfuzz-$TARGET')"
      - name: Find a bug and pass a right program, with the wheel and with the archive
        run: |
          pip install --no-index dist/*.whl
          python -c "import glob, shutil; shutil.unpack_archive(glob.glob('dist/sharkfuzz-$TARGET.*')[0], 'archive')"
          for sharkfuzz in sharkfuzz "archive/sharkfuzz-$TARGET/sharkfuzz"; do
            { "$sharkfuzz" check school examples/school.py || [ $? = 1 ]; } | grep anchor-includes-rainbow
            "$sharkfuzz" check blizzard tests/solutions/blizzard/right.cpp --time 1
          done
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      actions: read
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: gh run download "$GITHUB_RUN_ID" --dir dist
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "Upgrade steps are in CHANGELOG.md." dist/*/*
