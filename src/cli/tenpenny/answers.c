// tuppence tenpenny answers
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tenpenny/tenpenny.h"
#include "engine/json.h"
#include "tenpenny/rules/position.h"

static void write_pattern(tp_json *json, const answers *all, int row) {
  const tp_pattern_row *toss = &all->tables[TP_MODEL_TOSS].rows[row];
  tp_position opening = tp_pattern_opening(&toss->pattern);
  tp_json_object(json, NULL);
  tp_json_pattern(json, "pattern", &toss->pattern);
  tp_json_string(json, "tops", tp_name_position(&opening).text);
  tp_json_int(json, "tosses", (int64_t)toss->tosses);
  tp_json_int(json, "worst", toss->worst);
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_MINIMAX; model++) {
    tp_json_object(json, tp_model_name(model));
    tp_json_ratio(json, "expected", all->tables[model].rows[row].expected);
    if (model != TP_MODEL_MINIMAX) {
      tp_json_colors(json, "best", all->openings[row].best[model]);
      tp_json_ratio(json, "rule_loss", all->scores[TP_THREE_LINES][model].rows[row].loss);
    }
    tp_json_end_object(json);
  }
  tp_json_end_object(json);
}

static void write_rule(tp_json *json, const char *key, const answers *all, int rule) {
  tp_json_object(json, key);
  tp_json_guess_rule(json, &tp_guess_rules[rule]);
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_EVEN; model++) {
    const tp_rule_score *score = &all->scores[rule][model];
    tp_json_object(json, tp_model_name(model));
    tp_json_rule_cost(json, &score->mean);
    tp_json_ratio(json, "largest_loss", score->rows[score->dearest].loss);
    tp_json_end_object(json);
  }
  tp_json_end_object(json);
}

static void write_giveaways(tp_json *json, const answers *all) {
  const tp_pattern_table *toss = &all->tables[TP_MODEL_TOSS];
  tp_json_object(json, "giveaways");
  tp_json_ratio(json, "chance", all->giveaway_chance);
  tp_json_array(json, "patterns");
  for (int i = 0; i < toss->count; i++)
    if (all->openings[i].given_away) tp_json_pattern(json, NULL, &toss->rows[i].pattern);
  tp_json_end_array(json);
  tp_json_end_object(json);
}

static void write_dearest(tp_json *json, const answers *all, size_t model) {
  const tp_pattern_table *table = &all->tables[model];
  tp_json_object(json, tp_model_name(table->model));
  tp_json_pattern(json, "pattern", &table->rows[table->dearest].pattern);
  tp_json_ratio(json, "expected", table->rows[table->dearest].expected);
  if (table->model == TP_MODEL_MINIMAX) cli_json_mixes(json, all->game.solutions[table->dearest]);
  tp_json_end_object(json);
}

static void write_cards(tp_json *json, const answers *all) {
  const tp_pattern_table *even = &all->tables[TP_MODEL_EVEN];
  tp_json_string(json, "opening", ANSWERS_OPENING);
  tp_json_array(json, "cards");
  for (int row = 0; row < even->count; row++) {
    tp_json_object(json, NULL);
    tp_json_card(json, &all->openings[row].card, &all->openings[row].figures);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
  tp_json_object(json, "two_lines");
  tp_json_object(json, "even");
  tp_json_ratio(json, "expected", all->two_lines);
  tp_json_ratio(json, "loss", all->two_lines_loss);
  tp_json_end_object(json);
  tp_json_end_object(json);
}

static void write_die(tp_json *json, const answers *all) {
  const minimax_solution *solution = all->game.solutions[all->game.dearest];
  tp_json_object(json, "die");
  tp_json_array(json, "layouts");
  for (int i = 0; i < solution->class_count; i++) {
    if (all->die.faces[i] == 0) continue;
    tp_json_object(json, NULL);
    tp_json_string(json, "layout", tp_name_position(&solution->classes[i].layout).text);
    tp_json_string(json, "missing", tp_name_pair(solution->classes[i].missing).text);
    tp_json_int(json, "faces", all->die.faces[i]);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
  tp_json_string(json, "expected", all->die.expected.text);
  tp_json_ratio(json, "loss", all->die_loss);
  tp_json_string(json, "single", all->one_kind.expected.text);
  tp_json_end_object(json);
}

static tp_status print_json(const answers *all, tp_fault *fault) {
  tp_json json = cli_begin_json();
  tp_json_int(&json, "colors", ANSWERS_COLORS);
  tp_json_array(&json, "patterns");
  for (int row = 0; row < all->tables[TP_MODEL_TOSS].count; row++)
    write_pattern(&json, all, row);
  tp_json_end_array(&json);
  tp_json_array(&json, "rules");
  for (int rule = 0; rule <= TP_THREE_LINES; rule++)
    write_rule(&json, NULL, all, rule);
  tp_json_end_array(&json);
  write_rule(&json, "shorter_rule", all, TP_TWO_LINES);
  write_cards(&json, all);
  write_giveaways(&json, all);
  write_die(&json, all);
  tp_json_object(&json, "dearest");
  for (size_t model = 0; model < TP_COUNT(all->tables); model++)
    write_dearest(&json, all, model);
  tp_json_end_object(&json);
  return cli_print_json(&json, fault);
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  tp_control control = cli_progress_begin("Working out the answers");
  answers *all;
  TP_TRY(answers_solve(&control, &all, fault));
  cli_progress_end();
  tp_status status = TP_OK;
  if (cli_has(arguments, "json"))
    status = print_json(all, fault);
  else
    cli_print_answers(all);
  answers_free(all);
  return status;
}

const cli_command cli_tenpenny_answers = {
    .group = "tenpenny",
    .name = "answers",
    .summary = "Answer the inventor's three questions",
    .options = {{"json", NULL, "print one JSON object"}},
    .run = run,
};
