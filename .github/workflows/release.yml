name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  # Builds and tries the archives, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # These images have glibc 2.28. A static build could not load a submission.
          - target: x86_64-unknown-linux-gnu
            os: ubuntu-latest
            container: quay.io/pypa/manylinux_2_28_x86_64
          - target: aarch64-unknown-linux-gnu
            os: ubuntu-24.04-arm
            container: quay.io/pypa/manylinux_2_28_aarch64
          - target: aarch64-apple-darwin
            os: macos-latest
          - target: x86_64-apple-darwin
            os: macos-15-intel
          # So that it starts without Visual C++'s redistributable.
          - target: x86_64-pc-windows-msvc
            os: windows-latest
            rustflags: -Ctarget-feature=+crt-static
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      NAME: pathgrade-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      # Where the Gradescope zips that this program writes will get it from.
      PATHGRADE_GIT: ${{ github.server_url }}/${{ github.repository }}
      PATHGRADE_REV: ${{ github.sha }}
    steps:
      - uses: actions/checkout@v5
      - name: Install rustup
        if: matrix.container
        run: |
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
            sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup update --no-self-update stable && rustup default stable
      - name: Build
        run: |
          cargo install --locked --no-track --path crates/cli --target "$TARGET" --root installed
          mv installed/bin "$NAME"
          cp LICENSE README.md "$NAME"
      - name: Hold the version to the tag
        if: github.ref_type == 'tag'
        run: test "$("$NAME/pathgrade" --version)" = "pathgrade ${GITHUB_REF_NAME#v}"
      - name: Check a right solution
        run: |
          "$NAME/pathgrade" new grid trial
          cp reference/solutions/grid/three_tests.rs trial/grid.rs
          "$NAME/pathgrade" check trial
      - name: Pack
        run: |
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum pathgrade-* >SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes pathgrade-* SHA256SUMS
