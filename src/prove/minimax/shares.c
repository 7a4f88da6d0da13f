#include "prove/minimax/steps.h"

// Takes over the chances, and clears them.
static void share_out(minimax_shares *shares, mpq_t chances[], int count) {
  shares->count = count;
  mpz_init_set_ui(shares->total, 1);
  for (int i = 0; i < count; i++)
    mpz_lcm(shares->total, shares->total, mpq_denref(chances[i]));
  for (int i = 0; i < count; i++) {
    mpz_init(shares->each[i]);
    mpz_divexact(shares->each[i], shares->total, mpq_denref(chances[i]));
    mpz_mul(shares->each[i], shares->each[i], mpq_numref(chances[i]));
    mpq_clear(chances[i]);
  }
}

void minimax_layout_shares(const minimax_solution *solution, minimax_shares *shares) {
  mpq_t chances[TP_MAX_CLASSES];
  for (int c = 0; c < solution->class_count; c++) {
    const minimax_class *class = &solution->classes[c];
    mpq_ptr chance = chances[class->number];
    mpq_init(chance);
    mpq_set_ui(chance, 1, (unsigned)class->size);
    mpq_mul(chance, chance, class->chance);
  }
  share_out(shares, chances, solution->class_count);
}

void minimax_plan_shares(const minimax_solution *solution, minimax_shares *shares) {
  mpq_t chances[TP_MAX_CLASSES];
  for (int i = 0; i < solution->plan_count; i++) {
    mpq_init(chances[i]);
    mpq_set(chances[i], solution->plans[i].chance);
  }
  share_out(shares, chances, solution->plan_count);
}

void minimax_shares_clear(minimax_shares *shares) {
  for (int i = 0; i < shares->count; i++)
    mpz_clear(shares->each[i]);
  mpz_clear(shares->total);
}
