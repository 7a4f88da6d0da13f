#include "match/codec.h"

#include <string.h>

// Seven bits a byte, lowest first; the top bit says that more follow.
uint64_t tp_codec_number(tp_codec *codec, uint64_t value) {
  if (!codec->reading) {
    uint64_t rest = value;
    for (; rest > 0x7F; rest >>= 7)
      codec->bytes[codec->length++] = (uint8_t)(rest | 0x80);
    codec->bytes[codec->length++] = (uint8_t)rest;
    return value;
  }
  value = 0;
  for (int shift = 0; shift < 64 && codec->at < codec->length; shift += 7) {
    uint8_t byte = codec->bytes[codec->at++];
    if (shift == 63 && byte > 1) break;
    value |= (uint64_t)(byte & 0x7F) << shift;
    if (byte < 0x80) return value;
  }
  codec->cut = true;
  return 0;
}

// 0, -1, 1, -2 ... are stored as 0, 1, 2, 3 ..., so that small coins stay short.
int64_t tp_codec_signed(tp_codec *codec, int64_t value) {
  uint64_t doubled = (uint64_t)value << 1;
  uint64_t folded = tp_codec_number(codec, value < 0 ? ~doubled : doubled);
  return folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
}

int tp_codec_small(tp_codec *codec, int value, int largest) {
  uint64_t found = tp_codec_number(codec, (uint64_t)value);
  if (found <= (uint64_t)largest) return (int)found;
  codec->unknown |= !codec->cut;
  return 0;
}

void tp_codec_flags(tp_codec *codec, bool *const flags[], int count) {
  int bits = 0;
  for (int i = 0; i < count; i++)
    bits |= *flags[i] << i;
  bits = tp_codec_small(codec, bits, (1 << count) - 1);
  for (int i = 0; i < count; i++)
    *flags[i] = bits >> i & 1;
}

size_t tp_codec_bytes(tp_codec *codec, uint8_t *bytes, size_t length, size_t most) {
  length = (size_t)tp_codec_small(codec, (int)length, (int)most);
  if (!codec->reading) {
    memcpy(codec->bytes + codec->length, bytes, length);
    codec->length += length;
  } else if (length <= codec->length - codec->at) {
    memcpy(bytes, codec->bytes + codec->at, length);
    codec->at += length;
  } else {
    codec->at = codec->length;
    codec->cut = true;
    return 0;
  }
  return length;
}

void tp_codec_text(tp_codec *codec, char *text, size_t size) {
  size_t length = tp_codec_bytes(codec, (uint8_t *)text, strlen(text), size - 1);
  text[length] = '\0';
  codec->unknown |= strlen(text) < length;
}
