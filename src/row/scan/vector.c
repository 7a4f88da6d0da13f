// AVX2, in two passes over a stretch of text. The first checks 64 bytes at a time, as masks with a
// bit for each byte, and lists where numbers end. The second converts four numbers at a time.
#include "row/scan/scan.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

enum { BLOCK = 64, MOST_IN_BLOCK = BLOCK / 2, WINDOW = TP_VECTOR_LOOKS_BACK };

typedef struct {
  __m256i low, high;
} block;

AVX2 static inline uint64_t mask_of(__m256i low, __m256i high) {
  return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32;
}

AVX2 static inline uint64_t find(block text, char byte) {
  __m256i wanted = _mm256_set1_epi8(byte);
  return mask_of(_mm256_cmpeq_epi8(text.low, wanted), _mm256_cmpeq_epi8(text.high, wanted));
}

// Adding puts '0' to '9' at the top of the signed bytes.
AVX2 static inline __m256i are_digits(__m256i bytes) {
  return _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(127 - '9')),
                           _mm256_set1_epi8(127 - 10));
}

// The bytes that follow those of the mask. `carry` brings the last bit of the block before.
static inline uint64_t after(uint64_t mask, uint64_t *carry) {
  uint64_t shifted = mask << 1 | *carry;
  *carry = mask >> 63;
  return shifted;
}

typedef struct {
  uint64_t digit, zero, minus, separator, carriage;
} carries;

// Whether the block holds only numbers with no leading zero, each followed by one separator (and
// perhaps a space) or one line end.
AVX2 static inline bool check(block text, const tp_scan_rules *rules, char separator_byte,
                              carries *carry, uint64_t *ends, uint64_t *signs) {
  uint64_t digit = mask_of(are_digits(text.low), are_digits(text.high));
  uint64_t separator = find(text, separator_byte), after_digit = after(digit, &carry->digit);
  uint64_t after_separator = after(separator, &carry->separator);
  uint64_t wrong = digit & after(find(text, '0') & ~after_digit, &carry->zero);
  uint64_t minus = find(text, '-'), rest = ~(digit | separator | minus);
  wrong |= (minus & after_digit) | (after(minus, &carry->minus) & ~digit);
  uint64_t may_separate = after_digit;
  if (rest | carry->carriage | rules->needs_space) {
    uint64_t feed = rules->line_ends ? find(text, '\n') : 0,
             carriage = rules->line_ends ? find(text, '\r') : 0;
    uint64_t space = separator_byte > ' ' ? find(text, ' ') : 0,
             after_carriage = after(carriage, &carry->carriage);
    may_separate |= after_carriage & feed;
    wrong |= (rest & ~(feed | carriage | space)) | (space & ~after_separator) |
             (after_carriage & ~feed) | (carriage & ~after_digit) | (feed & ~may_separate) |
             (rules->needs_space ? after_separator & ~space : 0);
  }
  *ends = after_digit & ~digit;
  *signs |= minus;
  return !(wrong | (separator & ~may_separate));
}

// Lists the ends as offsets from `at`, of which the first is 0, and returns how many there are.
AVX2 static size_t find_ends(const tp_scan_rules *shared, const tp_scan_run *run, uint32_t *list,
                             bool *has_signs) {
  tp_scan_rules rules = *shared;
  char separator = (char)(rules.separator ? rules.separator : '\n');
  carries carry = {.digit = 1};
  uint64_t ends, signs = 0;
  uint32_t *next = list, *last = list + (run->coins_end - run->coin);
  const char *text = run->at;
  for (ptrdiff_t offset = 0, size = run->limit - text; offset + BLOCK <= size && next <= last;
       offset += BLOCK) {
    const __m256i *bytes = (const void *)(text + offset);
    if (!check((block){_mm256_loadu_si256(bytes), _mm256_loadu_si256(bytes + 1)}, &rules, separator,
               &carry, &ends, &signs))
      break;
    uint32_t *slot = next;
    next += _mm_popcnt_u64(ends);
    do { // eight at a time, so that the processor can guess how often
#pragma GCC unroll 8
      for (int i = 0; i < 8; i++, ends = _blsr_u64(ends)) {
        uint32_t end = (uint32_t)offset + (uint32_t)_tzcnt_u64(ends);
        __asm__("" : "+r"(end)); // or the compiler gathers them into a vector, which is slower
        *slot++ = end;
      }
    } while (slot < next);
  }
  *has_signs = signs;
  return (size_t)(next - list);
}

// Two windows that each end with a number, and are blank before its separator.
AVX2 static inline __m256i load_two(const char *text, const uint32_t *ends) {
  static const uint8_t keep[2 * WINDOW] __attribute__((aligned(32))) = {
      [WINDOW] = 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
  const char *before = text - WINDOW;
  __m256i bytes =
      _mm256_loadu2_m128i((const void *)(before + ends[3]), (const void *)(before + ends[1]));
  return _mm256_and_si256(bytes, _mm256_loadu2_m128i((const void *)(keep + (ends[3] - ends[2])),
                                                     (const void *)(keep + (ends[1] - ends[0]))));
}

// Digits join into pairs and then fours. Any other byte counts as 0: all are below '0' but ';'.
AVX2 static inline __m256i fours_of(__m256i bytes, bool semicolons) {
  if (semicolons) bytes = _mm256_and_si256(bytes, are_digits(bytes));
  __m256i pairs = _mm256_maddubs_epi16(_mm256_subs_epu8(bytes, _mm256_set1_epi8('0')),
                                       _mm256_set1_epi16(1 << 8 | 10));
  return _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
}

// Converts a multiple of four numbers, and returns the sum of their magnitudes.
AVX2 __attribute__((always_inline)) static inline uint64_t convert(const char *text,
                                                                   const uint32_t *ends,
                                                                   size_t count, int64_t *coins,
                                                                   bool signs, bool semicolons) {
  __m256i sum = _mm256_setzero_si256(), minus = _mm256_set1_epi8('-');
  for (size_t i = 0; i < count; i += 4) {
    __m256i even = load_two(text, ends + i), odd = load_two(text, ends + i + 1);
    __m256i fours = _mm256_packus_epi32(fours_of(even, semicolons), fours_of(odd, semicolons));
    __m256i eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10000));
    __m256i values = _mm256_add_epi64(_mm256_mul_epu32(eights, _mm256_set1_epi64x(100000000)),
                                      _mm256_srli_epi64(eights, 32));
    sum = _mm256_add_epi64(sum, values);
    if (signs) {
      __m256i found =
          _mm256_packs_epi16(_mm256_cmpeq_epi8(even, minus), _mm256_cmpeq_epi8(odd, minus));
      __m256i positive = _mm256_cmpeq_epi64(found, _mm256_setzero_si256());
      values = _mm256_sub_epi64(positive, _mm256_xor_si256(values, positive));
    }
    _mm256_storeu_si256((void *)(coins + i), values);
  }
  uint64_t parts[4];
  _mm256_storeu_si256((void *)parts, sum);
  return parts[0] + parts[1] + parts[2] + parts[3];
}

// How many of the numbers come before one that overflows a window with its separator.
AVX2 static size_t count_short(const uint32_t *ends, size_t count) {
  uint32_t lengths = 0;
  for (size_t i = 0; i < count; i++)
    lengths |= ends[i + 1] - ends[i] - 1;
  size_t short_ones = lengths < WINDOW ? count : 0;
  while (short_ones < count && ends[short_ones + 1] - ends[short_ones] <= WINDOW)
    short_ones++;
  return short_ones;
}

AVX2 static uint64_t count_lines(const char *text, size_t length) {
  uint64_t lines = 0;
  for (size_t at = 0; at < length; at += BLOCK) {
    const __m256i *bytes = (const void *)(text + at);
    uint64_t feeds = find((block){_mm256_loadu_si256(bytes), _mm256_loadu_si256(bytes + 1)}, '\n');
    lines += (uint64_t)_mm_popcnt_u64(
        length - at < BLOCK ? _bzhi_u64(feeds, (unsigned)(length - at)) : feeds);
  }
  return lines;
}

AVX2 static void scan(const tp_scan_rules *rules, tp_scan_run *run) {
  uint32_t ends[TP_GROWING_ROOM + 2 * MOST_IN_BLOCK];
  bool signs, semicolons = rules->separator == ';';
  size_t found = find_ends(rules, run, ends, &signs), room = (size_t)(run->coins_end - run->coin);
  // The first end is the coin before, and the last only shows that a number follows.
  size_t count = found < 2 ? 0 : count_short(ends, found - 2 < room ? found - 2 : room) / 4 * 4;
  if (count == 0) return;
  uint64_t weight = signs || semicolons ? convert(run->at, ends, count, run->coin, true, semicolons)
                                        : convert(run->at, ends, count, run->coin, false, false);
  if (run->weight + weight >= TP_MAGNITUDE_LIMIT) return;
  run->weight += weight;
  if (rules->line_ends) run->lines += count_lines(run->at, ends[count]);
  run->coin += count;
  run->at += ends[count];
}

#endif

void tp_scan_vectors(const tp_scan_rules *rules, tp_scan_run *run) {
#ifdef AVX2
  if ((rules->separator || rules->line_ends) && __builtin_cpu_supports("avx2") &&
      __builtin_cpu_supports("bmi2"))
    scan(rules, run);
#endif
  (void)rules, (void)run;
}
