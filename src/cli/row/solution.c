#include "cli/row/row.h"

#include "base/amount.h"
#include "cli/output.h"
#include "engine/json.h"
#include "row/solve.h"

#include <stdio.h>
#include <string.h>

enum { MOST_BEST_SHOWN = 100, LONGEST_TABLED_GAME = 100 };

// Lists may hold millions of numbers, so they go straight out, without printf.
static void put(const char *text) {
  for (; *text; text++)
    putc_unlocked(*text, stdout);
}

static void put_number(const char *before, int64_t units, int decimals) {
  put(before);
  put(tp_amount_of(units, decimals).text);
}

static void put_places(const char *before, const size_t *places, size_t count) {
  for (size_t i = 0; i < count; i++)
    put_number(i ? "," : before, (int64_t)places[i], 0);
}

tp_status cli_print_row_json(const tp_solved_game *result, unsigned flags, bool batch,
                             tp_fault *fault) {
  tp_json json = cli_begin_json();
  tp_json_row_solution(&json, result, flags);
  if (batch) tp_json_int(&json, "input_line", (int64_t)result->line);
  return cli_print_json(&json, fault);
}

void cli_print_row_brief(const tp_solved_game *result) {
  const tp_row_solution *solution = &result->solution;
  int decimals = result->coins.decimals;
  put_number("margin ", solution->margin, decimals);
  put_number(" first ", solution->first, decimals);
  put_number(" second ", solution->second, decimals);
  put_places(" best ", solution->best, solution->best_count);
  for (size_t i = 0; i < solution->move_count; i++) {
    put_number(i ? "," : " moves ", (int64_t)solution->moves[i].place, 0);
    put_number(":", solution->moves[i].margin, decimals);
  }
  if (solution->line) put_places(" line ", solution->line, result->coins.count);
  put_number(" (input line ", (int64_t)result->line, 0);
  put(")\n");
}

static void put_wrapped(const char *word, size_t *column) {
  size_t width = 1 + strlen(word);
  if (*column + width >= CLI_COLUMNS) {
    put("\n ");
    *column = 1;
  }
  put(" ");
  put(word);
  *column += width;
}

// A run of three or more neighbours is shown by its ends, as 4-9.
static void print_best_openings(const tp_row_solution *solution) {
  const size_t *best = solution->best;
  size_t count = solution->best_count;
  size_t column = (size_t)printf(count > 1 ? "Best first moves: places" : "Best first move: place");
  for (size_t i = 0, last, shown = 0; i < count; i = last + 1) {
    if (shown++ == MOST_BEST_SHOWN) {
      printf("\n  and so on, %zu in all. --json lists every one.", count);
      break;
    }
    for (last = i; last + 1 < count && best[last + 1] == best[last] + 1;)
      last++;
    if (last == i + 1) last = i;
    char word[48];
    const char *mark = last + 1 < count ? "," : ".";
    if (last > i)
      snprintf(word, sizeof word, "%zu-%zu%s", best[i], best[last], mark);
    else
      snprintf(word, sizeof word, "%zu%s", best[i], mark);
    put_wrapped(word, &column);
  }
  put("\n");
}

static void print_best(const tp_solved_game *result, bool loop) {
  const tp_row_solution *solution = &result->solution;
  if (loop || result->coins.count == 1)
    print_best_openings(solution);
  else if (solution->best_count == 2)
    printf("Best first moves: either end (places 1 and %zu).\n", solution->best[1]);
  else
    printf("Best first move: the %s end (place %zu).\n", solution->best[0] == 1 ? "left" : "right",
           solution->best[0]);
}

static void print_verdict(const tp_solved_game *result, bool loop, bool greedy) {
  const tp_row_solution *solution = &result->solution;
  int decimals = result->coins.decimals;
  size_t count = result->coins.count;
  tp_amount lead = tp_amount_of((int64_t)tp_magnitude(solution->margin), decimals);
  const char *outcome = solution->margin > 0   ? "the first player wins by "
                        : solution->margin < 0 ? "the second player wins by "
                                               : "it is a draw";
  cli_say("A %s of %zu coin%s: with %s %s%s.", loop ? "loop" : "row", count, count == 1 ? "" : "s",
          greedy ? "best play against a greedy second player," : "perfect play", outcome,
          solution->margin ? lead.text : "");
  cli_say(
      "First player %s, second player %s, margin %s.", tp_amount_of(solution->first, decimals).text,
      tp_amount_of(solution->second, decimals).text, tp_amount_of(solution->margin, decimals).text);
}

static void print_parity(const tp_solved_game *result) {
  tp_amount parity = tp_amount_of(result->solution.parity, result->coins.decimals);
  if (result->coins.count % 2 == 0)
    cli_say("The parity strategy (taking only the odd places, or only the even) would have "
            "secured a margin of %s.",
            parity.text);
  else if (result->coins.count > 1)
    cli_say("With an odd count, the parity strategy (taking only the odd places, or only the even) "
            "is the second player's: it holds the first to a margin of at most %s.",
            parity.text);
}

static void print_moves(const tp_solved_game *result, bool greedy) {
  const tp_row_solution *solution = &result->solution;
  printf("\nThe margin after each first move, with %s play from there:\n",
         greedy ? "best" : "perfect");
  for (size_t i = 0; i < solution->move_count; i++) {
    const tp_row_move *move = &solution->moves[i];
    put_number("  place ", (int64_t)move->place, 0);
    put_number(": ", move->margin, result->coins.decimals);
    put(move->margin == solution->margin ? " (best)\n" : "\n");
  }
}

static void print_line(const tp_solved_game *result, bool greedy) {
  const char *title = greedy ? "One best game" : "One perfect game";
  const tp_coins *coins = &result->coins;
  const size_t *line = result->solution.line;
  if (coins->count > LONGEST_TABLED_GAME) {
    printf("\n%s, as the places taken in turn:\n", title);
    size_t column = (size_t)printf(" ");
    for (size_t i = 0; i < coins->count; i++)
      put_wrapped(tp_amount_of((int64_t)line[i], 0).text, &column);
    put("\n");
    return;
  }
  printf("\n%s:\n  Move  Player  Place  %10s  %10s\n", title, "Coin", "Total");
  int64_t totals[2] = {0};
  for (size_t i = 0; i < coins->count; i++) {
    int64_t coin = coins->values[line[i] - 1];
    totals[i % 2] += coin;
    printf("  %4zu  %-6s  %5zu  %10s  %10s\n", i + 1, i % 2 ? "second" : "first", line[i],
           tp_amount_of(coin, coins->decimals).text,
           tp_amount_of(totals[i % 2], coins->decimals).text);
  }
}

void cli_print_row_text(const tp_solved_game *result, unsigned flags) {
  bool loop = flags & TP_ROW_LOOP, greedy = flags & TP_ROW_GREEDY;
  print_verdict(result, loop, greedy);
  print_best(result, loop);
  if (!greedy) print_parity(result);
  if (result->solution.moves) print_moves(result, greedy);
  if (result->solution.line) print_line(result, greedy);
}
