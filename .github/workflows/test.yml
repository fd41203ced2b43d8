name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          # No pip cache: a llama.cpp built on one runner's processor can crash on another's.
          python-version: "3.11"

      - name: micromamba, with which run.py fetches llama-server
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - name: Every check, with training, the browser and llama-server
        if: runner.os == 'Linux'
        run: .ci/run
        env:
          PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu

      - name: The tests, as a user runs them
        if: runner.os != 'Linux'
        run: python run.py test
        env:
          CI: "false" # Tests skip, and do not fail, where their program is missing.
