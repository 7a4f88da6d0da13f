#!/usr/bin/env bash
# check_python.sh PACKAGE-DIR: installs the wheel away from the checkout.
SOURCE_DIR=$(realpath "$(dirname "$0")/../..")
packages=$(realpath "$1")
# shellcheck source=../check.sh
. "$SOURCE_DIR/tests/check.sh"

python=$("$SOURCE_DIR/scripts/python.sh" numpy)
quietly "$python" -m venv --without-pip --system-site-packages wheel
quietly wheel/bin/python -m pip install --no-index --ignore-installed "$packages"/tuppence-*.whl
wheel/bin/python "$SOURCE_DIR/python/tests/test_package.py"
quietly "$python" -B "$SOURCE_DIR/tests/engine/test_examples.py" \
  wheel/bin/python "$SOURCE_DIR/tests/engine/runners/answer.py"
quietly wheel/bin/python "$SOURCE_DIR/examples/who_wins.py"
has out "38,976 of 40,320"
has out "of 3,628,800"
# Without the system's packages, which shows that NumPy is not needed.
PYTHONPATH=$(echo wheel/lib/*/site-packages) quietly "$python" -S -m doctest "$SOURCE_DIR/python/README.md"

installed=$(echo "$PWD"/wheel/lib/*/site-packages/tuppence)
quietly ldd "$installed"/_library.*.so
has out "=> $installed/libgmp.so"
has "$(find "$installed"-*.dist-info -name LGPL-3.txt)" "LESSER"
cp "$SOURCE_DIR"/examples/*.py .
quietly mypy --strict --python-executable wheel/bin/python ./*.py

quietly wheel/bin/python -I three_answers.py
for answer in 3341/560 1/64 6320911/1011140; do has out "$answer"; done
echo "The Python package works."
