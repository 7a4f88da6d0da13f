/* A game in progress, of either kind: moves, undo, reviews and records. See base.h for errors,
 * memory and threads. Places and coin numbers count from 1. */
#ifndef TUPPENCE_MATCH_H
#define TUPPENCE_MATCH_H

#include "row.h"
#include "tenpenny.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TP_MATCH_MAX_COINS 100
#define TP_MATCH_MAX_COLORS 7
#define TP_RECORD_SIZE 2048 /* holds any record and its NUL */

typedef enum { TP_GAME_ROW, TP_GAME_TENPENNY } tp_game;
typedef enum { TP_COINS_US, TP_COINS_NUMBERS, TP_COINS_OWN } tp_coin_source;

typedef enum {
  TP_OPPONENT_PERFECT,
  TP_OPPONENT_PARITY,
  TP_OPPONENT_GREEDY,
  TP_OPPONENT_RANDOM,
  TP_OPPONENT_HUMAN
} tp_opponent;

typedef enum {
  TP_CONSTRUCTOR_TOSS,
  TP_CONSTRUCTOR_MINIMAX,
  TP_CONSTRUCTOR_HUMAN,
  TP_CONSTRUCTOR_EVEN /* the tops of a toss, with the rest drawn as TP_MODEL_EVEN says */
} tp_constructor;

typedef struct {
  tp_coin_source source;
  int count;                         /* 1 to TP_MATCH_MAX_COINS */
  int64_t coins[TP_MATCH_MAX_COINS]; /* yours with TP_COINS_OWN, otherwise dealt from the seed */
  int decimals;                      /* as in tp_coins */
  bool loop;
  tp_opponent opponent;
  bool computer_starts;
} tp_row_setup;

typedef struct {
  tp_constructor constructor;
  /* The layout: a position with every underside given. Yours with TP_CONSTRUCTOR_HUMAN;
   * otherwise set only `layout.colors`, and the rest is dealt from the seed. */
  tp_position layout;
  bool computer_guesses;
} tp_tenpenny_setup;

typedef struct {
  tp_game game;  /* says which of the two setups is read */
  uint64_t seed; /* gives the same deal and the same computer moves on every platform */
  tp_row_setup row;
  tp_tenpenny_setup tenpenny;
} tp_setup;

typedef struct tp_match tp_match;

/* Free the match with tp_match_free. */
TP_API tp_status tp_match_new(const tp_setup *setup, tp_match **match, tp_error *error);
TP_API void tp_match_free(tp_match *match);

/* A record is the whole match as one line that is safe in a URL. tp_match_open also takes a
 * link that holds one, and refuses a damaged record. Free the match with tp_match_free. */
TP_API void tp_match_record(const tp_match *match, char record[TP_RECORD_SIZE]);
TP_API tp_status tp_match_open(const char *text, size_t length, tp_match **match, tp_error *error);

/* Plays a person's move. Row: a place, "l" or "r". Tenpenny: a coin's number, or "guess B/Y".
 * An illegal move is explained in `error` and changes nothing. */
TP_API tp_status tp_match_play(tp_match *match, const char *move, tp_error *error);

/* Plays one move for the computer, when it is the computer's turn. Row needs no solver. */
TP_API tp_status tp_match_play_computer(tp_match *match, tp_solver *solver, tp_error *error);

/* Take back, or restore, a person's move with the computer's reply. False if there is none. */
TP_API bool tp_match_undo(tp_match *match);
TP_API bool tp_match_redo(tp_match *match);

typedef enum { TP_UNFINISHED, TP_PROVEN, TP_LUCKY, TP_WRONG } tp_result;

/* Players are 0, who moved first, and 1. */
typedef struct {
  int taken[TP_MATCH_MAX_COINS]; /* the place taken at each move so far */
  int64_t totals[2];
  int left, right; /* places of the two ends; 0 in an unopened loop and once the game is over */
  int mover;
  int winner; /* -1 for a draw, and until the game is over */
} tp_row_view;

typedef struct {
  tp_position position;         /* what the guesser has seen */
  int turned[TP_MAX_PAIRS - 1]; /* the coin turned at each move so far */
  tp_model model;               /* what hints, par and the review are priced under */
  tp_result result;
  tp_pair guess, missing; /* set once the game is over */
} tp_tenpenny_view;

typedef struct {
  /* The setup as dealt. Until the game is over, Tenpenny's undersides are all TP_UNSEEN. */
  tp_setup setup;
  int move_count; /* coins taken or turned; naming the missing coin is not counted */
  bool over, computer_to_move, can_undo, can_redo;
  bool used_hints, used_undo, replayed; /* help to own up to; only our front ends hint */
  tp_row_view row;
  tp_tenpenny_view tenpenny;
} tp_view;

TP_API void tp_match_view(const tp_match *match, tp_view *view);

/* Row's outlook is the first player's final margin, in the coins as written: 0.05 is "1/20".
 * Tenpenny's is the expected turns for the whole game. */
typedef struct {
  int move;
  int better;         /* a perfect move in its place, or 0: none is better than this one */
  bool needless;      /* Tenpenny: the coin was already proven, and the turn loses 1 */
  tp_fraction loss;   /* what the mover gave up against perfect play */
  tp_fraction before; /* the outlook before the move, with perfect play from there */
  tp_fraction after;  /* the same after it, and after whatever the turn found */
} tp_priced_move;

typedef struct {
  tp_fraction par; /* the opening's value: the first player's margin, or the expected turns */
  int count;
  tp_priced_move moves[TP_MATCH_MAX_COINS];
} tp_review;

/* Prices every move so far. Row ignores `solver` and `model`; for Tenpenny, pass the view's model
 * or another to compare. */
TP_API tp_status tp_match_review(const tp_match *match, tp_solver *solver, tp_model model,
                                 tp_review *review, tp_error *error);

#ifdef __cplusplus
}
#endif
#endif
