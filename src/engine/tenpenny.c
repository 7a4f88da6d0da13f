// Solving Tenpenny, and coaching it.
#include "base/fraction.h"
#include "engine/json.h"
#include "engine/request.h"
#include "match/tenpenny/coach.h"
#include "tenpenny/read/parse.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/strategy/solver.h"

#include <string.h>

tp_model tp_key_model(tp_request *request, tp_model otherwise) {
  if (!tp_key_given(request, "model")) return otherwise;
  return (tp_model)tp_key_choice(request, "model", tp_model_names, TP_COUNT(tp_model_names));
}

static tp_model key_toss_or_even(tp_request *request) {
  return (tp_model)tp_key_choice(request, "model", tp_model_names, TP_MODEL_EVEN + 1);
}

tp_status tp_request_position(tp_request *request, tp_position *position) {
  const char *text = tp_key_needed_text(request, "position");
  TP_TRY(tp_keys_check(request));
  tp_fault note;
  TP_TRY(tp_position_read(text, strlen(text), position, &note, request->fault));
  if (note.code) tp_request_note(request, &note);
  return TP_OK;
}

static tp_status solve(tp_request *request) {
  tp_model model = tp_key_model(request, TP_MODEL_TOSS);
  tp_position position;
  tp_analysis analysis;
  TP_TRY(tp_request_position(request, &position));
  TP_TRY(tp_analyze(request->solver, &position, model, &analysis, request->fault));
  tp_card_working card;
  TP_TRY(tp_card_consult(request->solver, &position, model, &card, request->fault));
  tp_json_analysis(request->json, &position, model, &analysis, &card);
  return TP_OK;
}

static tp_status read_card(tp_request *request, tp_card *card) {
  tp_position tops;
  TP_TRY(tp_request_position(request, &tops));
  return tp_card_new(request->solver, &tops, card, request->fault);
}

static tp_status give_card(tp_request *request) {
  tp_card card;
  tp_card_figures figures;
  TP_TRY(read_card(request, &card));
  TP_TRY(tp_card_figure(request->solver, &card, &figures, request->fault));
  tp_json_card(request->json, &card, &figures);
  return TP_OK;
}

static tp_status try_card(tp_request *request) {
  enum { MOST_DEALS = 10000 };
  tp_random random = tp_random_new(tp_key_number(request, "seed", 0), TP_STREAM_DEAL);
  int deals = tp_key_count(request, "deals", 1), counts[TP_MAX_PAIRS] = {0}, total = 0;
  if (deals < 1 || deals > MOST_DEALS) tp_key_refuse(request, "deals", "must be from 1 to 10000");
  tp_card card;
  TP_TRY(read_card(request, &card));
  for (int deal = 0; deal < deals; deal++) {
    int turns = tp_card_play(&card, &random);
    counts[turns]++;
    total += turns;
  }
  tp_json_ints(request->json, "counts", counts, card.tops.count + 1);
  tp_json_string(request->json, "mean", tp_fraction_of(total, (uint64_t)deals).text);
  return TP_OK;
}

static tp_status strategy(tp_request *request) {
  tp_model model = tp_key_model(request, TP_MODEL_TOSS);
  tp_position position;
  tp_strategy best;
  TP_TRY(tp_request_position(request, &position));
  TP_TRY(tp_strategy_new(request->solver, &position, model, &best, request->fault));
  tp_json_strategy(request->json, &best);
  tp_strategy_free(&best);
  return TP_OK;
}

static tp_status table(tp_request *request) {
  int colors = tp_key_count(request, "colors", TP_USUAL_COLORS);
  tp_model model = key_toss_or_even(request);
  TP_TRY(tp_keys_check(request));
  tp_pattern_table patterns;
  tp_status status =
      tp_pattern_table_solve(colors, model, request->control, &patterns, request->fault);
  if (status == TP_OK) tp_json_table(request->json, &patterns);
  tp_pattern_table_free(&patterns);
  return status;
}

static tp_status rule(tp_request *request) {
  static const char *const lines[] = {"3", "2"};
  const tp_guess_rule *chosen =
      &tp_guess_rules[tp_key_choice(request, "lines", lines, TP_COUNT(lines)) ? TP_TWO_LINES
                                                                              : TP_THREE_LINES];
  int colors = tp_key_count(request, "colors", TP_USUAL_COLORS);
  tp_model model = key_toss_or_even(request);
  TP_TRY(tp_keys_check(request));
  TP_TRY(tp_model_check(model, colors, request->fault));
  tp_pattern_table best;
  tp_rule_score score = {0};
  tp_status status = tp_pattern_table_solve(colors, model, request->control, &best, request->fault);
  if (status == TP_OK)
    status = tp_score_rule(chosen, &best, request->solver, &score, request->fault);
  if (status == TP_OK) tp_json_rule_score(request->json, chosen, &best, &score);
  tp_rule_score_free(&score);
  tp_pattern_table_free(&best);
  return status;
}

