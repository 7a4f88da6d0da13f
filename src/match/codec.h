// A payload as a list of numbers. One walk over a thing both writes and reads it, so the two cannot
// drift apart: each function is given the value to write, and returns the value written or read.
#ifndef TP_MATCH_CODEC_H
#define TP_MATCH_CODEC_H

#include "tuppence/base.h"

typedef struct {
  uint8_t *bytes; // the caller's, with room for the most that it can write
  size_t length, at;
  bool reading;
  bool cut;     // the payload ended too soon
  bool unknown; // before that, it held a value that this release has no meaning for
} tp_codec;

uint64_t tp_codec_number(tp_codec *codec, uint64_t value);
int64_t tp_codec_signed(tp_codec *codec, int64_t value);
int tp_codec_small(tp_codec *codec, int value, int largest);

// Several flags as one number, the first lowest.
void tp_codec_flags(tp_codec *codec, bool *const flags[], int count);

// A length, then that many bytes. It returns the length.
size_t tp_codec_bytes(tp_codec *codec, uint8_t *bytes, size_t length, size_t most);
// The same for a string, without its NUL.
void tp_codec_text(tp_codec *codec, char *text, size_t size);

#endif
