// The guesser's best reply to weighted layouts, exactly.
#ifndef TP_TENPENNY_WEIGHTED_REPLY_H
#define TP_TENPENNY_WEIGHTED_REPLY_H

#include "base/bigint.h"
#include "tenpenny/weighted/tree.h"

// A node's weight is that of its layouts times its orders, so that the outcomes of any one turn
// add up to it. Then turns = weight + the least, over colours, of the children's turns.
typedef struct {
  const tp_tree *tree;
  mpz_t *weights; // of one layout of each class: set these, then call tp_reply_solve
  mpz_t *turns;   // for each node: its weight times the expected turns to come
  uint8_t *moves; // for each node: the first of the best colours
} tp_reply;

// The tree must outlast the reply. Free the reply whether or not this succeeds.
tp_status tp_reply_init(tp_reply *reply, const tp_tree *tree, tp_fault *fault);
void tp_reply_free(tp_reply *reply);

void tp_reply_solve(tp_reply *reply);

// All the best colours at a node of a solved reply, a bit for each.
unsigned tp_reply_best_colors(const tp_reply *reply, uint32_t index);

// The weight of a position, proven or not; only of the layouts that lack `missing`, if it is given.
void tp_reply_weigh(const tp_reply *reply, tp_coin_bits seen, const tp_pair *missing, mpz_t weight);

#endif
