#include "check.h"
#include "games.h"

#include "match/code.h"

#include <stdio.h>

static tp_error open_text(const char *text, size_t length) {
  tp_match *match;
  tp_error error = {.code = "opened"};
  tp_status status = tp_match_open(text, length, &match, &error);
  assert_true((status == TP_OK) == (match != NULL));
  tp_match_free(match);
  return error;
}

static const char *verdict_on(const char *text) {
  return open_text(text, strlen(text)).code;
}

static void example_record(char record[TP_RECORD_SIZE]) {
  tp_match match = layout_match(EXAMPLE_LAYOUT, false);
  play_number(&match, 4);
  tp_match_record(&match, record);
}

TEST(every_changed_or_lost_character_is_noticed) {
  char record[TP_RECORD_SIZE], damaged[TP_RECORD_SIZE];
  example_record(record);
  for (size_t at = 0; record[at]; at++) {
    for (const char *other = "0123456789abcdefghjkmnpqrstvwxyzu!"; *other; other++) {
      memcpy(damaged, record, sizeof damaged);
      damaged[at] = *other;
      if (*other != record[at])
        assert_int_equal(open_text(damaged, strlen(damaged)).status, TP_BAD_INPUT);
    }
    assert_int_equal(open_text(record, at).status, TP_BAD_INPUT);
    snprintf(damaged, sizeof damaged, "%.*s%s", (int)at, record, record + at + 1);
    assert_string_not_equal(verdict_on(damaged), "opened");
  }
}

TEST(a_record_is_found_as_people_pass_it_on) {
  static const char *const wrappings[][2] = {{"\xEF\xBB\xBF", "\r\n"},
                                             {"  \"", "\"."},
                                             {"“", "”"},
                                             {"file:///tp1-notes/tuppence.html#game=", ""},
                                             {"Try <https://example.org/game=/t.html#game=", ">"},
                                             {"https://example.org/#game=", "&from=mail"},
                                             {"Code:", ""},
                                             {"Here is my game: ", " and I won"},
                                             {"> Hello\n> ", "\n> Ann"},
                                             {"", "\n\n-- \nBest wishes\nAnn"},
                                             {"", "\nThanks"},
                                             {"See http2-notes, tp1-notes and ", "!"},
                                             {"https://example.org/#game=", "/"},
                                             {"https://example.org/#game=", "%20"},
                                             {"https://example.org/?to=t.html%23game%3D", "."}};
  char record[TP_RECORD_SIZE], text[2 * TP_RECORD_SIZE];
  example_record(record);
  for (size_t i = 0; i < sizeof wrappings / sizeof *wrappings; i++) {
    snprintf(text, sizeof text, "%s%s%s", wrappings[i][0], record, wrappings[i][1]);
    assert_string_equal(verdict_on(text), "opened");
  }
  snprintf(text, sizeof text, "%.20s\n %s", record, record + 20);
  for (char *at = text + 4; *at; at++)
    if (*at == '0' || *at == '1') *at = *at == '0' ? 'O' : 'l';
  assert_string_equal(verdict_on(text), "opened");

  snprintf(text, sizeof text, "> TPl\u2013%.16s\r\n> > %.3s%%20%s", record + 4, record + 20,
           record + 23);
  assert_string_equal(verdict_on(text), "opened");
  snprintf(text, sizeof text, "Now %.24s\n> Before: %s", record, record);
  assert_string_equal(verdict_on(text), "record-damaged");
  snprintf(text, sizeof text, "file:///%.24s.html#game=%s", record, record);
  assert_string_equal(verdict_on(text), "opened");
  snprintf(text, sizeof text, "%.9su%s", record, record + 10);
  assert_contains(open_text(text, strlen(text)).message, "character 10, \"u\"");

  size_t length = 0;
  text[length++] = '\xFF';
  text[length++] = '\xFE';
  for (const char *at = record; *at; at++, length += 2)
    memcpy(text + length, (char[]){*at, 0}, 2);
  assert_string_equal(open_text(text, length).code, "opened");
}

TEST(codes_are_found_one_after_another) {
  char one[8 + TP_CODE_DIGITS(3)], two[8 + TP_CODE_DIGITS(6)], text[200];
  tp_code_write("tpwork1-", (const uint8_t *)"Ann", 3, one);
  tp_code_write("tpwork2-", (const uint8_t *)"\0\0\0\0Bo", 6, two);
  snprintf(text, sizeof text, "Hello\r\n%s%s Thanks\n%.14s, tp1-0\r%s", one, two, one, one);
  static const struct {
    unsigned version, line, whole, length;
  } expected[] = {{1, 2, true, 3}, {2, 2, true, 6}, {1, 3, false, 3}, {1, 4, true, 3}};
  uint8_t bytes[32];
  tp_code code = {.bytes = bytes, .capacity = sizeof bytes};
  tp_code_search search = {text, text + strlen(text), 1};
  for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
    require(tp_code_find(&search, "tpwork", &code));
    require(code.version == expected[i].version && code.line == expected[i].line);
    require(code.whole == expected[i].whole && code.length == expected[i].length);
    assert_memory_equal(bytes, i == 1 ? "\0\0\0\0Bo" : "Ann", code.length);
  }
  assert_false(tp_code_find(&search, "tpwork", &code));
}

