#!/usr/bin/env bash
# The list of fault codes, against the code that raises them, the manual and the page's catalogue.
# shellcheck source=../check.sh
. "$SOURCE_DIR/tests/check.sh"

list=$SOURCE_DIR/src/base/faults.h
names() { sed -n 's/^TP_CODE(.*, "\(.*\)").*/\1/p' | sort; }
in_backticks() { grep -o "\`[a-z][a-z-]*\`" | tr -d "\`" | sort -u; }
# As the catalogue has them: FAULT_NO_MEMORY is fault-no-memory.
ids() { sed -n 's/^TP_CODE(\([A-Z_]*\),.*/\1/p' | tr 'A-Z_' 'a-z-' | sort; }
# none WHAT: fails if it is given any lines.
none() {
  local found
  found=$(xargs)
  [ -z "$found" ] || fail "$1: $found"
}

names <"$list" >codes
[ "$(wc -l <codes)" -gt 100 ] || fail "the list was not read"
uniq -d codes | none "listed twice"
ids <"$list" | cut -d- -f2- | sort | comm -3 - codes | none "a constant and its name differ"

grep -rhoE '\b(FAULT|NOTE)_[A-Z_]+' --exclude=faults.h "$SOURCE_DIR/src" | tr 'A-Z_' 'a-z-' | sort -u >raised
ids <"$list" | comm -23 - raised | none "never raised"

cat "$SOURCE_DIR"/docs/{faults,coin-input}.md | in_backticks | comm -13 - codes | none "not in the manual"
grep '^|' "$SOURCE_DIR/docs/faults.md" | in_backticks | comm -23 - codes | none "only in the manual"

# The page has two of its own. It needs none for a table's column or a batch, which it never reads,
# nor for notes that its list of the coins read makes plain.
grep -oE '^(fault|note)-[a-z-]+' "$SOURCE_DIR/web/words/en.ftl" | sort >worded
ids <"$list" | comm -13 - worded | sed '/^fault-engine-stopped$/d; /^fault-puzzle-number$/d' | none "only in the catalogue"
sed -n "/^\/\/ Reading Row's coins/,/^\/\/ Tenpenny/p; /^\/\/ Class work/,/^$/p" "$list" | ids | comm -23 - worded |
  sed -E '/-(table-row|column|header-number|text-too-large|coins-too-many|after-zero|maybe-counted|maybe-index|coins-read|money|one-number)$/d' |
  none "not in the catalogue"
