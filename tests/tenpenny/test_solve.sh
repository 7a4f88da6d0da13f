#!/bin/bash
# shellcheck source=tests/check.sh
source "$SOURCE_DIR/tests/check.sh"

run 0 tenpenny solve R R R G/B G/R B O O Y/G --json
same "$(cat out)" '{"colors":5,"model":"toss","expected":"5/2","worst":3,"missing":{"G/O":"1/4","B/O":"1/4","B/Y":"1/4","O/Y":"1/4"},"moves":{"R":"7/2","B":"5/2","O":"5/2"},"best":["B","O"],"rule":["B"]}'
mv out from_arguments
printf '\xEF\xBB\xBFred,red,red\r\ng/b, g/r\r\nb o o yellow/green\r\n' | run 0 tenpenny solve --json
cmp out from_arguments

run 0 tenpenny solve RRRGGBOOY
has out "Turn a coin that shows blue or yellow."
has out "under toss: 649/120 (5.408)"
fits_80_columns
run 0 tenpenny solve RRRGGBOOY --model even --json
json '[.expected, (.missing | map(.) | unique)]' '["3341/560",["1/10"]]'

run 0 tenpenny solve R R R G/B G/R B/O O/Y O Y/G --json
json '[.expected, .worst, .missing, .moves, .best]' '["0",0,{"B/Y":"1"},{},[]]'
run 0 tenpenny solve R R
has out "Proven: G/B is missing"

run 0 tenpenny solve G B --model minimax --json
json '[.colors, .model, .expected, .worst]' '[3,"minimax","2",2]'
run 0 tenpenny solve O O R G B --model minimax
has out "under minimax: 15/4 (3.750)"
run 0 tenpenny solve YYRRGGBBO --model minimax
has out "(6.251)"
has out "not itself safe"
fits_80_columns

run 0 tenpenny solve RRRGGGBBBOOOYYYPPPWW
fits_80_columns

run 2 tenpenny solve G/B B/R B/O O/R O/G O/Y Y/G Y/R Y/B --model minimax
has err "never deals"
run 2 tenpenny solve RRRRRGGBO
has err "five coins show red, but only four have a red face"
run 2 tenpenny solve R R R gren G B O O Y
has err 'column 7: "gren" is not a colour; did you mean green?'
run 2 tenpenny solve </dev/null
has err "no coins"
run 2 tenpenny solve R G --model fair
has err "toss, even or minimax"
run 2 tenpenny solve R G/B --model minimax
has err "tops alone"
run 2 tenpenny solve RRRGGGBBBOOOYYYPPPWW --model even
has err "up to 6 colours"
run 2 tenpenny solve RRRGGGBBBOOOYYYPPPWW --model minimax
run 2 tenpenny solve RRRRGGGGBBBBOOOYYYPPPWWWKKK
has err "up to 7 colours"

# The rule is given whatever the model.
run 0 tenpenny solve RRRGGGBBO --model even
has out "Turn a coin that shows red or green. The card turns red or green, so it is best here."
run 0 tenpenny solve RRGGB --model even
has out "The three-line rule turns blue, so it can lose here."
run 0 tenpenny solve RRGGB --model minimax --json
json .rule '["B"]'
run 0 tenpenny solve RRRRGGGBB --json
json .rule '[]'

run 0 tenpenny solve <<<$'Friday\nR R R G G B O O Y'
has err 'line 1, column 1: skipped the heading "Friday"'
