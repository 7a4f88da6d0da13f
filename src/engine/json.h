// The one serializer of each kind of result, for replies and for the command's --json alike. Each
// adds keys to an object that is open. Their keys are a promise to users: add, never change.
#ifndef TP_ENGINE_JSON_H
#define TP_ENGINE_JSON_H

#include "base/json.h"
#include "match/hint.h"
#include "match/match.h"
#include "row/stream.h"
#include "tenpenny/explain/score.h"
#include "tenpenny/strategy/strategy.h"
#include "tenpenny/strategy/table.h"

// error_json.c: a fault, or a note.
void tp_json_fault(tp_json *json, const tp_fault *fault);

// row_solution_json.c. The flags are those that the game was solved with.
void tp_json_row_solution(tp_json *json, const tp_solved_game *result, unsigned flags);
void tp_json_amounts(tp_json *json, const char *key, const int64_t amounts[], int count,
                     int decimals);
void tp_json_fusion_step(tp_json *json, const tp_fusion_step *step, int decimals);
void tp_json_valley_reading(tp_json *json, const tp_hand_row *valley, int decimals);

// row_json.c
void tp_json_row_view(tp_json *json, const tp_game_view *view);
tp_row_grade tp_json_row_grade(tp_json *json,
                               const tp_game_view *view); // also returns what it wrote
void tp_json_row_hint(tp_json *json, const tp_row_game_setup *row, const tp_row_hint *hint);
// Coins that nobody has played yet, with their parity sums and their hint.
tp_status tp_json_row_opening(tp_json *json, const tp_row_game_setup *row, tp_fault *fault);

// tenpenny_json.c. Without an analysis' moves and chances, tp_json_value is what is left.
void tp_json_value(tp_json *json, const tp_position *position, tp_model model, const char *expected,
                   int worst);
void tp_json_analysis(tp_json *json, const tp_position *position, tp_model model,
                      const tp_analysis *analysis);
void tp_json_table(tp_json *json, const tp_pattern_table *table);
void tp_json_tenpenny_hint(tp_json *json, const tp_position *position, tp_model model,
                           const tp_tenpenny_hint *hint);

// board_json.c
void tp_json_pairs(tp_json *json, const char *key, const tp_pair coins[], int count);
void tp_json_coin_set(tp_json *json, int colors);
void tp_json_board(tp_json *json, const tp_position *position); // adds the one key "board"
void tp_json_tenpenny_view(tp_json *json, const tp_game_view *view);

// explain_json.c. The first two each add one key: "witness", and "rule".
void tp_json_witness(tp_json *json, const tp_witness *witness);
void tp_json_rule_working(tp_json *json, const tp_rule_working *working);
void tp_json_guess_rule(tp_json *json, const tp_guess_rule *rule); // "name" and "rule"
void tp_json_rule_cost(tp_json *json, const tp_rule_cost *cost);   // "expected" and "loss"
void tp_json_rule_score(tp_json *json, const tp_guess_rule *rule, const tp_pattern_table *best,
                        const tp_rule_score *score);
void tp_json_coin_standing(tp_json *json, const tp_position *position, tp_pair coin);

// strategy_json.c
void tp_json_strategy(tp_json *json, const tp_strategy *strategy);

// match_json.c
extern const char *const tp_result_names[TP_WRONG + 1];
void tp_json_record(tp_json *json, const tp_match *match);
void tp_json_match(tp_json *json, const tp_match *match);
void tp_json_review(tp_json *json, const tp_game_view *view, tp_model model,
                    const tp_review *review);

#endif
