#!/usr/bin/env bash
# shellcheck source=../check.sh
. "$SOURCE_DIR/tests/check.sh"

example="R/B R/O R/Y G/B G/R B/O O/Y O/G Y/G"

# The inventor's example.
run 0 tenpenny play --layout "$example" --save game < <(lines 4 5 9 7 6 "guess B/Y" review)
has out "Proven: B/Y is missing"
has out "Turns: 5. Par: 649/120 (5.408)"
lacks out "A star"
has out "lost 1/6 (0.167): coin 6 (blue) was better"
lacks out "Played with"
lacks out "suspect"
lacks out $'\033'
fits_80_columns
run 0 review game --json
json '[.game, .model, .turns, .result]' '["tenpenny","toss",5,"proven"]'
json '[.moves[].loss]' '["1/6","5/39","0","0","0"]'
run 0 review game --model even --json
json '[.model, .par]' '["even","3341/560"]'

# After a layout that was given, the next game is tossed.
run 0 tenpenny play --layout "R/G B/R" --seed 1 < <(lines new)
has out "tossed"

# A needless turn loses 1, and help is owned up to.
run 0 tenpenny play --layout "$example" --save game < <(lines 4 5 "hint more" 9 7 6 1 undo redo "guess YB")
has out "R/B, R/O and R/Y are not suspects: three unturned coins show red, and only these three"
has out "blue 2 - 1 = 1"
has out "blue or orange: chance 1/6 (0.167) each, then it is proven"
has out "Played with hints and with undo."
run 0 review game --json
json '[.turns, .moves[5].loss, .hints, .undo]' '[6,"1",true,true]'

# Mistakes are explained, and cost nothing.
run 0 tenpenny play --layout "$example" --save game < <(lines 4 4 10 hnit "guess R/R" redo "guess BY")
has err "Coin 4 has already been turned"
has err "numbered 1 to 9"
has err "did you mean hint?"
has err "nothing to redo"
has out "Lucky"
run 0 review game --json
json '[.turns, .result]' '[1,"lucky"]'

# A second person's choices never reach the screen.
run 0 tenpenny play --colors 3 --constructor human --seed 1 < <(lines R/R G/B blue red r)
has err "no blue face"
lacks out "G/B"
same "$(grep -c '(  R  ) (  R  )' out)" 1
run 0 tenpenny play --constructor human --guesser computer < <(lines "R/G B/R" "$example" review new q)
has err "layout has 3 colours"
has out "Computer named B/Y"
has out "safe mixture"

# The minimax constructor's game is priced against its mix.
run 0 tenpenny play --constructor minimax --seed 3 --guesser computer --save game </dev/null
run 0 review game --json
json '[.model, .result, ([.moves[].loss] | unique)]' '["minimax","proven",["0"]]'

run 0 tenpenny play --colors 6 --seed 1 < <(lines 1 hint help "guess RG" hint 2 again new)
fits_80_columns
has err "The game is over"

run 2 tenpenny play --colors 8
has err "from 3 to 7"
run 2 tenpenny play --layout "R/G B"
has err "coin 2 has no underside"
run 2 tenpenny play --layout "$example" --constructor toss
run 2 tenpenny play --layout "$example" --colors 4
run 2 tenpenny play --constructor minimax --colors 6

# A plain hint has no fraction, and shares 24 lines with the board and the prompts on either side.
tallest() { awk '/^$/ && !board { start = NR; board = 1 } /^Seen/ { board = 0 }
  /> / && NR - start + 1 > most { most = NR - start + 1 } END { print most }' out; }
for colors in 5 7; do
  for seed in 1 2 3; do
    run 0 tenpenny play --colors $colors --seed $seed \
      < <(seq $((colors * (colors - 1) / 2 - 1)) | sed 'i hint')
    fits_80_columns
    [ "$(tallest)" -le 24 ] || fail "a hint and its board take $(tallest) lines"
    ! grep -E '[0-9]/[0-9]' out || fail "a plain hint has a fraction"
  done
done

# Real coins.
run 0 tenpenny advise RRGGB --model even </dev/null
has out "Turn coin 1 (red): the usual rule would allow blue, but here that takes more turns"
run 0 tenpenny advise RRRGGBOOY < <(lines "4 blue" G/R "9 red" green undo redo "7 O/Y" hint 6O save)
has err "Coin 9 cannot hide red"
has err "tuppence tenpenny advise R R R G/B G/R B/O O/Y O Y/G"
has out "Proven: B/Y is missing"
fits_80_columns
[ "$(tallest)" -le 24 ] || fail "the coach takes $(tallest) lines"
run 0 tenpenny advise --model even < <(lines hint RRRRRGGBB "R G" "hint more" "1 G/B" 1 B/R green again new q)
has err "only four have a red face"
has err "Coin 1 shows red, not green"
has err "No unturned coin shows blue"
has out "Expected turns under even"
run 2 tenpenny advise RRRRRGGBB
run 0 tenpenny advise RRRGGBOOY < <(lines "9 red" "4 blue" "6 red" change "change 9 green" \
  "change RRRGGBOOB" "change 4 none" save "change R G" undo save help)
has out "Check coins 1, 2, 3, 6 and 9."
has err "Say what is right"
has out "What you typed for coin 4 no longer fits"
has err "Coin 4 has not been turned"
has err "tuppence tenpenny advise R R R G G B O O B/G"
has err "This game has 9 coins, not 2"
has err "tuppence tenpenny advise R R R G/B G B O O Y/G"
fits_80_columns

# A star is for best turns and a proof, and the review judges the guess.
run 0 tenpenny play --layout "$example" < <(lines 9 6 "guess B/Y")
has out "A star for you"
lacks out "unkind"
run 0 tenpenny play --layout "R/B G/B" < <(lines 1 2 "guess R/G")
has out "Every turn was best; the coins were unkind."
run 0 tenpenny play --layout "$example" < <(lines 4 5 "guess B/Y" review)
has out "too early, as G/O, G/Y, B/O, B/Y and O/Y still fitted."
run 0 tenpenny play --layout "$example" < <(lines 9 6 "guess G/Y" review)
has out "it was coin 9; only B/Y still fitted."
