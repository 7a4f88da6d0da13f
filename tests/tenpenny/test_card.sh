#!/bin/bash
# Cards on the command line, and play under even.
# shellcheck source=tests/check.sh
source "$SOURCE_DIR/tests/check.sh"

run 0 tenpenny card R R R G G B O O Y --json
json '[.pattern, (.lines | length), (.exceptions | length), .expected, .first]' \
  '[[3,2,2,1,1],2,7,"3341/560",["B","Y"]]'
json '.exceptions[0] | [.seen, .turn, .also[0]]' '[["G/O","B/Y"],"Y",{"seen":["G/O","Y/B"],"turn":"B"}]'
run 0 tenpenny card <<<RRRGGBOOY
has out "1. Turn the colour that you have found least often underneath."
has out "G/O B/Y: yellow G/O Y/B: blue"
has out "until you have turned the B/Y coin"
lacks out suspect
for tops in RRRGGBOOY RRRRGGBBO RRRGGGBOY; do
  run 0 tenpenny card $tops
  fits_80_columns
done
has out "To find the suspects"
lacks out "until you have turned"
has out "if blue, orange and yellow trade names"
run 0 tenpenny card RRRRGGGBB
has out "O/Y is missing"
run 2 tenpenny card RRGGB
has err "these coins have four"
run 2 tenpenny card R R R G/B G B O O Y
has err "coin 4 has been turned"

card_at() { "$TUPPENCE" tenpenny solve "$@" --json | jq -c .card; }
same "$(card_at R R R G/O G B/Y O O Y --model even)" '["Y"]'
same "$(card_at R R R G/B G/R B/O O/Y O Y/G --model even)" '[]'
same "$(card_at RRRGGBOOY)" null
same "$(card_at RRGGB --model even)" null

# The coach explains by the card, and owns up where other turns have left it.
run 0 tenpenny advise RRRGGBOOY --model even < <(lines "hint more" yellow "7 green")
has out "Turn coin 6 (blue), by line 2 of the card"
has out "found least often underneath. (red, green, blue, orange and yellow)"
has out "Turn coin 9 (yellow): this is one of the card's exceptions."
run 0 tenpenny advise R/G R R G G B O O Y --model even </dev/null
has out "earlier turns have left the card"

# The even constructor shows a toss's tops, and the computer plays its game at par.
for colors in 3 5 6; do
  run 0 tenpenny play --colors $colors --seed 9 </dev/null
  sed '1,/^$/d' out >tossed
  run 0 tenpenny play --colors $colors --seed 9 --constructor even </dev/null
  same "$(sed '1,/^$/d' out)" "$(cat tossed)"
  has tossed "Turns so far: 0"
done
run 0 tenpenny play --constructor even --guesser computer --seed 5 --save game </dev/null
run 0 review game --json
json '[.model, .result, ([.moves[].loss] | unique)]' '["even","proven",["0"]]'
run 2 tenpenny play --constructor even --colors 7
has err "up to 6 colours"
