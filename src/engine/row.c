// Solving Row.
#include "base/unicode.h"
#include "engine/json.h"
#include "engine/request.h"
#include "row/read/spelling.h"
#include "row/solve.h"
#include "row/stream.h"

#include <stdlib.h>
#include <string.h>

static tp_reading reading_keys(tp_request *request) {
  static const char *const rules[] = {
      [TP_COUNT_DETECT] = "detect", [TP_COUNT_FIRST] = "first", [TP_COUNT_NONE] = "none"};
  return (tp_reading){.note = tp_request_note,
                      .context = request,
                      .count =
                          (tp_count_rule)tp_key_choice(request, "counted", rules, TP_COUNT(rules)),
                      .column = tp_key_text(request, "column", NULL)};
}

static unsigned solving_keys(tp_request *request) {
  unsigned flags = tp_key_flag(request, "loop") ? TP_ROW_LOOP : 0;
  if (tp_key_flag(request, "moves")) flags |= TP_ROW_MOVES;
  if (tp_key_flag(request, "line")) flags |= TP_ROW_LINE;
  if (tp_key_flag(request, "explain")) flags |= TP_ROW_EXPLAIN;
  if (tp_key_choice(request, "against", tp_against_names, TP_COUNT(tp_against_names)))
    flags |= TP_ROW_GREEDY;
  return flags;
}

// Programs send such lists by the million, and the reader has nothing to decide about them. They
// are too short, in coins and in digits, to reach any limit but `most_coins`.
static bool is_plain_list(const tp_field *field, uint64_t most_coins) {
  enum { MOST_ITEMS = 1000000, MOST_DIGITS = 12 };
  if (field->kind != TP_FIELD_LIST || field->items == 0 || field->items > MOST_ITEMS ||
      (most_coins && field->items > most_coins))
    return false;
  const char *item = field->value;
  for (size_t i = 0; i < field->items; i++, item = tp_next_item(item)) {
    const char *digits = item + (*item == '-');
    size_t count = strspn(digits, "0123456789");
    if (count == 0 || count > MOST_DIGITS || digits[count] || (count > 1 && *digits == '0'))
      return false;
  }
  return true;
}

static tp_status read_plain_list(const tp_field *field, tp_coins *coins, tp_fault *fault) {
  *coins = (tp_coins){.values = malloc(field->items * sizeof *coins->values)};
  if (!coins->values) return TP_OUT_OF_MEMORY(fault);
  for (const char *item = field->value; coins->count < field->items; item = tp_next_item(item))
    coins->values[coins->count++] = strtoll(item, NULL, 10);
  return TP_OK;
}

// The reader would skip an item that is blank or a title, and split one of several coins.
static tp_status check_items(const tp_field *field, tp_fault *fault) {
  const char *item = field->value;
  for (size_t i = 0; i < field->items; i++, item = tp_next_item(item)) {
    size_t length = strlen(item);
    if (tp_is_coin(tp_strip((tp_span){item, item + length}, TP_BLANKS))) continue;
    tp_fault_set(fault, TP_BAD_INPUT, FAULT_COIN_UNKNOWN, i + 1, 1,
                 "%s is not one coin, as each item of the list must be",
                 tp_quote(item, length).text);
    tp_blame_text(fault, item, length);
    return TP_BAD_INPUT;
  }
  return TP_OK;
}

// Any other list is read as a coin to a line, so that a fault's line is its place in the list.
static tp_status read_coins(tp_request *request, tp_reading reading, tp_coins *coins,
                            tp_typed_money *money) {
  tp_field *field = tp_key_list(request, "coins");
  if (!field) tp_key_refuse(request, "coins", "must be given");
  TP_TRY(tp_keys_check(request));
  if (!field) return TP_BAD_INPUT;
  if (!money && request->coins.array)
    return request->coins.read(request->coins.array, coins, request->fault);
  if (!money && is_plain_list(field, reading.most_coins))
    return read_plain_list(field, coins, request->fault);
  tp_fault odd_item; // kept for last, as the reader's own faults say more
  tp_status items = TP_OK;
  if (field->kind == TP_FIELD_LIST) {
    items = check_items(field, &odd_item);
    for (size_t i = 0; i < field->length; i++)
      if (!field->value[i]) field->value[i] = '\n';
    reading = (tp_reading){.count = TP_COUNT_NONE, .most_coins = reading.most_coins};
  }
  TP_TRY(tp_read_coins(field->value, field->length, &reading, coins, money, request->fault));
  if (field->kind != TP_FIELD_LIST || (items == TP_OK && coins->count == field->items))
    return TP_OK;
  tp_coins_free(coins);
  if (items != TP_OK) {
    *request->fault = odd_item;
    return items;
  }
  return TP_REFUSE(request->fault, FAULT_COIN_UNKNOWN, "each item of the list must be one coin");
}

