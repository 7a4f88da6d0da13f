#!/usr/bin/env bash
# Rows and loops, each as a whole process on text.
source bench/common.sh

coins=build/bench/row_coins
solve="$TUPPENCE row solve --json"
file=$scratch/coins

# Fails unless the last output is the margin that `row solve` finds in this file.
check_margin() {
  [[ "$($solve --file "$1")" == *"\"margin\":\"$(<"$scratch/output")\""* ]] ||
    { echo "the yardstick found another margin" >&2 && exit 1; }
}

# against_baseline LABEL FILE: leaves our time in $ours.
against_baseline() {
  measure "$1: row solve, one thread" 9 "TUPPENCE_THREADS=1 $solve <$2"
  measure "$1: row solve" 15 "$solve <$2"
  ours=$seconds
  build_baseline row_baseline || return 0
  measure "$1: the baseline, without checks" 15 "$scratch/row_baseline <$2"
  check_margin "$2"
  ratio "$1: row solve / baseline" "$ours" "$seconds"
}

# against_cut LABEL FILE: the second column of a table.
against_cut() {
  measure "--column, $1" 9 "$solve --column value <$2 2>/dev/null"
  local ours=$seconds answer
  answer=$(<"$scratch/output")
  measure "--column, $1: cut, piped to row solve" 9 "cut -d, -f2 $2 | $solve 2>/dev/null"
  [ "$answer" = "$(<"$scratch/output")" ] || { echo "cut found other coins" >&2 && exit 1; }
  ratio "--column, $1: row solve / cut" "$ours" "$seconds"
}

echo "Rows of random coins up to 10^9"
$coins random 50000 >"$file"
measure "50,000 coins: the textbook table" 3 "build/bench/row_table <$file"
check_margin "$file"
measure "50,000 coins: row solve" 9 "$solve <$file"

$coins random 10000000 >"$file"
measure "10^7 coins: only reading the file" 9 "cat $file >/dev/null"
against_baseline "10^7 coins" "$file"
unsigned=$ours
tr ' ' '\n' <"$file" >"$file.lines"
awk '{ printf "%s%s ", rand() < 0.5 ? "-" : "", $1 }' "$file.lines" >"$file.signed"
measure "10^7 coins, half of them negative" 15 "$solve <$file.signed"
ratio "10^7 coins: half negative / no signs" "$seconds" "$unsigned"
measure "10^7 coins, one a line" 5 "$solve <$file.lines"
sed 's/$/\r/' "$file.lines" >"$file.crlf"
measure "10^7 coins, one a line with CRLF" 5 "$solve <$file.crlf"
measure "10^8 coins from a pipe, with --moves" 3 \
  "for part in 1 2 3 4 5 6 7 8 9 10; do cat $file; done | $solve --moves 2>/dev/null"
awk '{ print $1 % 100 }' "$file.lines" >"$file.short"
against_baseline "10^7 coins under 100" "$file.short"
head -n 1000000 "$file.lines" >"$file.small"
measure "10^6 coins with --line" 3 "$solve --line <$file.small"
measure "10^7 coins with --line" 3 "$solve --line <$file"
paste -d ' ' - - - - - - - - - - <"$file.small" >"$file.games"
measure "--batch: 10^5 games of 10 coins" 5 "$solve --batch <$file.games"
awk 'BEGIN { print "id,value" } { print NR "," $0 }' "$file.small" >"$file.table"
against_cut "10^6 whole numbers" "$file.table"
awk 'BEGIN { print "name,value" } { printf "Ann,%.2f\n", $0 / 1e6 }' "$file.small" >"$file.table"
against_cut "10^6 decimals" "$file.table"
rm "$file".*

echo "Against a greedy player"
for count in 10000 50000; do
  $coins random $count >"$file"
  measure "a row of $count coins" 3 "$solve --against greedy <$file"
  measure "a row of $count coins, with --line" 3 "$solve --against greedy --line <$file"
  measure "a loop of $count coins" 3 "$solve --against greedy --loop <$file"
done

echo "Loops, with all their best openings"
for shape in $($coins); do
  $coins "$shape" 100000 >"$file"
  measure "$shape, 10^5 coins" 5 "$solve --loop <$file"
  small=$seconds
  $coins "$shape" 1000000 >"$file"
  measure "$shape, 10^6 coins" 3 "$solve --loop <$file"
  ratio "$shape, 10^6 / 10^5" "$seconds" "$small"
done
