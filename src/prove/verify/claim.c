#include "prove/verify/checks.h"

#include <stdio.h>
#include <string.h>

enum { MAX_SHUFFLES = 720 };

// A mix is its total, and lines whose shares must add up to that.
typedef struct {
  verify_word keyword;
  mpz_t total, sum;
} mix;

typedef struct {
  verify_reader *reader;
  const verify_table *table;
  const tp_control *control;
  verify_pattern *pattern;
  mix constructor, guesser;
  mpz_t shares[VERIFY_MAX_LAYOUTS]; // the constructor's
  mpz_t costs[VERIFY_MAX_LAYOUTS];  // each plan's cost times its share, before any shuffle
  int shuffle_count;
  int shuffles[MAX_SHUFFLES][VERIFY_MAX_COLORS];
  mpz_t share; // of the line being read
  mpq_t turns;
} claim;

static tp_status begin_mix(claim *read, const char *keyword, mix *side) {
  side->keyword = read->reader->word;
  TP_TRY(verify_expect(read->reader, keyword));
  TP_TRY(verify_read_share(read->reader, side->total));
  return verify_end_line(read->reader);
}

static tp_status read_share(claim *read, mix *side) {
  TP_TRY(verify_read_share(read->reader, read->share));
  mpz_add(side->sum, side->sum, read->share);
  return TP_OK;
}

static tp_status end_mix(claim *read, const char *line_keyword, const mix *side) {
  verify_reader ahead = *read->reader;
  bool ends_well =
      ahead.word.length == 0 || verify_accept(&ahead, "guesser") || verify_accept(&ahead, "tops");
  if (!ends_well) return verify_expect(read->reader, line_keyword);
  int order = mpz_cmp(side->sum, side->total);
  if (order == 0) return TP_OK;
  return VERIFY_REFUSE(read->reader, side->keyword, FAULT_CERTIFICATE_SHARES,
                       "the shares of the %ss below add up to %s than this total", line_keyword,
                       order < 0 ? "less" : "more");
}

static tp_status read_layout(claim *read) {
  verify_reader *reader = read->reader;
  TP_TRY(read_share(read, &read->constructor));
  verify_word first = reader->word;
  verify_coins coins = 0;
  for (verify_word coin = first; coin.length > 0; verify_take(reader), coin = reader->word) {
    bool shaped = coin.length == 3 && coin.bytes[1] == '/';
    int top = shaped ? verify_color(coin.bytes[0]) : -1;
    int under = shaped ? verify_color(coin.bytes[2]) : -1;
    if (top < 0 || under < 0 || coins & verify_coin(top, under))
      return verify_unexpected(reader, "another coin, such as R/G");
    coins |= verify_coin(top, under);
  }
  int layout = verify_find_layout(read->table, coins);
  if (layout < 0)
    return VERIFY_REFUSE(reader, first, FAULT_CERTIFICATE_LAYOUT,
                         "this is not a layout of all the coins but one, with the pattern's tops");
  if (mpz_sgn(read->shares[layout]) > 0)
    return VERIFY_REFUSE(reader, first, FAULT_CERTIFICATE_LAYOUT, "this layout is listed twice");
  mpz_set(read->shares[layout], read->share);
  return verify_end_line(reader);
}

static tp_status read_constructor(claim *read) {
  TP_TRY(begin_mix(read, "constructor", &read->constructor));
  while (verify_accept(read->reader, "layout"))
    TP_TRY(read_layout(read));
  return end_mix(read, "layout", &read->constructor);
}

static tp_status read_shuffle(claim *read) {
  const verify_table *table = read->table;
  verify_word word = read->reader->word;
  int names[VERIFY_MAX_COLORS] = {0};
  unsigned used = 0;
  for (int color = 0; color < table->colors && word.length == (size_t)table->colors; color++) {
    names[color] = verify_color(word.bytes[color]);
    if (names[color] >= 0 && table->tops[names[color]] == table->tops[color])
      used |= 1U << names[color];
  }
  if (used != (1U << table->colors) - 1)
    return verify_unexpected(read->reader, "a shuffle of the colours that keeps the tops");
  for (int i = 0; i < read->shuffle_count; i++)
    if (memcmp(read->shuffles[i], names, sizeof names) == 0)
      return VERIFY_REFUSE(read->reader, word, FAULT_CERTIFICATE_SHUFFLE,
                           "this shuffle is listed twice");
  memcpy(read->shuffles[read->shuffle_count++], names, sizeof names);
  verify_take(read->reader);
  return TP_OK;
}

