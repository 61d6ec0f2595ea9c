#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=environment.sh
. ./environment.sh

read -ra for_languages <<<"$PACKAGES"
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    ca-certificates curl gcc libc6-dev unzip "${for_languages[@]}"

curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
    sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$RUST_VERSION"

# Those that the course lets submissions use.
eval "$INSTALL_PACKAGES"

# Built here, since a binary from a newer system may not start on this one.
if [ -n "$GIT_URL" ]; then
    from=(--git "$GIT_URL" --rev "$GIT_REV" pathgrade)
else
    mkdir -p pathgrade
    if [ -f pathgrade.zip ]; then unzip -q pathgrade.zip -d pathgrade; fi
    if [ -f pathgrade.tar ]; then tar -xf pathgrade.tar -C pathgrade; fi
    package=$(find pathgrade -maxdepth 3 -path '*/crates/cli' -print -quit)
    from=(--path "${package:?the archive does not hold the source of pathgrade}")
fi
cargo install --locked --root "$PREFIX" "${from[@]}"
chmod -R a+rX "$PREFIX"
chmod o-rwx .

# Builds each language's SDK now and not for every student, and fails the image if it cannot grade.
# A starter fails its cases, which is exit code 1.
for starter in $STARTERS; do
    pathgrade check "course/$ASSIGNMENT/starter/$starter" --course course --assignment "$ASSIGNMENT" ||
        [ $? = 1 ]
done

# The same for the faults that students' own cases are run against.
if [ -f "course/$ASSIGNMENT/snapshots/own-cases.json" ]; then
    pathgrade snapshot --course course --assignment "$ASSIGNMENT"
fi
