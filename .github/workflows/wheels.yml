# Builds the Python package for each system, tests what was built, and keeps it with the run.
name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: universal2-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: stable
          manylinux: auto
          args: --release --locked --out dist
      - run: python -m pip install --requirement python/requirements.txt dist/*.whl
      - run: noughts verify
      - run: python -m pytest
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: dist

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update stable
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - run: python -m pip install --requirement python/requirements.txt dist/*.tar.gz
      - run: python -m pytest
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist
