// The checks that a certificate must pass.
#ifndef PROVE_VERIFY_CHECKS_H
#define PROVE_VERIFY_CHECKS_H

#include "prove/verify/literal.h"
#include "prove/verify/reader.h"

// memo.c: a record of some fixed size for each position met, numbered from 0 in the order of
// meeting.

// Start from {.record_size = ...}.
typedef struct {
  size_t record_size;
  uint32_t count, slot_count;
  uint64_t *slots; // a position's coins, and above them its number + 1; 0 where empty
  char *records;
} verify_memo;

typedef enum { VERIFY_KNOWN, VERIFY_NEW, VERIFY_NO_MEMORY } verify_meeting;

// Gives the position's number. A new position's record is for the caller to fill in.
verify_meeting verify_meet(verify_memo *memo, verify_coins seen, uint32_t *number);

// Good until the next verify_meet.
static inline void *verify_record(const verify_memo *memo, uint32_t number) {
  return memo->records + number * memo->record_size;
}

void verify_memo_free(verify_memo *memo);

// plan.c: playing one of the guesser's plans against every layout.

// Takes the plan's word. Gives each layout's expected turns, times the opening's orders.
tp_status verify_play_plan(verify_reader *reader, const verify_table *table, uint32_t costs[]);

// reply.c: the best that any strategy can do against the constructor's mix.

// The fewest expected turns when layout i has the chance shares[i] / total.
tp_status verify_best_reply(const verify_table *table, mpz_t shares[], const mpz_t total,
                            const tp_control *control, mpq_t turns, tp_fault *fault);

// claim.c: one pattern's part of a certificate: its value, and the two mixes that prove it.

// Reads the lines that follow the tops, and checks them. Fills in the pattern's value and plans.
tp_status verify_claim(verify_reader *reader, const verify_table *table, const tp_control *control,
                       verify_pattern *pattern);

#endif
