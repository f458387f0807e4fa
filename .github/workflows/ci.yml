name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    name: Test on ${{ matrix.system }}, Python ${{ matrix.python }}, PySide6 ${{ matrix.pyside || 'newest' }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: [3.x]
        include:
          - { system: ubuntu-latest, python: "3.11", pyside: 6.8.0.2 }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install Qt's libraries and the tests' tools
        if: runner.os == 'Linux'
        run: sudo .ci/install-tools
      - name: Hold PySide6 back
        if: matrix.pyside
        run: |
          echo "PySide6-Essentials==${{ matrix.pyside }}" > "$RUNNER_TEMP/constraints.txt"
          echo "PIP_CONSTRAINT=$RUNNER_TEMP/constraints.txt" >> "$GITHUB_ENV"
      # Only the newest PySide6 has the types that mypy needs.
      - name: Run every check
        if: runner.os == 'Linux' && !matrix.pyside
        run: .ci/run
      - name: Run the tests, and check the packages
        if: runner.os != 'Linux' || matrix.pyside
        run: |
          python packaging/run.py test
          python packaging/run.py check-packages
      - uses: actions/upload-artifact@v5
        if: runner.os == 'Linux' && !matrix.pyside
        with:
          name: sdist-and-wheel
          path: dist/demine-*
          if-no-files-found: error

  bundle:
    name: Bundle on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # A Linux bundle may need a glibc as new as its builder's, so that is Debian 12.
          - { system: ubuntu-latest, container: "python:3.13-bookworm" }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux' # Its Python is built for the runner's own glibc.
        with:
          python-version: "3.13"
      - name: Build the bundle, and play it under X11
        if: runner.os == 'Linux'
        run: |
          .ci/install-tools
          xvfb-run --auto-servernum python packaging/run.py bundle
      - name: Build the bundle, and play it
        if: runner.os != 'Linux'
        run: python packaging/run.py bundle
      # The archive: an artifact of loose files would lose its links and permissions.
      - uses: actions/upload-artifact@v5
        with:
          name: demine-${{ runner.os }}
          path: dist/demine-*
          compression-level: 0
          if-no-files-found: error
