#include "cli/row/row.h"

#include "base/amount.h"
#include "cli/output.h"
#include "row/reason.h"

#include <stdio.h>

// A longer row would bury each step under a page of numbers.
enum { LONGEST_ROW_REPEATED = 20 };

typedef struct {
  char text[sizeof(tp_amount) + 2];
} term;

// For after a plus or a minus.
static term term_of(int64_t value, int decimals) {
  term result;
  snprintf(result.text, sizeof result.text, value < 0 ? "(%s)" : "%s",
           tp_amount_of(value, decimals).text);
  return result;
}

// Brackets go round the peak, if it is not 0, and its neighbours.
static void print_row(const char *label, const tp_hand_row *row, int peak, int decimals) {
  tp_text text = {0};
  for (int i = 0; i < row->count; i++)
    tp_text_printf(&text, " %s%s%s", peak && i == peak - 1 ? "[" : "",
                   tp_amount_of(row->values[i], decimals).text, peak && i == peak + 1 ? "]" : "");
  cli_say("%s%s", label, tp_text_string(&text));
  tp_text_free(&text);
}

static void print_steps(tp_hand_row *row, int decimals) {
  tp_fusion_step step;
  tp_hand_row before = *row;
  for (int number = 1; tp_fuse_next(row, &step); before = *row, number++) {
    if (number == 1)
      cli_say("A peak has a neighbour on each side, and neither is larger. Fuse the three into "
              "one piece, worth left - peak + right: the margin stays the same.\n");
    if (number == 1 || before.count <= LONGEST_ROW_REPEATED)
      print_row(" ", &before, step.index, decimals);
    cli_say("      the peak at place %d: %s - %s + %s = %s", step.index + 1,
            tp_amount_of(step.left, decimals).text, term_of(step.peak, decimals).text,
            term_of(step.right, decimals).text, tp_amount_of(step.piece, decimals).text);
  }
}

tp_valley_reading cli_explain_margin(tp_hand_row *row, int decimals) {
  int coins = row->count;
  print_steps(row, decimals);
  if (row->count < coins) putchar('\n');
  print_row(row->count < coins ? "No peak is left, so this is a valley:"
                               : "There is no peak to fuse, so this is a valley:",
            row, 0, decimals);
  tp_valley_reading reading = tp_read_valley(row);
  tp_text sum = {0};
  for (int i = 1; i < row->count; i++)
    tp_text_printf(&sum, " %c %s", i % 2 ? '-' : '+',
                   term_of(row->values[reading.order[i]], decimals).text);
  tp_amount margin = tp_amount_of(reading.margin, decimals);
  if (row->count == 1)
    cli_say("Its one piece is the margin: %s.", margin.text);
  else
    cli_say("The players take turns at its largest piece, so the margin is %s%s = %s.",
            tp_amount_of(row->values[reading.order[0]], decimals).text, tp_text_string(&sum),
            margin.text);
  tp_text_free(&sum);
  return reading;
}

static void explain_row(const tp_coins *coins) {
  tp_hand_row row = tp_hand_row_of(coins->values, (int)coins->count);
  tp_end take = cli_explain_margin(&row, coins->decimals).take;
  if (take != TP_END_EITHER)
    cli_say("The valley's %s end is the larger, so take the %s coin.", tp_end_names[take],
            tp_end_names[take]);
  else if (coins->count > 1)
    cli_say("Neither end of the valley is larger, so take either coin.");
}

static void print_openings(const tp_solved_game *result) {
  const tp_coins *coins = &result->coins;
  cli_say("A loop is not fused as it lies. Each opening leaves a row, in which the other player "
          "moves first. So an opening is worth its coin, less the margin of that row:\n");
  for (int i = 0; i < (int)coins->count; i++) {
    int64_t rest = tp_weigh_move(coins->values, (int)coins->count, i).rest;
    int64_t margin = coins->values[i] - rest;
    cli_say("  place %d: %s - %s = %s%s", i + 1,
            tp_amount_of(coins->values[i], coins->decimals).text,
            term_of(rest, coins->decimals).text, tp_amount_of(margin, coins->decimals).text,
            margin == result->solution.margin ? " (best)" : "");
  }
}

static void explain_loop(const tp_solved_game *result) {
  const tp_coins *coins = &result->coins;
  int best = (int)result->solution.best[0];
  print_openings(result);
  tp_hand_row row = tp_hand_row_after(coins->values, (int)coins->count, best - 1);
  cli_say("\nHere is the working for place %d, which leaves this row:", best);
  print_row(" ", &row, 0, coins->decimals);
  putchar('\n');
  int64_t rest = cli_explain_margin(&row, coins->decimals).margin;
  cli_say("That is the second player's, so the first player's margin is %s - %s = %s.",
          tp_amount_of(coins->values[best - 1], coins->decimals).text,
          term_of(rest, coins->decimals).text,
          tp_amount_of(result->solution.margin, coins->decimals).text);
}

void cli_print_explanation(const tp_solved_game *result, bool loop) {
  putchar('\n');
  if (loop && result->coins.count > 1)
    explain_loop(result);
  else
    explain_row(&result->coins);
}
