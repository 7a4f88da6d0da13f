#!/bin/bash
# shellcheck source=tests/check.sh
source "$SOURCE_DIR/tests/check.sh"

run 0 tenpenny strategy R G --format json
json '[.expected, .longest, .chances, .steps[0].turn]' '["5/3",2,["0","1/3","2/3"],"R"]'
json '.steps[0].outcomes' \
  '[{"under":"G","chance":"1/3","proven":"R/B"},{"under":"B","chance":"2/3","next":2,"rename":{}}]'

run 0 tenpenny strategy RRRGGBOOY --json
json '[.expected, .longest, (.steps | length) < 30]' '["649/120",9,true]'
json '.steps[0].outcomes[1:3] | [.[0].next == .[1].next, .[1].rename]' '[true,{"G":"O","O":"G"}]'

run 0 tenpenny strategy RRRGGBOOY
has out "1. Turn blue. Expected turns from here: 649/120 (5.408)."
has out "orange go to 7, with G<>O chance 7/30 (0.233)"
has out "red B/Y is missing"
fits_80_columns

run 0 tenpenny strategy RRRGGBOOY --format dot
has out 's1 -> s7 [label=" green\l orange, with G<>O\l"];'
same "$(grep -c 'fillcolor' out)" "$("$TUPPENCE" tenpenny strategy RRRGGBOOY | grep -c '^[0-9]*\. Turn')"

for format in text dot; do
  run 0 tenpenny strategy RRRGGBBOY --model minimax --format $format
  has out "best reply"
  has out "safe"
  run 0 tenpenny strategy R R --format $format
  has out "G/B is missing"
done
run 0 tenpenny strategy RRRGGBBOY --model minimax
fits_80_columns
run 0 tenpenny strategy R R --json
json '[.expected, .candidates, .steps]' '["0",["G/B"],[]]'

run 2 tenpenny strategy R G --format svg
has err "text, json or dot"
run 2 tenpenny strategy R G --json --format dot
run 2 tenpenny strategy R G --model minimax
has err "5 colours only"
