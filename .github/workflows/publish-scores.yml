name: Publish scores

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

defaults:
  run:
    shell: bash

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v5
      - name: Install pathgrade
        run: rustup update stable && cargo +stable install --locked --path crates/cli
      # The sample class's ids are made up, and the built-in course has no secret for pseudonyms.
      - name: Grade the sample class
        run: |
          for suite in cases/*/suite.yaml; do
            assignment=$(basename "$(dirname "$suite")")
            run=$RUNNER_TEMP/$assignment
            pathgrade grade reference/class --assignment "$assignment" --names --out "$run"
            pathgrade report "$run" --names --format summary --out "$GITHUB_STEP_SUMMARY"
            pathgrade report "$run" --names --format site --out reports
          done
      - uses: actions/upload-pages-artifact@v5
        with:
          path: reports
      - uses: actions/deploy-pages@v5
