// Tries every turn in every position. With weight = the shares of the layouts that fit, times the
// position's orders, the weights of a turn's outcomes add up to the position's own. So if
// turns = weight * expected turns, then turns = weight + the least sum of one turn's outcomes.
#include "prove/verify/checks.h"

#include <string.h>

enum { POSITIONS_PER_REPORT = 1 << 14, MAX_LIMBS = VERIFY_MAX_DIGITS * 4 / GMP_NUMB_BITS + 1 };

// Millions of numbers are kept, so they are bare limbs, all of the one width that the opening
// needs.
typedef struct {
  mp_limb_t limbs[MAX_LIMBS];
} number;

typedef struct {
  const verify_table *table;
  mpz_t *shares;
  mp_size_t width;
  verify_memo turns;
  const tp_control *control;
  tp_fault *fault;
} search;

static void add_weight(const search *work, const verify_position *position, number *turns) {
  number shares = {{0}};
  for (int i = 0; i < position->count; i++) {
    mpz_srcptr share = work->shares[position->fits[i]];
    if (mpz_sgn(share) > 0)
      mpn_add(shares.limbs, shares.limbs, work->width, mpz_limbs_read(share),
              (mp_size_t)mpz_size(share));
  }
  mpn_addmul_1(turns->limbs, shares.limbs, work->width, verify_orders(position));
}

static tp_status solve(search *work, const verify_position *position, number *turns);

static tp_status add_outcome(search *work, const verify_position *position, int top, int under,
                             number *sum) {
  uint32_t index;
  verify_meeting meeting =
      verify_meet(&work->turns, position->seen | verify_coin(top, under), &index);
  if (meeting == VERIFY_NO_MEMORY) return TP_OUT_OF_MEMORY(work->fault);
  if (meeting == VERIFY_NEW) {
    if (index % POSITIONS_PER_REPORT == 0) TP_TRY(tp_progress(work->control, 0, 0, work->fault));
    verify_position after;
    number turns;
    verify_turn(work->table, position, top, under, &after);
    TP_TRY(solve(work, &after, &turns));
    memcpy(verify_record(&work->turns, index), turns.limbs, work->turns.record_size);
  }
  mpn_add_n(sum->limbs, sum->limbs, verify_record(&work->turns, index), work->width);
  return TP_OK;
}

static tp_status solve(search *work, const verify_position *position, number *turns) {
  *turns = (number){{0}};
  if (!position->open) return TP_OK;
  bool first = true;
  for (int top = 0; top < VERIFY_MAX_COLORS; top++) {
    if (position->unturned[top] == 0) continue;
    number sum = {{0}};
    for (int under = 0; under < VERIFY_MAX_COLORS; under++)
      if (position->findable & verify_coin(top, under))
        TP_TRY(add_outcome(work, position, top, under, &sum));
    if (first || mpn_cmp(sum.limbs, turns->limbs, work->width) < 0) *turns = sum;
    first = false;
  }
  add_weight(work, position, turns);
  return TP_OK;
}

tp_status verify_best_reply(const verify_table *table, mpz_t shares[], const mpz_t total,
                            const tp_control *control, mpq_t turns, tp_fault *fault) {
  verify_position opening;
  verify_opening(table, &opening);
  mpz_mul_ui(mpq_denref(turns), total, verify_orders(&opening));
  // No sum can pass the opening's weight times the most turns that a game has.
  mpz_mul_ui(mpq_numref(turns), mpq_denref(turns), VERIFY_MAX_COINS);
  size_t width = mpz_size(mpq_numref(turns));
  search work = {table,   shares, (mp_size_t)width, {.record_size = width * sizeof(mp_limb_t)},
                 control, fault};
  number least;
  tp_status status = solve(&work, &opening, &least);
  verify_memo_free(&work.turns);
  mpz_import(mpq_numref(turns), width, -1, sizeof(mp_limb_t), 0, 0, least.limbs);
  mpq_canonicalize(turns);
  return status;
}
