name: Platforms

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # On each runner as it comes, with the browsers that it has.
  examples:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: ./porthole run examples --out target/reports/devtools
      - run: ./porthole run examples --backend extension --out target/reports/extension
      - if: runner.os == 'Windows'
        shell: cmd
        run: cli\target\porthole\bin\porthole.cmd run examples --out target\reports\cmd
      - if: runner.os == 'Windows'
        shell: cmd
        run: porthole.cmd doctor
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: reports-${{ matrix.os }}
          path: target/reports