const tp_coin_set *tp_key_coin_set(tp_request *request, const char *key) {
  tp_coin_choices choices = tp_list_coin_choices();
  return tp_chosen_coin_set(tp_key_choice(request, key, choices.names, choices.count));
}

static tp_status read_row(tp_request *request, tp_reading reading, tp_row_game_setup *row) {
  tp_coins coins;
  tp_typed_money typed;
  reading.note = tp_request_note;
  reading.context = request;
  TP_TRY(read_coins(request, reading, &coins, &typed));
  tp_status status = tp_row_use_coins(&coins, typed, row, request->fault);
  tp_coins_free(&coins);
  return status;
}

tp_status tp_request_row(tp_request *request, tp_row_game_setup *row) {
  row->set = tp_key_coin_set(request, "source");
  row->loop = tp_key_flag(request, "loop");
  return read_row(request, (tp_reading){0}, row);
}

// What a person has typed, in their language's way, to start a game or to join coins on a table.
static tp_status read_typed(tp_request *request) {
  const tp_coin_set *source = tp_key_coin_set(request, "source");
  bool joins = tp_key_flag(request, "joins");
  tp_reading reading = {.decimal_comma = tp_key_flag(request, "decimal_comma"),
                        .money = joins ? source : NULL,
                        .scanner = TP_NO_SCANNER};
  tp_row_game_setup row = {.set = source};
  TP_TRY(read_row(request, reading, &row));
  tp_json_amounts(request->json, "coins", row.coins, row.count, row.decimals);
  tp_json_string(request->json, "coin_set", tp_coin_set_name(joins ? source : row.set));
  return TP_OK;
}

typedef struct {
  tp_request *request;
  unsigned flags;
  uint64_t item; // of the list of games; 0 if they are one text
} batch;

static tp_status add_game(void *context, const tp_solved_game *result, tp_fault *fault) {
  const batch *games = context;
  tp_json *json = games->request->json;
  tp_json_object(json, NULL);
  if (result->fault) {
    tp_json_object(json, "error");
    tp_json_fault(json, result->fault);
    tp_json_end_object(json);
  } else {
    tp_json_row_solution(json, result, games->flags);
  }
  tp_json_int(json, "input_line", (int64_t)(games->item ? games->item : result->line));
  tp_json_end_object(json);
  return tp_text_status(&json->text, fault);
}

static tp_status solve_text(batch *games, const char *text, size_t length,
                            const tp_reading *reading) {
  tp_memory_text memory = {text, length};
  tp_text_source source = tp_memory_source(&memory);
  tp_game_receiver receiver = {add_game, games, .batch = games->item == 0};
  return tp_solve_games(&source, reading, games->flags, games->request->control, &receiver,
                        games->request->fault);
}

// As in a batch, a game that is refused does not stop the rest.
static tp_status solve_items(batch *games, const tp_field *list, const tp_reading *reading) {
  tp_fault *fault = games->request->fault;
  const char *text = list->value;
  for (games->item = 1; games->item <= list->items; games->item++, text = tp_next_item(text)) {
    tp_status status = solve_text(games, text, strlen(text), reading);
    if (status == TP_BAD_INPUT || status == TP_OVER_LIMIT)
      status = add_game(games, &(tp_solved_game){.fault = fault}, fault);
    TP_TRY(status);
  }
  return TP_OK;
}

static tp_status solve_many(tp_request *request) {
  unsigned flags = solving_keys(request);
  tp_reading reading = reading_keys(request);
  tp_key_require(request, "games");
  const tp_field *field = tp_key_list(request, "games");
  bool is_list = field && field->kind == TP_FIELD_LIST;
  if (!is_list) reading.until_zero = tp_key_flag(request, "until_zero");
  TP_TRY(tp_keys_check(request));
  if (!field) return TP_BAD_INPUT;
  TP_TRY(tp_check_row_task(flags, request->fault));
  batch games = {request, flags, 0};
  tp_json_array(request->json, "games");
  TP_TRY(is_list ? solve_items(&games, field, &reading)
                 : solve_text(&games, field->value, field->length, &reading));
  tp_json_end_array(request->json);
  return TP_OK;
}

static tp_status solve(tp_request *request) {
  unsigned flags = solving_keys(request);
  tp_reading reading = reading_keys(request);
  if (tp_row_keeps_coins(flags)) reading.most_coins = tp_row_coin_limit(flags);
  tp_solved_game result = {0};
  TP_TRY(read_coins(request, reading, &result.coins, NULL));
  tp_status status = tp_solve_coins(result.coins.values, result.coins.count, flags,
                                    request->control, &result.solution, request->fault);
  if (status == TP_OK) tp_json_row_solution(request->json, &result, flags);
  tp_row_solution_free(&result.solution);
  tp_coins_free(&result.coins);
  return status;
}

const tp_request_kind tp_row_requests[] = {
    {"solve-row", solve},
    {"solve-rows", solve_many},
    {"page/read-coins", read_typed},
    {0},
};
