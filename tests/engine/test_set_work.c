// The two formats: what they hold, their limits, and what they refuse.
#include "engine/classroom.h"

#include "class/hand_in.h"

#include <stdio.h>

TEST(work_keeps_its_tasks_and_settings) {
  code game = deal("row", "'coins':'10 25 5 1','opponent':'greedy'");
  code work = set_work("'title':' 星期一 <b> ','language':'zh-Hans','coins':'uk','adding':true,"
                       "'tasks':['learn/greedy','puzzle/Tenpenny/2/517','%s']",
                       game.text);
  const char *reply =
      ask("{'ask':'page/work','work':'See https://example.org/#work/%s.'}", work.text);
  assert_contains(reply, "'title':'星期一 <b>','language':'zh-Hans','coins':'uk','adding':true,"
                         "'hints':false,'tasks':[{'kind':'lesson','task':'learn/greedy'");
  assert_contains(reply, "'task':'puzzle/tenpenny/2/517','game':'tenpenny','level':2");
  assert_contains(reply, game.text);
  assert_string_equal(string_at("code"), work.text);
}

TEST(the_same_tasks_for_another_class_are_other_work) {
  pupil sample = begin(set_work("'seed':1,'tasks':'learn/greedy'"), 1, "Sample");
  sample.work = set_work("'seed':2,'tasks':'learn/greedy'");
  assert_marks(sample, "'name':'Sample','code':'hand-in-other-work'");
}

TEST(a_heap_is_for_the_work_that_most_of_it_names) {
  pupil stray = begin(set_work("'tasks':'learn/a'"), 1, "Stray");
  code work = set_work("'tasks':'learn/b'"), id = code_at("id");
  const pupil sample = begin(work, 2, "Sample");
  ask("{'ask':'page/which-work','hand_ins':'tpdone1-torn %s %s %s'}", stray.hand_in.text,
      sample.hand_in.text, sample.hand_in.text);
  assert_string_equal(string_at("work"), id.text);
  assert_reply("hand-in-damaged", "{'ask':'page/which-work','hand_ins':'tpdone1-torn'}");
  assert_reply("hand-in-none", "{'ask':'page/which-work','hand_ins':'%s'}", work.text);
}

TEST(a_game_is_set_without_the_teachers_help) {
  ask("{'ask':'play','record':'%s','move':1}",
      deal("row", "'coins':'1 2','opponent':'human'").text);
  ask("{'ask':'hint','record':'%s'}", code_at("record").text);
  code helped = code_at("record");
  const char *reply = ask("{'ask':'page/set-work','tasks':'%s'}", helped.text);
  assert_contains(reply, "'move_count':1");
  assert_null(strstr(reply, "'hints':true"));
  ask("{'ask':'play','record':'%s','move':2}", helped.text);
  assert_reply("'move_count':0", "{'ask':'page/set-work','tasks':'%s'}", code_at("record").text);
}

TEST(bad_work_is_refused) {
  static const char *const cases[][2] = {
      {"'tasks':[]", "request-value"},
      {"'tasks':'learn/'", "work-task"},
      {"'tasks':'learn/<b>'", "work-task"},
      {"'tasks':'puzzle/chess/1/1'", "work-task"},
      {"'tasks':'puzzle/row/1'", "work-task"},
      {"'tasks':'puzzle/row/4/1'", "puzzle-level"},
      {"'tasks':'homework'", "record-unknown"},
      {"'tasks':'learn/a','language':'d e'", "work-language"},
      {"'tasks':'learn/a','title':'two\\nlines'", "class-text-control"}};
  for (size_t i = 0; i < TP_COUNT(cases); i++)
    assert_reply(cases[i][1], "{'ask':'page/set-work',%s}", cases[i][0]);
  assert_reply("work-coins", "{'ask':'page/set-work','tasks':'%s'}",
               deal("row", "'count':41").text);
  assert_reply("work-no-moves", "{'ask':'page/set-work','tasks':'%s'}",
               deal("tenpenny", "'computer_guesses':true").text);
  assert_reply("work-none", "{'ask':'page/work','work':'Dear class'}");
}

TEST(a_name_is_one_short_line_in_any_script) {
  code work = set_work("'tasks':'learn/greedy'");
  char name[256] = "";
  for (int i = 0; i < TP_NAME_LETTERS; i++)
    snprintf(name + strlen(name), sizeof name - strlen(name), "𠮷");
  pupil sample = begin(work, 1, name);
  assert_marks(sample, name);
  assert_reply("class-text-long", "{'ask':'page/hand-in','work':'%s','name':'%s.'}", work.text,
               name);
  assert_reply("name-empty", "{'ask':'page/hand-in','work':'%s','name':'  '}", work.text);
}

