# Checks your work on each push. Keep the repository private.
#
# It needs the Actions variables PATHGRADE_GIT and PATHGRADE_REV: where pathgrade is, and which
# commit. Your instructor has them. Add them in this repository's settings, unless your
# organisation is on a paid plan and has set them for you.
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
      - uses: actions/checkout@v5
      - id: installed
        uses: actions/cache/restore@v5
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
      # Saved here and not at the end of the job, which fails until every case passes.
      - if: steps.installed.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: ~/pathgrade
          key: ${{ steps.installed.outputs.cache-primary-key }}
      - name: Add it to the path
        run: echo "$HOME/pathgrade/bin" >> "$GITHUB_PATH"
      - name: Install the packages that the course allows
        run: |
          export PREFIX="$HOME/packages"
          pathgrade course packages | bash -e
          echo "$PREFIX/bin" >> "$GITHUB_PATH"
      - name: Check
        run: |
          pathgrade check --format markdown --html report/index.html --badge report/score.svg |
            tee -a "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: report
          path: report
