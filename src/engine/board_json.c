// Tenpenny's coins as they lie, and what follows from them.
#include "engine/json.h"

#include "tenpenny/rules/position.h"

void tp_json_pairs(tp_json *json, const char *key, const tp_pair coins[], int count) {
  tp_json_array(json, key);
  for (int i = 0; i < count; i++)
    tp_json_string(json, NULL, tp_name_pair(coins[i]).text);
  tp_json_end_array(json);
}

void tp_json_coin_set(tp_json *json, int colors) {
  tp_json_colors(json, "colors", (1U << colors) - 1);
  tp_json_array(json, "pairs");
  for (int low = 0; low < colors; low++)
    for (int high = low + 1; high < colors; high++)
      tp_json_string(json, NULL, tp_name_pair((tp_pair){low, high}).text);
  tp_json_end_array(json);
  tp_json_int(json, "on_table", tp_pair_count(colors) - 1);
}

static void add_coins(tp_json *json, const char *key, const tp_position *position) {
  tp_json_array(json, key);
  for (int i = 0; i < position->count; i++) {
    tp_json_object(json, NULL);
    tp_json_string(json, "top", tp_name_color(position->top[i]).text);
    if (position->under[i] != TP_UNSEEN)
      tp_json_string(json, "under", tp_name_color(position->under[i]).text);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
}

static void add_witness(tp_json *json, const tp_witness *witness) {
  tp_json_object(json, "witness");
  tp_json_colors(json, "colors", witness->colors);
  tp_json_bits(json, "coins", witness->showing);
  tp_json_pairs(json, "unseen", witness->unseen, witness->count);
  tp_json_end_object(json);
}

static void add_rule_working(tp_json *json, const tp_rule_working *working) {
  tp_json_object(json, "rule");
  tp_json_array(json, "tallies");
  for (int color = 0; color < TP_MAX_COLORS; color++) {
    const tp_rule_tally *tally = &working->tallies[color];
    if (tally->suspects == 0) continue;
    tp_json_object(json, NULL);
    tp_json_string(json, "color", tp_name_color(color).text);
    tp_json_int(json, "suspects", tally->suspects);
    tp_json_int(json, "unturned", tally->unturned);
    tp_json_int(json, "count", tally->count);
    tp_json_colors(json, "unshown", tally->unshown);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
  tp_json_array(json, "left");
  for (int line = 0; line <= TP_RULE_LINES; line++)
    tp_json_colors(json, NULL, working->left[line]);
  tp_json_end_array(json);
  tp_json_colors(json, "colors", working->colors);
  tp_json_int(json, "line", working->line);
  tp_json_end_object(json);
}

void tp_json_coin_standing(tp_json *json, const tp_position *position, tp_pair coin) {
  static const char *const statuses[] = {[TP_COIN_MISSING] = "missing",
                                         [TP_COIN_SUSPECT] = "suspect",
                                         [TP_COIN_SEEN] = "seen",
                                         [TP_COIN_RULED_OUT] = "ruled-out"};
  tp_coin_standing standing = tp_standing_of(position, coin);
  tp_json_string(json, "coin", tp_name_pair(coin).text);
  tp_json_string(json, "status", statuses[standing.status]);
  if (standing.status == TP_COIN_SEEN) tp_json_int(json, "at", standing.at);
  if (standing.status == TP_COIN_RULED_OUT) add_witness(json, &standing.witness);
}

void tp_json_board(tp_json *json, const tp_position *position) {
  tp_json_object(json, "board");
  tp_json_string(json, "position", tp_name_position(position).text);
  tp_json_object(json, "set");
  tp_json_coin_set(json, position->colors);
  tp_json_end_object(json);
  add_coins(json, "coins", position);
  tp_json_array(json, "seen");
  for (int i = 0; i < position->count; i++)
    if (position->under[i] != TP_UNSEEN)
      tp_json_string(json, NULL,
                     tp_name_pair(tp_pair_of(position->top[i], position->under[i])).text);
  tp_json_end_array(json);

  tp_deduction deduction;
  tp_deduce(position, &deduction);
  tp_json_pairs(json, "ruled_out", deduction.ruled_out, deduction.ruled_out_count);
  tp_json_pairs(json, "candidates", deduction.candidates, deduction.candidate_count);
  tp_json_bool(json, "proven", deduction.candidate_count == 1);
  tp_json_colors(json, "tight", deduction.tight);
  tp_json_int(json, "showing", deduction.showing);
  tp_witness witness = tp_witness_for_all(position);
  add_witness(json, &witness);
  tp_rule_working working = tp_rule_apply(position);
  add_rule_working(json, &working);
  tp_json_end_object(json);
}

void tp_json_tenpenny_view(tp_json *json, const tp_game_view *view) {
  const tp_tenpenny_setup *setup = &view->setup.tenpenny;
  const tp_tenpenny_view *game = &view->tenpenny;
  tp_json_object(json, "setup");
  tp_json_int(json, "colors", setup->layout.colors);
  tp_json_string(json, "dealer", tp_constructor_names[setup->constructor]);
  tp_json_bool(json, "computer_guesses", setup->computer_guesses);
  tp_json_end_object(json);
  tp_json_board(json, &game->position);
  tp_json_ints(json, "turned", game->turned, view->move_count);
  tp_json_bits(json, "legal", view->over ? 0 : tp_coins_showing(&game->position, ~0U));
  tp_json_string(json, "model", tp_model_name(game->model));
  tp_json_bool(json, "safe_mixture", tp_plays_safe_mixture(&view->setup));
  if (!view->over) return;
  tp_json_object(json, "end");
  tp_json_string(json, "result", tp_result_names[game->result]);
  tp_json_string(json, "guess", tp_name_pair(game->guess).text);
  tp_json_string(json, "missing", tp_name_pair(game->missing).text);
  add_coins(json, "layout", &setup->layout);
  tp_json_end_object(json);
}
