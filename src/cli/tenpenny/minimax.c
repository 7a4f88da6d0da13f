// tuppence tenpenny minimax
#include "prove/minimax/minimax.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tenpenny/tenpenny.h"
#include "tenpenny/read/parse.h"
#include "tenpenny/rules/position.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *skip_separators(const char *text) {
  static const char en_dash[] = "\xE2\x80\x93";
  for (;; text += strlen(en_dash)) {
    text += strspn(text, "-,[]() \t");
    if (strncmp(text, en_dash, strlen(en_dash)) != 0) return text;
  }
}

// Reads "3-2-2-1-1", "[3, 2, 2, 1, 1]" or "32211". Zeros at the end may be left out.
static tp_status read_counts(const char *text, tp_position *opening, tp_fault *fault) {
  *opening = (tp_position){.count = 0};
  int color = 0;
  for (const char *at = skip_separators(text); *at; at = skip_separators(at + 1)) {
    if (!isdigit((unsigned char)*at))
      return TP_REFUSE(fault, FAULT_PATTERN_INVALID,
                       "%s is not a pattern such as 3-2-2-1-1: expected a count at %s",
                       tp_quote_string(text).text, tp_quote_string(at).text);
    for (int i = 0; i < *at - '0'; i++, opening->count++) {
      if (opening->count >= TP_MAX_PAIRS - 1) continue;
      opening->top[opening->count] = color;
      opening->under[opening->count] = TP_UNSEEN;
    }
    color++;
  }
  opening->colors = tp_colors_for(opening->count);
  if (opening->colors == 0)
    return TP_REFUSE(fault, FAULT_PATTERN_INVALID,
                     "the pattern %s counts %d coins, but 3, 4, 5 and 6 colours put 2, 5, 9 and 14 "
                     "on the table",
                     tp_quote_string(text).text, opening->count);
  if (color > opening->colors)
    return TP_REFUSE(fault, FAULT_PATTERN_INVALID,
                     "the pattern %s has %d counts, but its %d coins make a game of %d colours",
                     tp_quote_string(text).text, color, opening->count, opening->colors);
  return tp_position_check(opening, fault);
}

static tp_status read_tops(const cli_arguments *arguments, tp_pattern *tops, tp_fault *fault) {
  tp_text text = {0};
  tp_position opening;
  tp_status status = cli_join_operands(arguments, &text, fault);
  const char *typed = tp_text_string(&text);
  if (status == TP_OK)
    status = isdigit((unsigned char)*skip_separators(typed))
                 ? read_counts(typed, &opening, fault)
                 : tp_position_read(typed, text.length, &opening, NULL, fault);
  tp_text_free(&text);
  TP_TRY(status);
  if (cli_has(arguments, "colors") && opening.colors != tops->colors)
    return TP_REFUSE(fault, FAULT_USAGE, "%d coins make a game of %d colours, but --colors says %d",
                     opening.count, opening.colors, tops->colors);
  tops->colors = opening.colors;
  for (int i = 0; i < opening.count; i++) {
    if (opening.under[i] != TP_UNSEEN)
      return TP_REFUSE(fault, FAULT_USAGE,
                       "coin %d is turned, but minimax takes the tops alone; for a game under way, "
                       "use `tuppence tenpenny solve --model minimax`",
                       i + 1);
    tops->counts[opening.top[i]]++;
  }
  return TP_OK;
}

static tp_pattern pattern_of(const minimax_solution *solution) {
  return cli_pattern_of(solution->colors, solution->pattern);
}

static tp_status print_json(const minimax_game *game, tp_fault *fault) {
  const minimax_solution *dearest = game->solutions[game->dearest];
  tp_pattern pattern = pattern_of(dearest);
  tp_json json = cli_begin_json();
  tp_json_int(&json, "colors", dearest->colors);
  tp_json_string(&json, "model", tp_model_name(TP_MODEL_MINIMAX));
  cli_json_value(&json, &pattern, dearest->value);
  cli_json_mixes(&json, dearest);
  if (game->count > 1) {
    tp_json_array(&json, "patterns");
    for (int i = 0; i < game->count; i++) {
      pattern = pattern_of(game->solutions[i]);
      tp_json_object(&json, NULL);
      cli_json_value(&json, &pattern, game->solutions[i]->value);
      cli_json_mixes(&json, game->solutions[i]);
      tp_json_end_object(&json);
    }
    tp_json_end_array(&json);
  }
  return cli_print_json(&json, fault);
}

