# Checks your work on each push. Keep the repository private.
#
# It needs the Actions variables PATHGRADE_GIT and PATHGRADE_REV: where pathgrade is, and which
# commit. Your instructor has them, and may have set them for the whole organisation.
name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PATHGRADE_GIT: ${{ vars.PATHGRADE_GIT }}
  PATHGRADE_REV: ${{ vars.PATHGRADE_REV }}

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - id: installed
        uses: actions/cache@v4
        with:
          path: ~/pathgrade
          key: pathgrade-${{ runner.os }}-${{ env.PATHGRADE_GIT }}-${{ env.PATHGRADE_REV }}
      - name: Install pathgrade
        if: steps.installed.outputs.cache-hit != 'true'
        run: |
          rustup update stable
          cargo +stable install --locked --root "$HOME/pathgrade" \
            --git "${PATHGRADE_GIT:?set this Actions variable}" \
            --rev "${PATHGRADE_REV:?set this Actions variable}" pathgrade
      - name: Add it to the path
        run: echo "$HOME/pathgrade/bin" >> "$GITHUB_PATH"
      - name: Check
        run: |
          pathgrade check --format markdown --html report/index.html --badge report/score.svg |
            tee -a "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: report
