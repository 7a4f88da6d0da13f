#!/usr/bin/env bash
# The wheel, on many games.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

make python
python=$(scripts/python.sh numpy)
"$python" -m zipfile -e build/packages/tuppence-*.whl "$scratch"
PYTHONPATH=$scratch "$python" bench/python_rows.py "$BASELINES"
