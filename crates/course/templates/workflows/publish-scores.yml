# Grades what is in submissions/<assignment>, and publishes the scores under pseudonyms.
# Keep the repository private. GitHub gives a private repository Pages only on a paid plan.
# In the repository's settings:
#
# - add the Actions secret PATHGRADE_SECRET, with the text of secret.txt;
# - add the Actions variables PATHGRADE_GIT and PATHGRADE_REV: where pathgrade is, and which commit;
# - set the source of Pages to GitHub Actions.
name: Publish scores

on: workflow_dispatch

permissions:
  contents: read

concurrency: pages

defaults:
  run:
    shell: bash

env:
  PATHGRADE_GIT: ${{ vars.PATHGRADE_GIT }}
  PATHGRADE_REV: ${{ vars.PATHGRADE_REV }}
  # A pseudonym follows from the student's id, so give the roster that you grade with, if any.
  ROSTER: ""

jobs:
  install:
    runs-on: ubuntu-24.04
    steps:
      - id: installed
        uses: actions/cache@v5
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

  grade:
    needs: install
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        # Each run replaces the whole site, so list all that should be on it.
        assignment: [grid]
        shard: [1/4, 2/4, 3/4, 4/4]
    env:
      ASSIGNMENT: ${{ matrix.assignment }}
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/cache/restore@v5
        with:
          path: ~/pathgrade
          key: pathgrade-${{ runner.os }}-${{ env.PATHGRADE_GIT }}-${{ env.PATHGRADE_REV }}
          fail-on-cache-miss: true
      - name: Add pathgrade to the path
        run: echo "$HOME/pathgrade/bin" >> "$GITHUB_PATH"
      - name: Install the packages that the course allows
        run: |
          export PREFIX="$HOME/packages"
          pathgrade course packages | bash -e
          echo "$PREFIX/bin" >> "$GITHUB_PATH"
      - name: Grade
        env:
          PATHGRADE_SECRET: ${{ secrets.PATHGRADE_SECRET }}
        run: |
          pathgrade grade "submissions/$ASSIGNMENT" --assignment "$ASSIGNMENT" --shard "$SHARD" \
            ${ROSTER:+--roster "$ROSTER"} --public --out "shards/$ASSIGNMENT"
      - uses: actions/upload-artifact@v6
        with:
          name: shard-${{ strategy.job-index }}
          path: shards

  publish:
    needs: grade
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/cache/restore@v5
        with:
          path: ~/pathgrade
          key: pathgrade-${{ runner.os }}-${{ env.PATHGRADE_GIT }}-${{ env.PATHGRADE_REV }}
          fail-on-cache-miss: true
      - name: Add pathgrade to the path
        run: echo "$HOME/pathgrade/bin" >> "$GITHUB_PATH"
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          merge-multiple: true
          path: shards
      - name: Report
        run: |
          for run in shards/*; do
            pathgrade report "$run" --format summary --out "$GITHUB_STEP_SUMMARY"
            pathgrade report "$run" --format site --out reports
          done
      - uses: actions/upload-pages-artifact@v5
        with:
          path: reports
      - uses: actions/deploy-pages@v5
