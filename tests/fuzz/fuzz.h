// What the fuzzers share. A broken promise aborts, which libFuzzer reports with its input.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "base/unicode.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Whatever the input, a refusal has a code, and a message that is safe to print.
static inline void check_refusal(const tp_fault *fault) {
  assert(fault->status != TP_OK && fault->code && fault->message[0]);
  const char *at = fault->message;
  for (size_t left = strlen(at), size; left > 0; at += size, left -= size) {
    uint32_t character;
    size = tp_next_character(at, left, &character);
    assert(character >= ' ' && character != 0x7F && character != TP_NOT_UTF8);
  }
}

#endif
