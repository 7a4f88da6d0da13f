#include "prove/answers/answers.h"

#include "base/fraction.h"

typedef struct {
  const minimax_solution *solution;
  tp_reply reply;
  answers_die trial, *best;
} search;

static void try_die(search *in) {
  for (int i = 0; i < in->solution->class_count; i++) {
    const minimax_class *class = &in->solution->classes[i];
    int share = in->reply.tree->layouts.renaming_count / class->size;
    mpz_set_si(in->reply.weights[class->number], (long)in->trial.faces[i] * share);
  }
  tp_reply_solve(&in->reply);
  mpz_t weight;
  mpz_init(weight);
  tp_reply_weigh(&in->reply, 0, NULL, weight);
  in->trial.expected = tp_fraction_of_big(in->reply.turns[0], weight);
  mpz_clear(weight);
  if (tp_fraction_compare(&in->trial.expected, &in->best->expected) > 0) *in->best = in->trial;
}

// Tries every way to give the faces that are left to the classes from `first` on.
static void share_faces(search *in, int first, int left) {
  if (left == 0) try_die(in);
  for (int i = first; left > 0 && i < in->solution->class_count; i++) {
    in->trial.faces[i]++;
    share_faces(in, i, left - 1);
    in->trial.faces[i]--;
  }
}

tp_status answers_share_die(const minimax_solution *solution, int faces, answers_die *best,
                            tp_fault *fault) {
  tp_tree *tree;
  TP_TRY(tp_tree_new(solution->colors, solution->pattern, NULL, &tree, fault));
  *best = (answers_die){.expected = tp_fraction_of(0, 1)};
  search in = {solution, .best = best};
  tp_status status = tp_reply_init(&in.reply, tree, fault);
  if (status == TP_OK) share_faces(&in, 0, faces);
  tp_reply_free(&in.reply);
  tp_tree_free(tree);
  return status;
}