static tp_status resume_coach(tp_request *request, tp_coach *game) {
  int undone = tp_key_count(request, "undone", 0);
  const tp_field *history = tp_key_list(request, "history");
  size_t count = tp_item_count(history);
  if (count == 0) tp_key_refuse(request, "history", "must hold the tops");
  if ((size_t)undone >= count) tp_key_refuse(request, "undone", "must leave the tops standing");
  TP_TRY(tp_keys_check(request));
  for (const char *item = history ? history->value : ""; count-- > 0; item = tp_next_item(item))
    TP_TRY(tp_coach_add(game, item, request->fault));
  game->known -= undone;
  return TP_OK;
}

static tp_status reply_as_coach(tp_request *request, const tp_coach *game, tp_model model) {
  tp_tenpenny_hint hint;
  const tp_position *position = tp_coach_position(game);
  TP_TRY(tp_tenpenny_advise(request->solver, position, model, &hint, request->fault));
  tp_json_array(request->json, "history");
  for (int i = 0; i < game->stored; i++)
    tp_json_string(request->json, NULL, tp_name_position(&game->history[i]).text);
  tp_json_end_array(request->json);
  tp_json_int(request->json, "undone", game->stored - game->known);
  tp_json_bool(request->json, "can_undo", game->known > 1);
  tp_json_bool(request->json, "can_redo", game->known < game->stored);
  tp_json_tenpenny_hint(request->json, position, model, &hint);
  return TP_OK;
}

static tp_status coach(tp_request *request) {
  enum { STAY, UNDO, REDO };
  static const char *const steps[] = {[STAY] = "stay", [UNDO] = "undo", [REDO] = "redo"};
  int step = tp_key_choice(request, "step", steps, TP_COUNT(steps));
  const char *found = tp_key_text(request, "found", NULL);
  tp_model model = key_toss_or_even(request);
  tp_coach game = {.known = 0};
  tp_fault *fault = request->fault;
  TP_TRY(resume_coach(request, &game));
  if (step != STAY) TP_TRY((step == UNDO ? tp_coach_undo : tp_coach_redo)(&game, fault));
  if (found) {
    tp_tenpenny_hint hint;
    TP_TRY(tp_tenpenny_advise(request->solver, tp_coach_position(&game), model, &hint, fault));
    TP_TRY(tp_coach_find(&game, found, hint.coin, fault));
  }
  return reply_as_coach(request, &game, model);
}

static tp_status correct(tp_request *request) {
  const char *meant = tp_key_needed_text(request, "meant");
  tp_model model = key_toss_or_even(request);
  tp_coach game = {.known = 0};
  uint32_t dropped;
  TP_TRY(resume_coach(request, &game));
  TP_TRY(tp_coach_correct(&game, meant, &dropped, request->fault));
  tp_json_bits(request->json, "dropped", dropped);
  return reply_as_coach(request, &game, model);
}

static tp_status board(tp_request *request) {
  tp_position position;
  TP_TRY(tp_request_position(request, &position));
  tp_json_board(request->json, &position);
  return TP_OK;
}

static tp_status why(tp_request *request) {
  const char *named = tp_key_needed_text(request, "coin");
  tp_position position;
  tp_pair coin;
  TP_TRY(tp_request_position(request, &position));
  TP_TRY(tp_pair_parse(named, position.colors, &coin, request->fault));
  tp_json_coin_standing(request->json, &position, coin);
  return TP_OK;
}

static tp_status coin_set(tp_request *request) {
  int colors = tp_key_count(request, "colors", TP_USUAL_COLORS);
  if (colors < TP_MIN_COLORS || colors > TP_MATCH_MAX_COLORS)
    tp_key_refuse(request, "colors", "must be a number of colours that can be played");
  TP_TRY(tp_keys_check(request));
  tp_json_coin_set(request->json, colors);
  return TP_OK;
}

const tp_request_kind tp_tenpenny_requests[] = {
    {"solve-tenpenny", solve},
    {"strategy", strategy},
    {"card", give_card},
    {"table", table},
    {"rule", rule},
    {"coach", coach},
    {"page/correct", correct},
    {"page/board", board},
    {"page/card-trial", try_card},
    {"page/why", why},
    {"page/coin-set", coin_set},
    {0},
};
