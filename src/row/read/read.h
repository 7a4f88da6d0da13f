// Reading coins from text: all that the rest of the library and the command need of the reader.
#ifndef TP_ROW_READ_READ_H
#define TP_ROW_READ_READ_H

#include "row/coin_sets.h"
#include "row/scan/scan.h"

// How plain numbers are read. Only the speed may depend on it, as tests check.
typedef enum { TP_FASTEST_SCANNER, TP_PORTABLE_SCANNER, TP_NO_SCANNER } tp_scanner;

// The reader's options. Unlike the public tp_read_options, they are free to grow.
typedef struct {
  // Told what was skipped or assumed. May be NULL.
  void (*note)(void *context, const tp_fault *note);
  void *context;
  tp_count_rule count;
  const char *column;
  bool batch;
  bool until_zero;     // a batch of counted games, up to a count of 0
  bool keep_coins;     // or else they are fused as they come
  uint64_t most_coins; // in a game, if that is below the usual limit; else 0
  bool typed;          // by hand, so that a judge's count or spaced thousands are unlikely
  bool decimal_comma;  // in a language that writes 2,5 for two and a half
  // The money of the coins that these will join, or NULL. It rules out any other, and makes a
  // bare 0.25 count its large unit, as a price does. It needs TP_NO_SCANNER.
  const tp_coin_set *money;
  tp_scanner scanner;
  tp_read_at read_at; // if the source is a file of known size, so that threads can share it
} tp_reading;

// One game. It lasts only for the call that it is passed to.
typedef struct {
  uint64_t line;
  const tp_fault *fault; // in a batch, why the game was refused; ignore what follows
  tp_growing_row *row;   // with `keep_coins`, its `coins` are all `count` of them
  int decimals;
  tp_typed_money money;
} tp_game_read;

typedef tp_status (*tp_take_game)(void *context, const tp_game_read *game, tp_fault *fault);

// Passes each game to `take`, which may end the work by failing.
tp_status tp_read_games(const tp_text_source *source, const tp_reading *reading,
                        const tp_control *control, tp_take_game take, void *context,
                        tp_fault *fault);

// One game from memory. `reading` and `money` may be NULL. Free the coins with tp_coins_free.
tp_status tp_read_coins(const char *text, size_t length, const tp_reading *reading, tp_coins *coins,
                        tp_typed_money *money, tp_fault *fault);

// Text in memory, as a source, which uses `text` up.
typedef struct {
  const char *bytes;
  size_t left;
} tp_memory_text;
tp_text_source tp_memory_source(tp_memory_text *text);

#endif
