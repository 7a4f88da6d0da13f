// The reader's door for text in memory.
#include "base/fault.h"
#include "row/read/read.h"

#include <stdlib.h>
#include <string.h>

static tp_status read_memory(void *context, char *buffer, size_t capacity, size_t *length,
                             tp_fault *fault) {
  (void)fault;
  tp_memory_text *text = context;
  *length = text->left < capacity ? text->left : capacity;
  if (*length == 0) return TP_OK;
  memcpy(buffer, text->bytes, *length);
  text->bytes += *length;
  text->left -= *length;
  return TP_OK;
}

tp_text_source tp_memory_source(tp_memory_text *text) {
  return (tp_text_source){read_memory, text, text->left};
}

typedef struct {
  tp_coins coins;
  tp_typed_money money;
} kept_game;

static tp_status keep_game(void *context, const tp_game_read *game, tp_fault *fault) {
  (void)fault;
  *(kept_game *)context =
      (kept_game){{game->row->coins, game->row->count, game->decimals}, game->money};
  game->row->coins = NULL;
  return TP_OK;
}

tp_status tp_read_coins(const char *text, size_t length, const tp_reading *reading, tp_coins *coins,
                        tp_typed_money *money, tp_fault *fault) {
  tp_reading one = reading ? *reading : (tp_reading){0};
  one.keep_coins = one.typed = true;
  one.batch = one.until_zero = false;
  tp_memory_text memory = {text, length};
  tp_text_source source = tp_memory_source(&memory);
  kept_game kept = {0};
  tp_status status = tp_read_games(&source, &one, NULL, keep_game, &kept, fault);
  *coins = kept.coins;
  if (money) *money = kept.money;
  return status;
}

void tp_coins_free(tp_coins *coins) {
  if (!coins) return;
  free(coins->values);
  *coins = (tp_coins){0};
}