// Every limit at once, so that a sanitizer would see any buffer that is too small.
TEST(the_largest_work_and_hand_in_fit) {
  static tp_work work, again;
  static tp_hand_in hand_in;
  static tp_hand_in_finder finder;
  static char text[TP_HAND_IN_CODE_SIZE + TP_WORK_CODE_SIZE], record[TP_RECORD_SIZE];
  tp_game_setup setup = {
      .seed = UINT64_MAX,
      .row = {.own = true, .count = TP_MOST_TASK_COINS, .opponent = TP_OPPONENT_HUMAN}};
  for (int i = 0; i < TP_MOST_TASK_COINS; i++)
    setup.row.coins[i] = -INT64_C(100000000000000);
  tp_match match;
  tp_fault fault;
  assert_ok(tp_match_deal(&setup, &match, NULL));
  tp_match_record(&match, record);
  work.adding = true;
  for (int i = 0; i < TP_MOST_TASKS; i++)
    assert_ok(tp_work_add(&work, record, NULL));
  assert_int_equal(tp_work_add(&work, record, &fault), TP_OVER_LIMIT);
  tp_work_write(&work, text);
  assert_ok(tp_work_read(text, strlen(text), &again, NULL));
  assert_int_equal(again.id, work.id);

  tp_hand_in_begin(&work, UINT64_MAX, &hand_in);
  assert_ok(tp_hand_in_name(&hand_in, "Sample", NULL));
  while (tp_match_play(&match, "l", NULL) == TP_OK) {
    for (int i = 0; i < TP_MOST_TASKS; i++) {
      assert_ok(tp_attempt_game(&work.tasks[i], &hand_in.attempts[i], &match, NULL));
      assert_ok(
          tp_attempt_sum(&work.tasks[i], &hand_in.attempts[i], "00000000000000000000001", NULL));
    }
  }
  tp_hand_in_write(&work, &hand_in, text);
  assert_true(strlen(text) > TP_HAND_IN_CODE_SIZE * 9 / 10);
  finder.search = (tp_code_search){text, text + strlen(text), 1};
  require(tp_hand_in_find(&finder));
  assert_ok(tp_hand_in_open(&finder, &work, &hand_in, NULL));
}

static void cut_last(uint8_t *bytes, size_t *length) {
  (void)bytes;
  --*length;
}

static void add_byte(uint8_t *bytes, size_t *length) {
  bytes[(*length)++] = 0;
}

static void change_last(uint8_t *bytes, size_t *length) {
  bytes[*length - 1] = 2;
}

TEST(a_good_checksum_is_not_enough) {
  code game = deal("row", "'coins':'1 2 3 4','opponent':'human'");
  pupil sample = begin(set_work("'tasks':['learn/a','%s']", game.text), 1, "Sample");
  open_game(&sample, 2, game);
  play(&sample, "1", NULL);
  play(&sample, "2", NULL);
  play(&sample, "3", NULL);
  void (*const changes[])(uint8_t *, size_t *) = {cut_last, add_byte, change_last};
  const char *const faults[] = {"work-damaged", "work-version", "work-version"};
  for (size_t i = 0; i < TP_COUNT(changes); i++) {
    pupil forger = sample;
    forger.hand_in = forged(sample.hand_in, "tpdone", changes[i]);
    assert_marks(forger, "'name':'Sample','code':'hand-in-damaged'");
    forger.work = forged(sample.work, "tpwork", changes[i]);
    assert_marks(forger, faults[i]);
  }
}

TEST(any_changed_character_is_noticed) {
  pupil sample = begin(set_work("'tasks':'puzzle/row/1/1'"), 1, "Sample");
  for (size_t at = strlen("tpdone1-"); sample.hand_in.text[at]; at++) {
    pupil damaged = sample;
    damaged.hand_in.text[at] = sample.hand_in.text[at] == 'z' ? 'y' : 'z';
    assert_marks(damaged, "hand-in-damaged");
  }
  sample.work.text[12] = sample.work.text[12] == 'z' ? 'y' : 'z';
  assert_marks(sample, "work-damaged");
}

TEST(later_formats_are_named_as_such) {
  pupil sample = begin(set_work("'tasks':'learn/a'"), 1, "Sample");
  sample.hand_in.text[strlen("tpdone")] = '2';
  assert_marks(sample, "hand-in-version");
  sample.work.text[strlen("tpwork")] = '2';
  assert_marks(sample, "work-version");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(work_keeps_its_tasks_and_settings),
      cmocka_unit_test(the_same_tasks_for_another_class_are_other_work),
      cmocka_unit_test(a_heap_is_for_the_work_that_most_of_it_names),
      cmocka_unit_test(a_game_is_set_without_the_teachers_help),
      cmocka_unit_test(bad_work_is_refused),
      cmocka_unit_test(a_name_is_one_short_line_in_any_script),
      cmocka_unit_test(the_largest_work_and_hand_in_fit),
      cmocka_unit_test(a_good_checksum_is_not_enough),
      cmocka_unit_test(any_changed_character_is_noticed),
      cmocka_unit_test(later_formats_are_named_as_such),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
