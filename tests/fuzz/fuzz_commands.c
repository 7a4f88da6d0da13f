// Any lines typed at either game, or at the coach, leave a game that can be saved and opened.
// The first byte picks the game.
#include "fuzz.h"

#include "cli/play/coach.h"
#include "cli/play/sitting.h"
#include "cli/play/typing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static tp_solver *solver;
  if (!solver) assert(tp_solver_new(NULL, &solver, NULL) == TP_OK);
  if (size == 0) return 0;
  unsigned choice = data[0];
  tp_game_setup setup = {
      .game = choice & 1 ? TP_GAME_TENPENNY : TP_GAME_ROW,
      .seed = choice,
      .row = {.set = TP_US_COINS,
              .count = 1 + (int)(choice >> 4),
              .loop = choice & 4,
              .opponent = (tp_opponent)(choice % 5)},
      .tenpenny = {.constructor = choice & 4 ? TP_CONSTRUCTOR_MINIMAX : TP_CONSTRUCTOR_TOSS,
                   .layout.colors = 5}};
  cli_sitting sitting = {.solver = solver};
  cli_coach coach = {.solver = solver};
  tp_fault fault;
  assert(tp_match_deal(&setup, &sitting.match, &fault) == TP_OK);

  for (size_t at = 1, length; at < size; at += length + 1) {
    const char *start = (const char *)data + at, *end = memchr(start, '\n', size - at);
    size_t kept = length = end ? (size_t)(end - start) : size - at;
    cli_line line = {""};
    start = tp_trim(start, &kept);
    if (kept < sizeof line.text) memcpy(line.text, start, kept);
    if (choice & 2)
      assert(cli_coach_obey(&coach, line.text, &fault) == TP_OK);
    else if (cli_parse_entry(line.text).verb != CLI_SAVE) // it would write any file
      assert(cli_sitting_obey(&sitting, line.text, &fault) == TP_OK);
  }
  char record[TP_RECORD_SIZE];
  tp_match *opened;
  tp_match_record(&sitting.match, record);
  assert(tp_match_open(record, strlen(record), &opened, NULL) == TP_OK);
  tp_match_free(opened);
  return 0;
}
