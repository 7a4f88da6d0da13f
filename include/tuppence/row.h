/* Row: two players take turns to pocket an end coin of a row. In a loop the first move takes any
 * coin, and what remains is a row. See base.h for errors, memory and threads.
 *
 * Amounts are whole numbers of the smallest unit. Places count from 1. */
#ifndef TUPPENCE_ROW_H
#define TUPPENCE_ROW_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The coins' magnitudes must sum to less than this. */
#define TP_MAGNITUDE_LIMIT (INT64_C(1) << 62)
#define TP_MAX_DECIMALS 6
#define TP_MAX_COINS 250000000                     /* in a game that is held in memory */
#define TP_MAX_STREAMED_COINS UINT64_C(4000000000) /* in a row that is solved as it is read */
#define TP_MAX_TEXT_BYTES UINT64_C(100000000000)
#define TP_MAX_COIN_BYTES 100        /* in the spelling of one coin */
#define TP_MAX_TABLE_ROW_BYTES 65536 /* other lines may be of any length */
#define TP_MAX_TITLE_LINES 100

/* Coin i is worth values[i] / 10^decimals. */
typedef struct {
  int64_t *values;
  size_t count;
  int decimals;
} tp_coins;

/* Contest judges put the number of coins before the coins. */
typedef enum {
  TP_COUNT_DETECT, /* tell from the layout, and refuse if it could be either */
  TP_COUNT_FIRST,  /* the first number is a count */
  TP_COUNT_NONE    /* the first number is a coin */
} tp_count_rule;

typedef struct {
  /* Told, a line at a time, what the reader skipped or assumed. May be NULL. */
  void (*note)(void *context, const char *message);
  void *context;
  tp_count_rule count;
  const char *column; /* reads a table's column, by its name or its number from 1; may be NULL */
} tp_read_options;

/* Reads coins as people type and save them; docs/coin-input.md lists the forms and the errors'
 * codes. `options` may be NULL. Free the coins with tp_coins_free. */
TP_API tp_status tp_coins_parse(const char *text, size_t length, const tp_read_options *options,
                                tp_coins *coins, tp_error *error);
TP_API void tp_coins_free(tp_coins *coins);

enum {
  TP_ROW_LOOP = 1,  /* the coins form a loop */
  TP_ROW_MOVES = 2, /* also give the margin after each first move */
  TP_ROW_LINE = 4   /* also give one perfect game */
};

typedef struct {
  size_t place;
  int64_t margin; /* the first player's, with perfect play after this move */
} tp_row_move;

typedef struct {
  int64_t margin, first, second; /* margin = first - second, the two players' totals */
  /* The margin that the first player is sure of by keeping to the odd or the even places. With an
   * odd count that strategy passes to the second player, and this is the most that it lets the
   * first player have. */
  int64_t parity;
  size_t *best; /* every perfect first move, ascending */
  size_t best_count;
  tp_row_move *moves; /* with TP_ROW_MOVES: every legal first move, ascending */
  size_t move_count;
  size_t *line; /* with TP_ROW_LINE: the place taken at each move, one for every coin */
} tp_row_solution;

/* Solves a game of at least one coin: a row in O(n) time, a loop in O(n log n).
 * Free the solution with tp_row_solution_free. */
TP_API tp_status tp_row_solve(const int64_t *coins, size_t count, unsigned flags,
                              const tp_control *control, tp_row_solution *solution,
                              tp_error *error);
TP_API void tp_row_solution_free(tp_row_solution *solution);

/* Games of one length, as integers that lie in memory at any alignment. Coin j of game i, both
 * from 0, is at (const char *)coins + i * game_stride + j * coin_stride. */
typedef struct {
  const void *coins;
  size_t game_count, coin_count;      /* the coins are those of one game */
  ptrdiff_t game_stride, coin_stride; /* in bytes; either may be negative or 0 */
  size_t width;                       /* of one integer: 1, 2, 4 or 8 bytes */
  bool is_unsigned;
  bool swapped; /* its bytes are in the opposite order to this machine's */
} tp_row_array;

/* Writes each game's margin to `margins`, which has room for them all and does not overlap the
 * coins. `flags` is 0 or TP_ROW_LOOP. Each game has the limits of tp_row_solve. If coins are too
 * large, the error's `line` is the first such game and its `column` the coin that reaches the
 * limit. After any failure the margins mean nothing. */
TP_API tp_status tp_row_margins(const tp_row_array *games, unsigned flags,
                                const tp_control *control, int64_t *margins, tp_error *error);

/* Text that arrives in pieces. */
typedef struct {
  /* Puts up to `capacity` bytes in `buffer` and their number in `length`, which is 0 only at the
   * end. To end the work, fill in `error`, which is never NULL, and return its status. */
  tp_status (*read)(void *context, char *buffer, size_t capacity, size_t *length, tp_error *error);
  void *context;
  uint64_t size; /* in bytes, for progress; 0 if it is not known */
} tp_source;

/* One game from a source. It lasts only for the call that it is passed to. */
typedef struct {
  uint64_t line;         /* in a batch, where the game starts */
  const tp_error *fault; /* in a batch, why this game was refused; what follows is then empty */
  tp_coins coins;        /* `values` is NULL unless TP_ROW_LOOP or TP_ROW_LINE made us keep them */
  tp_row_solution solution;
} tp_row_result;

typedef struct {
  /* Given each game in turn. It can end the work as a tp_source does. */
  tp_status (*take)(void *context, const tp_row_result *result, tp_error *error);
  void *context;
  /* The text has one game a line or, with TP_COUNT_FIRST, the number of games and then each
   * game's count and coins. A game that is refused does not stop the rest. */
  bool batch;
} tp_row_receiver;

/* Reads as tp_coins_parse does and solves as tp_row_solve does. Without TP_ROW_LOOP and
 * TP_ROW_LINE it keeps only the coins that do not fuse, which for random coins is very few. */
TP_API tp_status tp_row_solve_stream(const tp_source *source, const tp_read_options *options,
                                     unsigned flags, const tp_control *control,
                                     const tp_row_receiver *receiver, tp_error *error);

#ifdef __cplusplus
}
#endif
#endif
