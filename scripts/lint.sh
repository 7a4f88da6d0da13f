#!/usr/bin/env bash
# lint.sh BUILD-DIR [FILE...]: the C, Python and shell linters, on the given files or on all of them.
set -euo pipefail

build=$1
shift
files() { git ls-files --cached --others --exclude-standard -- "${selection[@]}" | grep -E "$1" || true; }
selection=("$@")

files '\.[ch]$' | xargs -r clang-format --dry-run --Werror
files '\.(sh|bash)$|^\.ci/run$' | xargs -r shellcheck --external-sources --source-path=SCRIPTDIR
if [ -n "$(files '\.pyi?$')" ]; then
  PATH=$PATH:build/tools/bin
  ruff format --quiet --diff
  ruff check --quiet
  mypy --no-error-summary
fi
files '\.c$' | xargs -r -P "$(nproc)" -n 1 clang-tidy --quiet -p "$build" \
  2> >(grep -v 'warnings\? generated' >&2)
