#!/usr/bin/env bash
# check_source.sh PACKAGE-DIR: builds from the source archive, as someone with other tools, other
# folders or another mini-gmp would.
SOURCE_DIR=$(realpath "$(dirname "$0")/../..")
packages=$(realpath "$1")
# shellcheck source=../check.sh
. "$SOURCE_DIR/tests/check.sh"

unset MAKEFLAGS MINI_GMP ONLY SANITIZE COVERAGE WERROR
tar -xf "$packages/../tuppence-source.tar.gz"
cp -a "$SOURCE_DIR/web/node_modules" tuppence/web
touch tuppence/web/node_modules/.package-lock.json
quietly cmake -S tuppence -B elsewhere -DCMAKE_C_COMPILER="$(type -P clang)"
make=(make -C tuppence BUILD="$PWD/elsewhere" TEST_BUILD="$PWD/elsewhere" PREFIX="$PWD/prefix")

# Without the wasm tools, or apt to get them, the rest is tested and installed. This is also where
# every native test is run as clang builds it.
mkdir tools
IFS=: read -ra folders <<<"$PATH"
for folder in "${folders[@]}"; do ln -s "$folder"/* tools 2>/dev/null || true; done
rm -f tools/{apt-get,clang,wasm-ld}
PATH=$PWD/tools quietly "${make[@]}" test
has err "The page and its tests are left out"
has out "100% tests passed"
quietly cmake elsewhere -DCMAKE_INSTALL_DATADIR=games/data
PATH=$PWD/tools quietly "${make[@]}" install
has err "The page is left out"
TUPPENCE=prefix/bin/tuppence
run 1 web --path

# With them, the page follows the build folder and the data folder. The archive's src/ has just
# been compiled, so its WebAssembly objects are borrowed.
cp -r "$packages/../web/src" elsewhere/web
quietly "${make[@]}" install SOURCE_URL=https://example.org/source
run 0 web --path
same "$(cat out)" "$(pwd -P)/prefix/games/data/tuppence/tuppence.html"

# Another mini-gmp is linked in, however old its files are, and so is the usual one after it.
cp -r tuppence/mini-gmp changed
sed -i 's/"0123456789abcdefghijklmnopqrstuvwxyz"/"0123456789-linked-with-another-gmp--"/' changed/mini-gmp.c
touch -t 200001010000 changed/*
quietly "${make[@]}" web MINI_GMP="$PWD/changed" SOURCE_URL=https://example.org/source
grep -qa linked-with-another elsewhere/web/engine.wasm || fail "the engine kept the old mini-gmp"
! cmp -s elsewhere/tuppence.html "$(prefix/bin/tuppence web --path)" || fail "the page did not change"
quietly "${make[@]}" web
! grep -qa linked-with-another elsewhere/web/engine.wasm || fail "the changed mini-gmp stayed"
echo "The source archive builds, and relinks."
