#!/bin/bash
# shellcheck source=tests/check.sh
source "$SOURCE_DIR/tests/check.sh"

run 0 tenpenny table --colors 3 --json
same "$(cat out)" '{"colors":3,"model":"toss","overall":"5/4","worst":2,"patterns":[{"pattern":[2,0,0],"layouts":1,"expected":"0","worst":0},{"pattern":[1,1,0],"layouts":3,"expected":"5/3","worst":2}]}'
run 0 tenpenny table --colors 4 --json
json .overall 17/6
run 0 tenpenny table --colors 4 --model even --json
json '[has("overall"), .patterns[3].expected]' '[false,"65/18"]'
run 0 tenpenny table --colors 4 --model minimax --json
json .overall 4

run 0 tenpenny table
has out "The mean over all 5120 tosses is 4929/1024 (4.813)"
has out "Dearest under toss: 2-2-2-2-1"
fits_80_columns

decimal='.overall | split("/") | map(tonumber) | .[0] / .[1] * 1e6 | round'
run 0 tenpenny table --colors 6 --json
json "$decimal" 7238887
TUPPENCE_THREADS=1 run 0 tenpenny table --colors 7 --json
json "$decimal" 10131009
mv out one_thread
TUPPENCE_THREADS=3 run 0 tenpenny table --colors 7 --json
cmp out one_thread

run 2 tenpenny table --colors 9
has err "from 3 to 8"
run 2 tenpenny table --colors 7 --model even
has err "up to 6 colours"
run 2 tenpenny table --colors 8 --model minimax