static void print_text(const minimax_game *game) {
  const minimax_solution *dearest = game->solutions[game->dearest];
  cli_say("Expected turns with %d colours, when the constructor and the guesser both play their "
          "best (the minimax model):",
          dearest->colors);
  putchar('\n');
  cli_print_values_heading();
  for (int i = 0; i < game->count; i++) {
    tp_pattern pattern = pattern_of(game->solutions[i]);
    cli_print_value(&pattern, game->solutions[i]->value);
  }
  putchar('\n');
  tp_pattern pattern = pattern_of(dearest);
  if (game->count > 1) {
    cli_say("The dearest pattern is %s, so the game's value is %s turns. Its mixes follow; name "
            "any other pattern to see its own.",
            tp_name_pattern(&pattern).text, cli_show_ratio(dearest->value).text);
    putchar('\n');
  }
  cli_print_constructor_mix(dearest);
  putchar('\n');
  cli_print_guesser_mix(dearest);
}

static bool is_stdout(const char *path) {
  return path && strcmp(path, "-") == 0;
}

static tp_status save_certificate(const minimax_game *game, const char *path, tp_fault *fault) {
  tp_text text = {0};
  tp_control control = cli_progress_begin("Writing the certificate");
  tp_status status =
      minimax_write_certificate(game->solutions, game->count, &control, &text, fault);
  if (status == TP_OK && !is_stdout(path))
    status = cli_replace_file(path, text.bytes, text.length, fault);
  cli_progress_end();
  if (status == TP_OK && is_stdout(path)) fputs(text.bytes, stdout);
  tp_text_free(&text);
  return status;
}

static tp_status present(const cli_arguments *arguments, const minimax_game *game,
                         tp_fault *fault) {
  const char *path = cli_value(arguments, "certificate");
  if (path) TP_TRY(save_certificate(game, path, fault));
  if (is_stdout(path)) return TP_OK;
  if (cli_has(arguments, "json")) return print_json(game, fault);
  print_text(game);
  putchar('\n');
  cli_say(path ? "The certificate has the plans in full. `tuppence tenpenny verify` checks it."
               : "--certificate FILE writes the plans in full, as a proof that can be checked.");
  return TP_OK;
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  uint64_t colors = 5;
  TP_TRY(cli_number(arguments, "colors", TP_MIN_COLORS, MINIMAX_MAX_COLORS, &colors, fault));
  const char *path = cli_value(arguments, "certificate");
  if (is_stdout(path) && cli_has(arguments, "json"))
    return TP_REFUSE(fault, FAULT_USAGE, "--json and --certificate - cannot share standard output");
  tp_pattern tops = {.colors = (int)colors};
  bool whole_game = arguments->operand_count == 0;
  if (!whole_game) TP_TRY(read_tops(arguments, &tops, fault));
  if (path && !is_stdout(path)) TP_TRY(cli_check_savable(path, fault));

  minimax_solution *only = NULL;
  minimax_game game = {1, &only, 0};
  tp_control control = cli_progress_begin(whole_game ? "Solving every pattern" : "Solving");
  tp_status status = whole_game ? minimax_solve_game(tops.colors, &control, &game, fault)
                                : minimax_solve(tops.colors, tops.counts, &control, &only, fault);
  cli_progress_end();
  if (status == TP_OK) status = present(arguments, &game, fault);
  if (whole_game) minimax_game_free(&game);
  minimax_free(only);
  return status;
}

const cli_command cli_tenpenny_minimax = {
    .group = "tenpenny",
    .name = "minimax",
    .operands = "[PATTERN | TOPS]",
    .summary = "Find both sides' optimal mixes, with a proof",
    .details = "Give a pattern (3-2-2-1-1) or the tops (RRRGGBOOY) to solve that alone;\n"
               "with neither, it solves every pattern. The limit is 6 colours.\n",
    .options = {{"colors", "K", "the number of colours, from 3 to 6 (default 5)"},
                {"certificate", "FILE", "write a proof for `tenpenny verify` (- prints it)"},
                {"json", NULL, "print one JSON object"}},
    .run = run,
};
