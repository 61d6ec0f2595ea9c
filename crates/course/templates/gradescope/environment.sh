# shellcheck shell=bash
# What setup.sh and run_autograder share.

# Outside root's home, so that the users whom submissions run as can read the compiler.
export PREFIX=${AUTOGRADER_PREFIX:-/opt/pathgrade}
export RUSTUP_HOME=$PREFIX/rustup CARGO_HOME=$PREFIX/cargo PATHGRADE_CACHE=$PREFIX/cache
export PATH=$PREFIX/bin:$CARGO_HOME/bin:$PATH
