#include "tenpenny/weighted/reply.h"

#include <stdlib.h>

tp_status tp_reply_init(tp_reply *reply, const tp_tree *tree, tp_fault *fault) {
  size_t classes = (size_t)tree->layouts.class_count, numbers = classes + tree->node_count;
  // One block holds the weights, the turns and the moves.
  mpz_t *block = malloc(numbers * sizeof *block + tree->node_count + 1);
  *reply = (tp_reply){.tree = NULL};
  if (!block) return TP_OUT_OF_MEMORY(fault);
  *reply = (tp_reply){tree, block, block + classes, (uint8_t *)(block + numbers)};
  for (size_t i = 0; i < numbers; i++)
    mpz_init(block[i]);
  return TP_OK;
}

void tp_reply_free(tp_reply *reply) {
  if (!reply->weights) return;
  for (mpz_t *number = reply->weights; number < reply->turns + reply->tree->node_count; number++)
    mpz_clear(*number);
  free(reply->weights);
  *reply = (tp_reply){.tree = NULL};
}

static void sum_children(const tp_reply *reply, uint32_t index, int color, mpz_t sum) {
  tp_children children = tp_children_of(reply->tree, &reply->tree->nodes[index], color);
  mpz_set_ui(sum, 0);
  for (const uint32_t *child = children.first; child < children.end; child++)
    mpz_add(sum, sum, reply->turns[*child]);
}

static void solve_node(tp_reply *reply, uint32_t index, mpz_t sum, mpz_t least) {
  const tp_tree *tree = reply->tree;
  const tp_node *node = &tree->nodes[index];
  for (unsigned colors = node->turnable; colors; colors &= colors - 1) {
    int color = __builtin_ctz(colors);
    sum_children(reply, index, color, sum);
    if (colors == node->turnable || mpz_cmp(sum, least) < 0) {
      mpz_swap(sum, least);
      reply->moves[index] = (uint8_t)color;
    }
  }
  mpz_set_ui(sum, 0);
  for (uint32_t i = 0; i < node->fit_count; i++)
    mpz_add(sum, sum, reply->weights[tp_fit_of(tree, node, i)->class]);
  mpz_addmul_ui(least, sum, node->orders);
  mpz_set(reply->turns[index], least);
}

void tp_reply_solve(tp_reply *reply) {
  mpz_t sum, least;
  mpz_init(sum);
  mpz_init(least);
  for (uint32_t index = reply->tree->node_count; index-- > 0;)
    solve_node(reply, index, sum, least);
  mpz_clear(sum);
  mpz_clear(least);
}

unsigned tp_reply_best_colors(const tp_reply *reply, uint32_t index) {
  mpz_t sum, least;
  mpz_init(sum);
  mpz_init(least);
  sum_children(reply, index, reply->moves[index], least);
  unsigned best = 0;
  for (unsigned colors = reply->tree->nodes[index].turnable; colors; colors &= colors - 1) {
    sum_children(reply, index, __builtin_ctz(colors), sum);
    if (mpz_cmp(sum, least) == 0) best |= 1U << __builtin_ctz(colors);
  }
  mpz_clear(sum);
  mpz_clear(least);
  return best;
}

void tp_reply_weigh(const tp_reply *reply, tp_coin_bits seen, const tp_pair *missing,
                    mpz_t weight) {
  const tp_layouts *layouts = &reply->tree->layouts;
  mpz_set_ui(weight, 0);
  for (const tp_layout *layout = layouts->all; layout < layouts->all + layouts->count; layout++) {
    if (missing && (layout->low != missing->low || layout->high != missing->high)) continue;
    if ((layout->faces & seen) == seen) mpz_add(weight, weight, reply->weights[layout->class]);
  }
  mpz_mul_ui(weight, weight, tp_orders_left(layouts, seen));
}
