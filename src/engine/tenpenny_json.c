// What Tenpenny's solvers find.
#include "engine/json.h"

#include "base/fraction.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/strategy/solver.h"

#include <stdio.h>

static void add_value(tp_json *json, const tp_position *position, tp_model model,
                      const char *expected, int worst) {
  tp_json_int(json, "colors", position->colors);
  tp_json_string(json, "model", tp_model_name(model));
  tp_json_string(json, "expected", expected);
  tp_json_int(json, "worst", worst);
}

void tp_json_value(tp_json *json, const tp_position *position, tp_model model, const char *expected,
                   int worst) {
  add_value(json, position, model, expected, worst);
  tp_json_colors(json, "rule", tp_rule_apply(position).colors);
}

void tp_json_analysis(tp_json *json, const tp_position *position, tp_model model,
                      const tp_analysis *analysis, const tp_card_working *card) {
  add_value(json, position, model, analysis->expected.text, analysis->worst);
  tp_json_object(json, "missing");
  for (int i = 0; i < analysis->candidate_count; i++)
    tp_json_string(json, tp_name_pair(analysis->candidates[i].coin).text,
                   analysis->candidates[i].chance.text);
  tp_json_end_object(json);
  tp_json_object(json, "moves");
  for (const tp_turn *turn = analysis->turns; turn < analysis->turns + analysis->turn_count; turn++)
    tp_json_string(json, tp_name_color(turn->color).text, turn->expected.text);
  tp_json_end_object(json);
  tp_json_colors(json, "best", tp_best_colors(analysis));
  tp_json_colors(json, "rule", tp_rule_apply(position).colors);
  if (tp_has_card(position, model)) tp_json_colors(json, "card", card->colors);
}

void tp_json_table(tp_json *json, const tp_pattern_table *table) {
  tp_json_int(json, "colors", table->colors);
  tp_json_string(json, "model", tp_model_name(table->model));
  if (table->model == TP_MODEL_TOSS) tp_json_ratio(json, "overall", table->mean);
  if (table->model == TP_MODEL_MINIMAX)
    tp_json_ratio(json, "overall", table->rows[table->dearest].expected);
  tp_json_int(json, "worst", table->worst);
  tp_json_array(json, "patterns");
  for (const tp_pattern_row *row = table->rows; row < table->rows + table->count; row++) {
    tp_json_object(json, NULL);
    tp_json_pattern(json, "pattern", &row->pattern);
    tp_json_int(json, "layouts", row->layouts);
    tp_json_ratio(json, "expected", row->expected);
    tp_json_int(json, "worst", row->worst);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
}

static void add_turn(tp_json *json, const tp_position *position, const tp_turn *turn) {
  tp_json_object(json, NULL);
  tp_json_string(json, "color", tp_name_color(turn->color).text);
  tp_json_bool(json, "best", turn->best);
  tp_json_string(json, "expected", turn->expected.text);
  tp_json_array(json, "outcomes");
  for (int i = 0; i < turn->outcome_count; i++) {
    const tp_outcome *outcome = &turn->outcomes[i];
    tp_position after = tp_position_after(position, turn->color, outcome->under);
    tp_json_object(json, NULL);
    tp_json_string(json, "under", tp_name_color(outcome->under).text);
    tp_json_string(json, "chance", outcome->chance.text);
    tp_json_string(json, "expected", outcome->expected.text);
    tp_json_bool(json, "proven", tp_fraction_is_zero(&outcome->expected));
    tp_json_string(json, "position", tp_name_position(&after).text);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
  tp_json_end_object(json);
}

void tp_json_tenpenny_hint(tp_json *json, const tp_position *position, tp_model model,
                           const tp_tenpenny_hint *hint) {
  char guess[16];
  snprintf(guess, sizeof guess, "guess %s", tp_name_pair(hint->deduction.candidates[0]).text);
  if (hint->coin)
    tp_json_int(json, "move", hint->coin);
  else
    tp_json_string(json, "move", guess);
  tp_json_string(json, "reason", tp_turn_reason_names[hint->reason]);
  tp_json_colors(json, "colors", hint->colors);
  tp_json_colors(json, "instead_of", hint->instead_of);
  tp_json_board(json, position);
  tp_json_string(json, "model", tp_model_name(model));
  tp_json_string(json, "expected", hint->analysis.expected.text);
  tp_json_array(json, "turns");
  for (int i = 0; i < hint->analysis.turn_count; i++)
    add_turn(json, position, &hint->analysis.turns[i]);
  tp_json_end_array(json);
  if (hint->card.coin) tp_json_card_advice(json, position, &hint->card);
}
