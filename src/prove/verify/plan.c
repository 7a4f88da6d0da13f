#include "prove/verify/checks.h"

typedef struct {
  int turn;                         // the colour that the plan turns here; -1 if the coin is proven
  uint32_t next[VERIFY_MAX_COLORS]; // the position that each underside leads to
} step;

typedef struct {
  verify_reader *reader;
  const verify_table *table;
  verify_word rest; // the letters not yet used
  verify_memo steps;
} plan;

static tp_status take_letter(plan *reading, const verify_position *position, int *color) {
  verify_word *rest = &reading->rest;
  *color = rest->length ? verify_color(*rest->bytes) : -1;
  if (*color >= 0 && position->unturned[*color] > 0) {
    *rest = (verify_word){rest->bytes + 1, rest->length - 1, rest->line, rest->column + 1};
    return TP_OK;
  }
  verify_coins_name seen = verify_name_coins(position->seen);
  const char *after = position->seen ? seen.text : "nothing";
  if (rest->length == 0)
    return VERIFY_REFUSE(reading->reader, *rest, FAULT_CERTIFICATE_PLAN,
                         "the plan stops before the coin is proven, having seen %s", after);
  return VERIFY_REFUSE(reading->reader, *rest, FAULT_CERTIFICATE_PLAN,
                       "the plan turns %s, which no unturned coin shows, having seen %s",
                       tp_quote(rest->bytes, 1).text, after);
}

// Reads what the plan does in this position and all that follow, unless it was met before.
static tp_status read_steps(plan *reading, const verify_position *position, uint32_t *number) {
  verify_meeting meeting = verify_meet(&reading->steps, position->seen, number);
  if (meeting == VERIFY_NO_MEMORY) return TP_OUT_OF_MEMORY(reading->reader->fault);
  if (meeting == VERIFY_KNOWN) return TP_OK;
  step here = {.turn = -1};
  if (position->open) TP_TRY(take_letter(reading, position, &here.turn));
  for (int under = 0; position->open && under < VERIFY_MAX_COLORS; under++) {
    if (!(position->findable & verify_coin(here.turn, under))) continue;
    verify_position after;
    verify_turn(reading->table, position, here.turn, under, &after);
    TP_TRY(read_steps(reading, &after, &here.next[under]));
  }
  *(step *)verify_record(&reading->steps, *number) = here;
  return TP_OK;
}

// The expected turns from a step on, times `orders`, against the coins that are still unturned.
// Each coin that shows the plan's colour is as likely to be the one turned.
static uint32_t play(const plan *played, uint32_t number, verify_coins unturned, uint32_t orders) {
  const step *here = verify_record(&played->steps, number);
  if (here->turn < 0) return 0;
  uint32_t alike = 0, turns = orders;
  for (int under = 0; under < VERIFY_MAX_COLORS; under++)
    alike += (unturned & verify_coin(here->turn, under)) != 0;
  for (int under = 0; under < VERIFY_MAX_COLORS; under++) {
    verify_coins coin = verify_coin(here->turn, under);
    if (unturned & coin) turns += play(played, here->next[under], unturned ^ coin, orders / alike);
  }
  return turns;
}

tp_status verify_play_plan(verify_reader *reader, const verify_table *table, uint32_t costs[]) {
  plan reading = {reader, table, verify_take(reader), {.record_size = sizeof(step)}};
  verify_position opening;
  verify_opening(table, &opening);
  uint32_t first;
  tp_status status = read_steps(&reading, &opening, &first);
  if (status == TP_OK && reading.rest.length > 0)
    status = VERIFY_REFUSE(reader, reading.rest, FAULT_CERTIFICATE_PLAN,
                           "the plan goes on after every position has its turn");
  for (int i = 0; status == TP_OK && i < table->count; i++)
    costs[i] = play(&reading, first, table->layouts[i], verify_orders(&opening));
  verify_memo_free(&reading.steps);
  return status;
}
