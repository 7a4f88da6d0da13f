#include "prove/minimax/minimax.h"

#include "prove/minimax/steps.h"
#include "tenpenny/mix/mix.h"
#include "tenpenny/rules/position.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const tp_tree *tree;
  uint8_t *moves;
  bool *met; // for each place in the tree
  tp_text *text;
} plan_writer;

static void begin_line(tp_text *text, const char *keyword, const mpz_t share) {
  char *digits = mpz_get_str(NULL, 10, share);
  tp_text_printf(text, "\n%s %s", keyword, digits);
  free(digits);
}

static void write_constructor(const minimax_solution *solution, const tp_layouts *layouts,
                              tp_text *text) {
  minimax_shares shares;
  minimax_layout_shares(solution, &shares);
  begin_line(text, "constructor", shares.total);
  for (const tp_layout *layout = layouts->all; layout < layouts->all + layouts->count; layout++) {
    if (mpz_sgn(shares.each[layout->class]) == 0) continue;
    tp_position position = tp_layout_position(layout, layouts->colors);
    begin_line(text, "layout", shares.each[layout->class]);
    tp_text_printf(text, " %s", tp_name_position(&position).text);
  }
  minimax_shares_clear(&shares);
}

static void write_shuffles(const tp_layouts *layouts, tp_text *text) {
  tp_text_printf(text, "\nshuffle");
  for (int r = 0; r < layouts->renaming_count; r++)
    for (int color = 0; color < layouts->colors; color++)
      tp_text_printf(text, "%s%c", color ? "" : " ",
                     tp_color_letter(layouts->renamings[r].to[color]));
}

// Unfolds the plan: a letter for each position, when a depth-first walk first meets it.
static void write_moves(plan_writer *writer, tp_coin_bits seen) {
  const tp_tree *tree = writer->tree;
  tp_tree_place place;
  if (!tp_tree_find(tree, seen, &place)) return;
  bool *met = &writer->met[(size_t)place.renaming * tree->node_count + place.node];
  if (*met) return;
  *met = true;
  int top = tp_plan_color(tree, writer->moves, place);
  tp_text_add(writer->text, tp_name_color(top).text, 1);
  for (int under = 0; under < tree->layouts.colors; under++)
    write_moves(writer, seen | tp_coin_bit(top, under)); // a coin seen before was met just now
}

static tp_status write_guesser(const minimax_solution *solution, const tp_tree *tree, tp_text *text,
                               tp_fault *fault) {
  size_t places = (size_t)tree->layouts.renaming_count * tree->node_count;
  uint8_t *block = malloc(tree->node_count + places * sizeof(bool) + 1);
  if (!block) return TP_OUT_OF_MEMORY(fault);
  plan_writer writer = {tree, block, (bool *)(block + tree->node_count), text};
  minimax_shares shares;
  minimax_plan_shares(solution, &shares);
  begin_line(text, "guesser", shares.total);
  write_shuffles(&tree->layouts, text);
  for (int i = 0; i < solution->plan_count; i++) {
    begin_line(text, "plan", shares.each[i]);
    if (tree->node_count > 0) tp_text_add(text, " ", 1);
    tp_plan_read(tree, solution->plans[i].written, writer.moves);
    memset(writer.met, false, places * sizeof(bool));
    write_moves(&writer, 0);
  }
  minimax_shares_clear(&shares);
  free(block);
  return TP_OK;
}

static tp_status write_pattern(const minimax_solution *solution, tp_text *text, tp_fault *fault) {
  tp_tree *tree;
  TP_TRY(tp_tree_new(solution->colors, solution->pattern, NULL, &tree, fault));
  tp_text_printf(text, "\ntops ");
  for (int color = 0; color < solution->colors; color++)
    for (int i = 0; i < solution->pattern[color]; i++)
      tp_text_add(text, tp_name_color(color).text, 1);
  char *value = mpq_get_str(NULL, 10, solution->value);
  tp_text_printf(text, "\nvalue %s", value);
  free(value);
  write_constructor(solution, &tree->layouts, text);
  tp_status status = write_guesser(solution, tree, text, fault);
  tp_text_add(text, "\n", 1);
  tp_tree_free(tree);
  return status;
}

tp_status minimax_write_certificate(minimax_solution *const solutions[], int count,
                                    const tp_control *control, tp_text *text, tp_fault *fault) {
  tp_text_printf(text, "tuppence-certificate 1\ncolors %d\npatterns %d\n", solutions[0]->colors,
                 count);
  for (int i = 0; i < count; i++) {
    TP_TRY(tp_progress(control, (uint64_t)i, (uint64_t)count, fault));
    TP_TRY(write_pattern(solutions[i], text, fault));
  }
  return tp_text_status(text, fault);
}
