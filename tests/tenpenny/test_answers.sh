#!/bin/bash
# The answers, and that the manual's page has the program's figures.
# shellcheck source=tests/check.sh
source "$SOURCE_DIR/tests/check.sh"
page=$SOURCE_DIR/docs/answers.md

run 0 tenpenny answers
fits_80_columns
has out "The card for R R R G G B O O Y"
has out "5 to 6 hide R/Y, and lay R/G R/B G/B G/Y B/O B/Y O/R O/G Y/O"
has out "3-3-3-0-0: RRRGGGBBB lacks O/Y."
mv out text

# Up to the last section, each figure on the page is one that the program prints.
run 0 tenpenny answers --json
jq -r '.cards[].lines_alone, .die.loss' out | awk -F/ '$2 { printf " %s (%.3f)\n", $0, $1 / $2 }' >>text
sed '/^## More colours/,$d' "$page" | grep -oE '[0-9]+/[0-9]+( \([0-9.]+\))?|[0-9]\.[0-9]{3}\b' |
  while read -r figure; do has text "$figure"; done

# The mixes are the program's, line for line.
mix_lines() { grep -E '^ +(0\.[0-9]{4} |first turn|after )' "$1" | tr -s ' '; }
diff <(mix_lines text) <(mix_lines "$page")

# And each figure stands in its place.
sed -E 's/ \([0-9.]+\)//g; s/`//g' "$page" >exact
jq -r '
  def row: "| " + join(" | ") + " |";
  def name: .pattern | join("-");
  def lines: (if .among_suspects then "among suspects: " else "" end) + (.measures | join(", "));
  (.cards[] | select(.missing | not) |
    ([name, (.tops | add), (.first | join(" ")), lines, (.exceptions | length), .expected, .lines_alone] | row),
    ([.measures, .lines] | transpose[] | [.[0], (.[1] | capture("(one|colour) (?<it>(that|whose) [^,]*(, on top or underneath)?)[.]$").it)] | row)),
  (.patterns[] | select(.worst > 0) | [name, (.toss.best | join(" ")), .toss.expected, .worst] | row),
  (.patterns[] | [name, .minimax.expected] | row),
  (.rules[4].rule | splits("(?<=[.]) ")),
  (.giveaways.patterns[] as $it | .patterns[] | select(.pattern == $it) | [name, .tosses] | row),
  "out of \([.patterns[].tosses] | add)",
  "with chance \(.giveaways.chance).",
  "layout | \(.die.single) |", "die | \(.die.expected) |",
  (.dearest | "Show \(.minimax | name),", "toss | \(.toss.expected) |", "even | \(.even.expected) |",
    "mix | \(.minimax.expected) |")
' out >claims
while read -r claim; do
  has exact "$claim"
done <claims
json '[.dearest[].pattern] | unique | length' 1

# More colours. Eight take too long to check here.
for colors in 3 4 5 6 7; do
  run 0 tenpenny table --colors $colors --json
  has exact "$(jq -r '"| \(.colors) | \(.colors * (.colors - 1) / 2) | \(.overall) | \(.worst) |"' out)"
done
loss_with() { "$TUPPENCE" tenpenny rule --colors "$1" | tee out | grep -oE '0\.[0-9]{3}\b' | tail -n 1; }
has exact "loses $(loss_with 6) turns on average with six colours and $(loss_with 7) with seven"
fits_80_columns
run 0 tenpenny rule --colors 6 --lines 2
has out "best play in 13 of the 26 patterns"
run 0 tenpenny rule --model even --json
json '[.loss, (.patterns[] | select(.pattern == [3,3,2,1,0]) | .loss)] | join(" ")' \
  "109423/614400 203/720"
run 0 tenpenny rule --colors 4
has out "best play in 4 of the 4 patterns"
run 2 tenpenny rule --colors 7 --model even
