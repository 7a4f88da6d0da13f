// Setting puzzles, and judging answers to them.
#include "match/puzzle.h"
#include "engine/json.h"
#include "engine/request.h"
#include "tenpenny/read/parse.h"
#include "tenpenny/rules/position.h"

static tp_status set_puzzle(tp_request *request) {
  tp_key_require(request, "game");
  tp_key_require(request, "number");
  tp_game game = (tp_game)tp_key_choice(request, "game", tp_game_names, TP_COUNT(tp_game_names));
  int level = tp_key_count(request, "level", 1);
  uint64_t number = tp_key_number(request, "number", 0);
  const tp_coin_set *set = tp_key_coin_set(request, "coins");
  if (!set) tp_key_refuse(request, "coins", "must be a set of real coins");
  const char *answer = tp_key_text(request, "answer", NULL);
  TP_TRY(tp_keys_check(request));

  tp_json *json = request->json;
  tp_puzzle puzzle;
  TP_TRY(tp_puzzle_new(game, level, number, set, &puzzle, request->fault));
  tp_json_string(json, "game", tp_game_names[game]);
  if (game == TP_GAME_ROW) {
    TP_TRY(tp_json_row_opening(json, &puzzle.row, request->fault));
    tp_json_int(json, "solution", puzzle.place);
  } else {
    tp_json_board(json, &puzzle.position);
    tp_json_string(json, "solution", tp_name_pair(puzzle.missing).text);
  }
  if (!answer) return TP_OK;
  bool right;
  TP_TRY(tp_puzzle_judge(&puzzle, answer, &right, request->fault));
  tp_json_bool(json, "right", right);
  if (game == TP_GAME_ROW) return TP_OK;
  tp_pair coin;
  TP_TRY(tp_pair_parse(answer, puzzle.position.colors, &coin, request->fault));
  tp_json_object(json, "why");
  tp_json_coin_standing(json, &puzzle.position, coin);
  tp_json_end_object(json);
  return TP_OK;
}

const tp_request_kind tp_puzzle_requests[] = {{"puzzle", set_puzzle}, {0}};
