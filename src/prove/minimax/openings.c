#include "prove/minimax/steps.h"

#include "tenpenny/mix/mix.h"

#include <stdlib.h>

static void add_draw(minimax_solution *solution, const tp_tree *tree, const uint8_t moves[],
                     const tp_renaming *shuffle, const mpq_t chance) {
  int top = moves[0];
  mpq_ptr first = solution->first_turn[shuffle->to[top]];
  mpq_add(first, first, chance);
  for (int under = 0; under < solution->colors; under++) {
    tp_tree_place place;
    if (!tp_tree_find(tree, tp_coin_bit(top, under), &place)) continue;
    int next = shuffle->to[tp_plan_color(tree, moves, place)];
    mpq_ptr second = solution->second_turn[shuffle->to[top]][shuffle->to[under]][next];
    mpq_add(second, second, chance);
  }
}

static void condition_on_first_turn(minimax_solution *solution, int top) {
  for (int under = 0; under < solution->colors; under++) {
    mpq_t *next = solution->second_turn[top][under];
    for (int color = 0; color < solution->colors; color++)
      mpq_div(next[color], next[color], solution->first_turn[top]);
  }
}

bool minimax_add_openings(minimax_solution *solution, const tp_tree *tree) {
  if (tree->node_count == 0) return true;
  uint8_t *moves = malloc(tree->node_count);
  if (!moves) return false;
  mpq_t chance;
  mpq_init(chance);
  for (int i = 0; i < solution->plan_count; i++) {
    tp_plan_read(tree, solution->plans[i].written, moves);
    mpq_set_ui(chance, 1, (unsigned)tree->layouts.renaming_count);
    mpq_mul(chance, chance, solution->plans[i].chance);
    for (int r = 0; r < tree->layouts.renaming_count; r++)
      add_draw(solution, tree, moves, &tree->layouts.renamings[r], chance);
  }
  mpq_clear(chance);
  free(moves);
  for (int top = 0; top < solution->colors; top++)
    if (mpq_sgn(solution->first_turn[top]) > 0) condition_on_first_turn(solution, top);
  return true;
}