static tp_status read_plan(claim *read) {
  verify_reader *reader = read->reader;
  if (++read->pattern->plans > VERIFY_MAX_PLANS)
    return TP_FAIL_AT(reader->fault, TP_OVER_LIMIT, FAULT_CERTIFICATE_LIMIT, reader->word.line, 0,
                      "a pattern may have at most %d plans", VERIFY_MAX_PLANS);
  TP_TRY(tp_progress(read->control, 0, 0, reader->fault));
  TP_TRY(read_share(read, &read->guesser));
  uint32_t costs[VERIFY_MAX_LAYOUTS];
  TP_TRY(verify_play_plan(reader, read->table, costs));
  for (int i = 0; i < read->table->count; i++)
    mpz_addmul_ui(read->costs[i], read->share, costs[i]);
  return verify_end_line(reader);
}

static tp_status read_guesser(claim *read) {
  TP_TRY(begin_mix(read, "guesser", &read->guesser));
  TP_TRY(verify_expect(read->reader, "shuffle"));
  do
    TP_TRY(read_shuffle(read));
  while (read->reader->word.length > 0);
  TP_TRY(verify_end_line(read->reader));
  while (verify_accept(read->reader, "plan"))
    TP_TRY(read_plan(read));
  return end_mix(read, "plan", &read->guesser);
}

// The layout as it looks to a guesser who calls each colour by its shuffled name.
static int shuffled_layout(const verify_table *table, int layout, const int names[]) {
  verify_coins coins = 0;
  for (int top = 0; top < table->colors; top++)
    for (int under = 0; under < table->colors; under++)
      if (table->layouts[layout] & verify_coin(top, under))
        coins |= verify_coin(names[top], names[under]);
  return verify_find_layout(table, coins);
}

typedef struct {
  char text[64];
} gap_text;

// Two fractions may agree in every decimal that a person would read, so say how far apart they are.
static gap_text gap_from_value(claim *read) {
  mpq_sub(read->turns, read->turns, read->pattern->value);
  mpq_abs(read->turns, read->turns);
  gap_text gap;
  snprintf(gap.text, sizeof gap.text, "%.3g", mpq_get_d(read->turns));
  return gap;
}

static tp_status check_guesser(claim *read) {
  const verify_table *table = read->table;
  verify_position opening;
  verify_opening(table, &opening);
  for (int layout = 0; layout < table->count; layout++) {
    mpz_set_ui(mpq_numref(read->turns), 0);
    mpz_mul_ui(mpq_denref(read->turns), read->guesser.total,
               (unsigned long)verify_orders(&opening) * (unsigned long)read->shuffle_count);
    for (int i = 0; i < read->shuffle_count; i++)
      mpz_add(mpq_numref(read->turns), mpq_numref(read->turns),
              read->costs[shuffled_layout(table, layout, read->shuffles[i])]);
    mpq_canonicalize(read->turns);
    if (mpq_cmp(read->turns, read->pattern->value) > 0)
      return VERIFY_REFUSE(read->reader, read->guesser.keyword, FAULT_CERTIFICATE_GUESSER_BEATEN,
                           "the layout %s costs the guesser's mix %s turns more than the value",
                           verify_name_coins(table->layouts[layout]).text,
                           gap_from_value(read).text);
  }
  return TP_OK;
}

static tp_status check_constructor(claim *read) {
  TP_TRY(verify_best_reply(read->table, read->shares, read->constructor.total, read->control,
                           read->turns, read->reader->fault));
  if (mpq_cmp(read->turns, read->pattern->value) >= 0) return TP_OK;
  return VERIFY_REFUSE(read->reader, read->constructor.keyword,
                       FAULT_CERTIFICATE_CONSTRUCTOR_BEATEN,
                       "a strategy beats the constructor's mix, in %s turns fewer than the value",
                       gap_from_value(read).text);
}

static tp_status read_and_check(claim *read) {
  TP_TRY(verify_expect(read->reader, "value"));
  TP_TRY(verify_read_ratio(read->reader, read->pattern->value));
  TP_TRY(verify_end_line(read->reader));
  TP_TRY(read_constructor(read));
  TP_TRY(read_guesser(read));
  TP_TRY(check_guesser(read));
  return check_constructor(read);
}

static void each_whole_number(claim *read, void (*visit)(mpz_t)) {
  mpz_ptr singles[] = {read->constructor.total, read->constructor.sum, read->guesser.total,
                       read->guesser.sum, read->share};
  for (size_t i = 0; i < TP_COUNT(singles); i++)
    visit(singles[i]);
  for (int i = 0; i < read->table->count; i++) {
    visit(read->shares[i]);
    visit(read->costs[i]);
  }
}

tp_status verify_claim(verify_reader *reader, const verify_table *table, const tp_control *control,
                       verify_pattern *pattern) {
  claim read = {.reader = reader, .table = table, .control = control, .pattern = pattern};
  each_whole_number(&read, mpz_init);
  mpq_init(read.turns);
  tp_status status = read_and_check(&read);
  each_whole_number(&read, mpz_clear);
  mpq_clear(read.turns);
  return status;
}
