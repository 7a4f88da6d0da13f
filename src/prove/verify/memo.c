#include "prove/verify/checks.h"

#include <stdlib.h>

// That leaves 28 bits for the number, and six colours have only 3^15 ways to turn their coins.
enum { COIN_BITS = VERIFY_MAX_COLORS * VERIFY_MAX_COLORS };

static verify_coins coins_in(uint64_t slot) {
  return slot & ((UINT64_C(1) << COIN_BITS) - 1);
}

static uint64_t *find_slot(uint64_t slots[], uint32_t slot_count, verify_coins seen) {
  uint32_t at = (uint32_t)((seen * UINT64_C(0xD6E8FEB86659FD93) >> 32) * slot_count >> 32);
  while (slots[at] && coins_in(slots[at]) != seen)
    at = (at + 1) & (slot_count - 1);
  return &slots[at];
}

static bool grow(verify_memo *memo) {
  uint32_t slot_count = memo->slot_count ? 2 * memo->slot_count : 256;
  char *records = realloc(memo->records, slot_count / 2 * memo->record_size);
  if (!records) return false;
  memo->records = records;
  uint64_t *slots = calloc(slot_count, sizeof *slots);
  if (!slots) return false;
  for (uint32_t i = 0; i < memo->slot_count; i++)
    if (memo->slots[i]) *find_slot(slots, slot_count, coins_in(memo->slots[i])) = memo->slots[i];
  free(memo->slots);
  memo->slots = slots;
  memo->slot_count = slot_count;
  return true;
}

verify_meeting verify_meet(verify_memo *memo, verify_coins seen, uint32_t *number) {
  if (memo->count == memo->slot_count / 2 && !grow(memo)) return VERIFY_NO_MEMORY;
  uint64_t *slot = find_slot(memo->slots, memo->slot_count, seen);
  verify_meeting meeting = *slot ? VERIFY_KNOWN : VERIFY_NEW;
  if (meeting == VERIFY_NEW) *slot = seen | (uint64_t)++memo->count << COIN_BITS;
  *number = (uint32_t)(*slot >> COIN_BITS) - 1;
  return meeting;
}

void verify_memo_free(verify_memo *memo) {
  free(memo->slots);
  free(memo->records);
}
