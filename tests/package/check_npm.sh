#!/usr/bin/env bash
# check_npm.sh PACKAGE-DIR: installs the tarball away from the checkout, checks a program against
# its types, and runs that in Node and in a browser.
SOURCE_DIR=$(realpath "$(dirname "$0")/../..")
packages=$(realpath "$1")
# shellcheck source=../check.sh
. "$SOURCE_DIR/tests/check.sh"

echo '{"type":"module"}' >package.json
quietly npm install --offline --no-audit "$packages"/tuppence-*.tgz
has node_modules/tuppence/licenses/LGPL-3.txt "LESSER"
cp "$SOURCE_DIR/js/tests/user.ts" .
quietly "$SOURCE_DIR/web/node_modules/.bin/tsc" --strict --module nodenext --lib es2022 user.ts
quietly node --input-type=module -e 'import("./user.js").then((it) => console.log(it.default))'
same "$(cat out)" "All is well."

# The README's examples, where a comment gives its line's value; and what only Node has.
# shellcheck disable=SC2016
sed -n '/^```js/,/^```$/{/^```/d;s|^\(.*\); // \(.*\)|assert.deepEqual(\1, \2);|;p}' \
  node_modules/tuppence/README.md >readme.js
has readme.js 'assert.deepEqual(first, "10")'
cat >>readme.js <<'END'
import assert from "node:assert/strict";
assert.throws(() => engine.solveRow(Buffer.from("5 1")), /decode/);
END
quietly node readme.js
quietly node --print 'require("tuppence/package.json").name'
"$SOURCE_DIR/web/run.sh" "$SOURCE_DIR/web/tests/browsers/package.ts" "$PWD"

# Each request in the manual's tables has a type, a method, and a function in Python.
# shellcheck disable=SC2016
for request in $(sed -n '/^| `ask`/,/^$/s/^| `\([a-z-]*\)`.*/\1/p' "$SOURCE_DIR/docs/requests.md" |
  grep -vx ask) $(sed -n '/^export interface Requests/,$s/^  "\?\([a-z-]*\)"\?: .*/\1/p' \
    "$SOURCE_DIR/js/src/requests.ts"); do
  has node_modules/tuppence/tuppence.js "ask(\"$request\""
  grep -q "ask=\"$request\"" "$SOURCE_DIR"/python/tuppence/*.py || fail "Python lacks $request"
done
echo "The npm package works."
