// Whatever is read as coins can be solved, and reads the same when written back plainly.
// Each input is also streamed, with options that its length picks: whole through the fastest
// scanner, and a few bytes at a time through none. Both must say the same.
#include "fuzz.h"

#include "base/amount.h"
#include "row/stream.h"

#include <inttypes.h>

static void check_plain_spelling(const tp_coins *coins) {
  tp_text plain = {0};
  for (size_t i = 0; i < coins->count; i++)
    tp_text_printf(&plain, "%s ", tp_amount_of(coins->values[i], coins->decimals).text);
  tp_coins again;
  assert(tp_coins_parse(plain.bytes, plain.length, NULL, &again, NULL) == TP_OK);
  assert(again.count == coins->count);
  for (size_t i = 0; i < coins->count; i++)
    assert(strcmp(tp_amount_of(coins->values[i], coins->decimals).text,
                  tp_amount_of(again.values[i], again.decimals).text) == 0);
  tp_coins_free(&again);
  tp_text_free(&plain);
}

static tp_status trickle(void *context, char *buffer, size_t capacity, size_t *length,
                         tp_fault *fault) {
  tp_text_source whole = tp_memory_source(context);
  return whole.read(context, buffer, capacity < 7 ? capacity : 7, length, fault);
}

static void write_report(void *said, const tp_fault *report) {
  tp_text_printf(said, "%s %" PRIu64 ":%" PRIu64 " %s\n", tp_fault_names[report->code],
                 report->line, report->column, report->message);
}

static tp_status check_result(void *said, const tp_solved_game *result, tp_fault *fault) {
  (void)fault;
  const tp_row_solution *solution = &result->solution;
  if (result->fault) {
    check_refusal(result->fault);
    write_report(said, result->fault);
  }
  assert(solution->first - solution->second == solution->margin);
  tp_text_printf(said, "%zu %" PRId64 " %" PRId64 "\n", result->coins.count, solution->first,
                 solution->second);
  return TP_OK;
}

static tp_text stream(const uint8_t *data, size_t size, tp_scanner scanner) {
  static const char *const columns[] = {NULL, NULL, NULL, "value", "2"};
  tp_text said = {0};
  tp_memory_text text = {(const char *)data, size};
  tp_text_source source =
      scanner == TP_NO_SCANNER ? (tp_text_source){trickle, &text, size} : tp_memory_source(&text);
  tp_reading reading = {.note = write_report,
                        .context = &said,
                        .count = (tp_count_rule)(size % 3),
                        .column = columns[size % 5],
                        .until_zero = size % 11 == 0,
                        .scanner = scanner};
  tp_game_receiver receiver = {check_result, &said, size % 2};
  tp_fault fault;
  if (tp_solve_games(&source, &reading, size % 7, NULL, &receiver, &fault) != TP_OK) {
    check_refusal(&fault);
    write_report(&said, &fault);
  }
  return said;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  tp_text fast = stream(data, size, TP_FASTEST_SCANNER), slow = stream(data, size, TP_NO_SCANNER);
  assert(strcmp(tp_text_string(&fast), tp_text_string(&slow)) == 0);
  tp_text_free(&fast);
  tp_text_free(&slow);
  tp_coins coins;
  tp_fault fault;
  if (tp_read_coins((const char *)data, size, NULL, &coins, NULL, &fault) != TP_OK) {
    check_refusal(&fault);
    return 0;
  }
  check_plain_spelling(&coins);
  tp_row_solution solution;
  unsigned flags = TP_ROW_MOVES | TP_ROW_LINE | (size % 2 ? TP_ROW_LOOP : 0);
  assert(tp_row_solve(coins.values, coins.count, flags, NULL, &solution, NULL) == TP_OK);
  int64_t margin = 0;
  for (size_t i = 0; i < coins.count; i++)
    margin += (i % 2 ? -1 : 1) * coins.values[solution.line[i] - 1];
  assert(margin == solution.margin);
  tp_row_solution_free(&solution);
  tp_coins_free(&coins);
  return 0;
}