TEST(other_text_is_told_apart_from_damage) {
  static char long_text[70000] = "tp1-";
  memset(long_text + 4, '0', sizeof long_text - 4);
  assert_string_equal(verdict_on(""), "record-unknown");
  assert_string_equal(verdict_on("5 1 5 10"), "record-unknown");
  assert_string_equal(verdict_on("tp3-0000"), "record-version");
  assert_string_equal(verdict_on("tp10-0000"), "record-version");
  assert_string_equal(open_text(long_text, 4000).code, "record-damaged");
  assert_int_equal(open_text(long_text, sizeof long_text).status, TP_OVER_LIMIT);
}

static const char *message_for(const uint8_t *bytes, size_t length) {
  static tp_error error;
  tp_payload payload = {.length = length};
  memcpy(payload.bytes, bytes, length);
  char record[TP_RECORD_SIZE];
  tp_envelope_seal(payload, record);
  error = open_text(record, strlen(record));
  return error.status == TP_OK ? "opened" : error.message;
}

#define MESSAGE_FOR(...) message_for((uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))
#define THREE_COINS 0, 0, 2, 4, 0, 0, 3, 2, 4, 6, 0
#define THREE_COLORS 1, 0, 2, 0, 3, 1, 2, 0

TEST(a_good_checksum_does_not_excuse_a_bad_game) {
  assert_string_equal(MESSAGE_FOR(THREE_COINS, 1, 1, 3), "opened");
  assert_contains(MESSAGE_FOR(THREE_COINS, 1, 1, 2), "not at an end");
  assert_contains(MESSAGE_FOR(THREE_COINS, 2, 0, 1, 1), "already been taken");
  assert_contains(MESSAGE_FOR(THREE_COINS, 1, 1, 0), "no coin 0");
  assert_contains(MESSAGE_FOR(THREE_COINS, 4, 4, 1, 2, 3, 3), "over");
  assert_contains(MESSAGE_FOR(THREE_COINS, 1, 2, 1), "later release");
  assert_contains(MESSAGE_FOR(THREE_COINS, 0, 0, 0), "later release");
  assert_contains(MESSAGE_FOR(0, 0, 3, 0, 0, 0, 1, 2, 0, 0, 0), "later release");
  assert_contains(MESSAGE_FOR(THREE_COINS, 1, 1), "does not hold a game");
  assert_contains(MESSAGE_FOR(0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2), "does not hold");
  assert_string_equal(MESSAGE_FOR(THREE_COLORS, 1, 1, 64 + 8 + 2), "opened");
  assert_contains(MESSAGE_FOR(THREE_COLORS, 1, 1, 64 + 8 + 5), "not in the set");
  assert_contains(MESSAGE_FOR(THREE_COLORS, 1, 1, 3), "no coin 3");
  assert_contains(MESSAGE_FOR(1, 0, 2, 0, 3, 1, 8, 0, 0, 0), "damaged");
}

TEST(the_longest_game_fits_a_record) {
  tp_setup setup = {
      .seed = UINT64_MAX,
      .row = {.source = TP_COINS_OWN, .count = TP_MATCH_MAX_COINS, .opponent = TP_OPPONENT_HUMAN}};
  for (int i = 0; i < TP_MATCH_MAX_COINS; i++)
    setup.row.coins[i] = -(TP_MAGNITUDE_LIMIT / TP_MATCH_MAX_COINS);
  tp_match match = match_of(&setup);
  for (int place = 1; place <= TP_MATCH_MAX_COINS; place++)
    play_number(&match, place);
  char record[TP_RECORD_SIZE];
  tp_match_record(&match, record);
  assert_string_equal(verdict_on(record), "opened");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_changed_or_lost_character_is_noticed),
      cmocka_unit_test(a_record_is_found_as_people_pass_it_on),
      cmocka_unit_test(codes_are_found_one_after_another),
      cmocka_unit_test(other_text_is_told_apart_from_damage),
      cmocka_unit_test(a_good_checksum_does_not_excuse_a_bad_game),
      cmocka_unit_test(the_longest_game_fits_a_record),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
