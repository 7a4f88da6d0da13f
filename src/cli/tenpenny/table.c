// tuppence tenpenny table
#include <inttypes.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tenpenny/tenpenny.h"
#include "engine/json.h"
#include "prove/minimax/minimax.h"
#include "tenpenny/rules/position.h"

static tp_status print_json(const tp_pattern_table *table, tp_fault *fault) {
  tp_json json = cli_begin_json();
  tp_json_table(&json, table);
  return cli_print_json(&json, fault);
}

static void print_row(const tp_pattern_row *row, int pattern_width) {
  int used =
      printf("%-*s  %7" PRIu32 "  %5d  %9.6f  ", pattern_width, tp_name_pattern(&row->pattern).text,
             row->layouts, row->worst, mpq_get_d(row->expected));
  bool fits = used + gmp_snprintf(NULL, 0, "%Qd", row->expected) <= CLI_COLUMNS;
  gmp_printf(fits ? "%Qd\n" : "(too long; --json has it)\n", row->expected);
}

static void print_text(const tp_pattern_table *table) {
  const char *model = tp_model_name(table->model);
  cli_say("Turns to prove the missing coin, with %d colours and best play.", table->colors);
  cli_say("Model: %s (%s)", model, cli_model_meaning(table->model));
  int width = table->colors > 4 ? 2 * table->colors - 1 : 7;
  printf("\n%-*s  layouts  worst   expected  exactly\n", width, "pattern");
  for (int i = 0; i < table->count; i++)
    print_row(&table->rows[i], width);
  putchar('\n');
  const tp_pattern_row *dearest = &table->rows[table->dearest];
  cli_say("Dearest under %s%s: %s, at %s turns.", model,
          table->model == TP_MODEL_MINIMAX ? ", and so the game's value" : "",
          tp_name_pattern(&dearest->pattern).text, cli_show_ratio(dearest->expected).text);
  if (table->model == TP_MODEL_TOSS)
    cli_say("The mean over all %" PRIu64 " tosses is %s turns, and the worst is %d.", table->tosses,
            cli_show_ratio(table->mean).text, table->worst);
  cli_say("A pattern counts the tops of each colour. Its layouts are for one choice of colours. "
          "\"Worst\" is the fewest turns that some strategy never exceeds; the strategy that is "
          "best on average can take more.");
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  uint64_t colors = TP_USUAL_COLORS;
  tp_model model = TP_MODEL_TOSS;
  TP_TRY(cli_number(arguments, "colors", TP_MIN_COLORS, TP_MAX_COLORS, &colors, fault));
  TP_TRY(cli_read_model(arguments, TP_MODEL_MINIMAX, &model, fault));
  tp_control control = cli_progress_begin("Solving every pattern");
  tp_pattern_table table;
  minimax_game game;
  tp_status status = minimax_solve_table((int)colors, model, &control, &table, &game, fault);
  minimax_game_free(&game);
  cli_progress_end();
  if (status == TP_OK && cli_has(arguments, "json"))
    status = print_json(&table, fault);
  else if (status == TP_OK)
    print_text(&table);
  tp_pattern_table_free(&table);
  return status;
}

const cli_command cli_tenpenny_table = {
    .group = "tenpenny",
    .name = "table",
    .summary = "Solve every pattern of tops",
    .details = "The toss model goes up to 8 colours, which needs about 200 MB of memory;\n"
               "even and minimax go up to 6. TUPPENCE_THREADS limits the number of threads.\n",
    .options = {{"colors", "K", "the number of colours, from 3 to 8 (default 5)"},
                CLI_MODEL_OPTION,
                {"json", NULL, "print one JSON object"}},
    .run = run,
};
