name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: .ci/run

  sample-class:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - name: Grade the sample class
        run: cargo run --release -- grade reference/class --out reports/ci
      - name: Publish its score table
        run: cargo run --release -- report reports/ci --format markdown >> "$GITHUB_STEP_SUMMARY"
