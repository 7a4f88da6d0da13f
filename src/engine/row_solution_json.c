// A solved game of Row, and the fusion that explains it.
#include "engine/json.h"

#include "base/amount.h"
#include "row/solve.h"

static void add_places(tp_json *json, const char *key, const size_t *places, size_t count) {
  tp_json_array(json, key);
  for (size_t i = 0; i < count; i++)
    tp_json_int(json, NULL, (int64_t)places[i]);
  tp_json_end_array(json);
}

void tp_json_decimal_places(tp_json *json, int decimals) {
  if (decimals) tp_json_int(json, "decimal_places", decimals);
}

void tp_json_amounts(tp_json *json, const char *key, const int64_t amounts[], int count,
                     int decimals) {
  tp_json_array(json, key);
  for (int i = 0; i < count; i++)
    tp_json_amount(json, NULL, amounts[i], decimals);
  tp_json_end_array(json);
}

void tp_json_fusion_step(tp_json *json, const tp_fusion_step *step, int decimals) {
  tp_json_int(json, "peak", step->index + 1);
  tp_json_amounts(json, "fused", (int64_t[]){step->left, step->peak, step->right}, 3, decimals);
  tp_json_amount(json, "piece", step->piece, decimals);
}

void tp_json_valley_reading(tp_json *json, const tp_hand_row *valley, int decimals) {
  tp_valley_reading reading = tp_read_valley(valley);
  tp_json_array(json, "order");
  for (int i = 0; i < valley->count; i++)
    tp_json_int(json, NULL, reading.order[i] + 1);
  tp_json_end_array(json);
  tp_json_amounts(json, "shares", reading.shares, 2, decimals);
  tp_json_amount(json, "margin", reading.margin, decimals);
  tp_json_string(json, "take", tp_end_names[reading.take]);
}

static void add_openings(tp_json *json, const tp_coins *coins) {
  tp_json_array(json, "openings");
  for (int i = 0; i < (int)coins->count; i++) {
    tp_weighed_move move = tp_weigh_move(coins->values, (int)coins->count, i);
    tp_json_object(json, NULL);
    tp_json_int(json, "place", i + 1);
    tp_json_amount(json, "coin", move.coin, coins->decimals);
    tp_json_amount(json, "rest", move.rest, coins->decimals);
    tp_json_amount(json, "margin", move.coin - move.rest, coins->decimals);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
}

static void add_explanation(tp_json *json, const tp_solved_game *result, bool loop) {
  const tp_coins *coins = &result->coins;
  int count = (int)coins->count, opening = (int)result->solution.best[0];
  tp_hand_row row = tp_hand_row_of(coins->values, count);
  tp_json_object(json, "explanation");
  if (loop && count > 1) {
    add_openings(json, coins);
    tp_json_int(json, "opening", opening);
    row = tp_hand_row_after(coins->values, count, opening - 1);
  }
  tp_json_amounts(json, "row", row.values, row.count, coins->decimals);
  tp_json_array(json, "steps");
  for (tp_fusion_step step; tp_fuse_next(&row, &step);) {
    tp_json_object(json, NULL);
    tp_json_fusion_step(json, &step, coins->decimals);
    tp_json_amounts(json, "row", row.values, row.count, coins->decimals);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
  tp_json_amounts(json, "valley", row.values, row.count, coins->decimals);
  tp_json_valley_reading(json, &row, coins->decimals);
  tp_json_end_object(json);
}

void tp_json_row_solution(tp_json *json, const tp_solved_game *result, unsigned flags) {
  const tp_row_solution *solution = &result->solution;
  int decimals = result->coins.decimals;
  tp_json_int(json, "coins", (int64_t)result->coins.count);
  tp_json_decimal_places(json, decimals);
  tp_json_bool(json, "loop", flags & TP_ROW_LOOP);
  if (flags & TP_ROW_GREEDY) tp_json_string(json, "against", "greedy");
  tp_json_amount(json, "margin", solution->margin, decimals);
  tp_json_amount(json, "first", solution->first, decimals);
  tp_json_amount(json, "second", solution->second, decimals);
  add_places(json, "best", solution->best, solution->best_count);
  if (solution->moves) {
    tp_json_object(json, "moves");
    for (const tp_row_move *move = solution->moves; move < solution->moves + solution->move_count;
         move++)
      tp_json_amount(json, tp_amount_of((int64_t)move->place, 0).text, move->margin, decimals);
    tp_json_end_object(json);
  }
  if (solution->line) add_places(json, "line", solution->line, result->coins.count);
  if (flags & TP_ROW_EXPLAIN) add_explanation(json, result, flags & TP_ROW_LOOP);
}
