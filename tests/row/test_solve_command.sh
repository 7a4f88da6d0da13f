#!/usr/bin/env bash
source "$SOURCE_DIR/tests/check.sh"

run 0 row solve 6 9 20 8 2 7 --against greedy --line
has out "against a greedy second player, the first player wins by 14."
run 0 row solve --against greedy --batch --json < <(lines "3 2 10 4" "6 9 20 8 2 7")
same "$(jq -r .margin out | xargs)" "7 14"
run 2 row solve --against greedy < <(seq 50001)
has err "limit of 50000 for --against greedy"

run 0 row solve 3 2 10 4 --explain
has out "3 [2 10 4] the peak at place 3: 2 - 10 + 4 = -4"
has out "the margin is 3 - (-4) = 7. The valley's left end is the larger, so take the left coin."
run 0 row solve --explain --loop < <(seq 100 | awk '{ print $1 * $1 % 37 }')
has out "Here is the working for place"
fits_80_columns
run 2 row solve --explain < <(seq 101)
run 2 row solve 1 2 --explain --against greedy

run 0 row solve 3 2 10 4 --moves --line --json
same "$(<out)" '{"coins":4,"loop":false,"margin":"7","first":"13","second":"6","best":[1],"moves":{"1":"7","4":"-5"},"line":[1,4,3,2]}'
same "$(<err)" ""
run 0 row solve --json -3 +4 -2
json .margin -9
run 0 row solve 0.05 0.01 0.05 0.1 --json
json '[.margin, .first, .second]' '["0.09","0.15","0.06"]'

run 0 row solve 5 1 5 10 --moves --line
has out "the first player wins by 9. First player 15, second player 6"
has out "the right end (place 4)"
has out "would have secured a margin of 1."
has out "place 1: -1 place 4: 9 (best)"
has out "1 first 4 10 10 2 second 1 5 5"
fits_80_columns
run 0 row solve 1 5 1
has out "the second player wins by 3"
has out "either end"
has out "holds the first to a margin of at most -3"
run 0 row solve 2 2 2 2 --loop
has out "A loop of 4 coins: with perfect play it is a draw."
has out "places 1-4."
run 0 row solve 10
has out "Best first move: place 1."
lacks out parity
printf '1 3 %.0s' {1..200} >long
run 0 row solve --loop --line --file long
has out "places 2, 4, 6,"
fits_80_columns

# A file, a redirection and a pipe are read alike.
seq 200000 >ramp
run 0 row solve --json --file ramp
json '[.margin, .best]' '["100000",[200000]]'
same "$("$TUPPENCE" row solve --json - <ramp)" "$(<out)"
same "$(seq 200000 | TUPPENCE_THREADS=1 "$TUPPENCE" row solve --json)" "$(<out)"
run 0 row solve --json --loop --file ramp
json .margin 100000

seq 3 -1 0 >falling
run 2 row solve <falling
has err "line 1, column 1"
has err --no-count
run 0 row solve --json --counted <falling
json .coins 3
run 0 row solve --json --no-count <falling
json .coins 4
run 0 row solve --json --column value <<<$'id,value\n1,5\n2,1'
json .margin 4
has err 'line 1: skipped the heading "id,value"'

run 2 row solve --batch --json <<<$'5 1\n5 x\n\n1 5 1'
same "$(jq -c '[.input_line, .margin]' out)" $'[1,"4"]\n[4,"-3"]'
has err 'line 2, column 3: "x" is not a coin'
has err "1 of 3 games"
run 0 row solve --batch --counted --moves --line <<<$'1\n2\n5 1'
same "$(<out)" "margin 4 first 5 second 1 best 1 moves 1:4,2:-4 line 1,2 (input line 2)"

# A fault that every game shares is said once, unless a pipe pauses. Otherwise each has its line.
seq -f '[5, 1] %g' 162 >alike
run 2 row solve --batch <alike
same "$(wc -l <err)" 2
has err 'line 1, column 8: "1" comes after the end of the list'
has err "162 of 162 games could not be read, each for the same kind of fault"
run 2 row solve --batch < <(lines "5 x" "5 y" "5 z" "5 1" "5 w")
same "$(grep -o 'line [0-9]*' err | xargs)" "line 1 line 2 line 3 line 5"
has out "(input line 4)"
run 2 row solve --batch < <(lines "5 x" "5 y" "5,,1")
same "$(grep -o 'line [0-9]*' err | xargs)" "line 1 line 2 line 3"
(seq -f '5 %gx' 10005 && echo 5 1) >alike
run 2 row solve --batch <alike
has err "every game up to line 10005 has that kind of fault"

# The command waits for its first result to be taken, and by then the file has shrunk.
cp ramp shrinking
status=0
"$TUPPENCE" row solve --batch --file shrinking 2>err | { read -r _ && lines 5 >shrinking && cat >out; } || status=$?
same "$status" 1
has err '"shrinking" was cut short while it was being read'

# Another program can ask one game at a time.
coproc oracle { "$TUPPENCE" row solve --batch 2>&1 || true; }
lines "5 x" "5 y" >&"${oracle[1]}"
for line in 1 2; do
  read -r -t 30 _ _ place _ <&"${oracle[0]}" || fail "no fault before the input ended"
  same "$place" "$line,"
done
echo "5 1 5 10" >&"${oracle[1]}"
read -r -t 30 _ margin _ <&"${oracle[0]}" || fail "no answer before the input ended"
same "$margin" 9
to_oracle=${oracle[1]}
exec {to_oracle}>&-
wait

run 2 row solve </dev/null
has err "there are no coins"
run 2 row solve --file /dev/zero
has err "not text"
run 2 row solve --file absent
has err absent
run 2 row solve ramp
has err "put --file before"
run 2 row solve 1 --file ramp
run 2 row solve 1 --counted --no-count
status=0
"$TUPPENCE" row solve --batch <ramp >/dev/full 2>err || status=$?
same "$status" 1
has err "cannot write"

run 0 row solve --loop < <(seq 10000)
has out "and so on, 5000 in all"

run 0 row solve --batch < <(lines 1 4 "5 1 5 10")
has err "use --counted"
run 0 row solve --column value < <(lines id,value 1,5 , 3,6)
has err "line 3: skipped an empty cell"

# The library's messages name no flags, so the command adds the one that settles each.
advises() {
  local status=$1 flag=$2 text=$3
  run "$status" row solve "${@:4}" <<<"$text"
  has err "$flag"
}
advises 2 "--batch --counted" $'2\n2\n5 1\n3\n4 9 2'
advises 2 --until-zero $'2 6 1\n4 3 9 5 1\n0'
advises 0 --until-zero $'2 6 1\n4 3 9 5 1\n0' --batch
advises 0 --counted "4 3 9 5 1"
has err "read 5 coins: 4 3 9 5 1"
advises 2 --column $'id,value\n1,5\n2,1'
advises 2 --batch "[[5, 1], [7]]"
advises 2 "--until-zero and --counted cannot" 0 --until-zero --counted
run 0 row solve 4 3 9 5 1
same "$(<err)" ""
run 0 row solve --until-zero --json <<<$'2 6\n1 4 3 9 5 1\n0'
same "$(jq -c '[.input_line, .margin]' out)" $'[1,"5"]\n[2,"2"]'
run 0 row solve --batch --column 1 --json <<<$'list\tanswer\n[3, 9, 5]\t8\n[1, 2]\t2'
same "$(jq -c '[.input_line, .margin]' out)" $'[2,"-1"]\n[3,"1"]'

# Standard input may be a file that has been partly read.
{ read -r _ && run 0 row solve --json; } <ramp
json .coins 199999
