// Marks, each from a game small enough to check by hand, and a class's inbox of hand-ins.
#include "engine/classroom.h"

#include "class/inbox.h"

#include <stdio.h>

static pupil at_game(const char *game, const char *keys) {
  code record = deal(game, keys);
  pupil sample = begin(set_work("'adding':true,'tasks':'%s'", record.text), 1, "Sample");
  open_game(&sample, 1, record);
  return sample;
}

// Taking the 10 uncovers the 25. Taking the 1 wins 26 to 15.
#define TRAP "'coins':'10 25 5 1'"

TEST(row_is_marked_by_its_result_and_moves) {
  pupil wise = at_game("row", TRAP), greedy = wise;
  assert_marks(wise, "'outcome':'untouched','done':false");
  play(&wise, "4", NULL);
  assert_marks(wise, "'outcome':'begun','done':false");
  play(&wise, "2", NULL);
  assert_marks(wise, "'outcome':'won','done':true");
  assert_marks(wise, "'moves':2,'weak_moves':0,'sums':0,");
  play(&greedy, "1", NULL);
  play(&greedy, "4", NULL);
  assert_marks(greedy, "'outcome':'lost'");
  assert_marks(greedy, "'moves':2,'weak_moves':2,");
  assert_marks(greedy, "'mistakes':['greedy','weak-end']");
}

TEST(the_computers_moves_are_not_the_pupils) {
  pupil sample = at_game("row", TRAP ",'opponent':'greedy','computer_starts':true");
  act(&sample, "play-computer");
  assert_marks(sample, "'outcome':'untouched'");
  play(&sample, "2", NULL);
  play(&sample, "4", NULL);
  assert_marks(sample, "'outcome':'won'");
  assert_marks(sample, "'moves':2,'weak_moves':0,");
}

TEST(nor_are_those_that_the_game_was_set_with) {
  ask("{'ask':'play','record':'%s','move':1}", deal("row", TRAP ",'opponent':'human'").text);
  code record = code_at("record");
  pupil sample = begin(set_work("'tasks':'%s'", record.text), 1, "Sample");
  open_game(&sample, 1, record);
  assert_marks(sample, record.text);
  for (int i = 0; i < 3; i++)
    play(&sample, "l", NULL);
  assert_marks(sample, "'outcome':'finished'");
  assert_marks(sample, "'moves':3,'weak_moves':0,");
}

// Taking the 6 gives up value against perfect play, and wins the most from a greedy player.
TEST(outwitting_greed_is_no_weak_move) {
  pupil sample = at_game("row", "'coins':'6 9 20 8 2 7','opponent':'greedy'");
  play(&sample, "1", NULL);
  assert_marks(sample, "'moves':1,'weak_moves':0,");
  sample = at_game("row", "'coins':'6 9 20 8 2 7'");
  play(&sample, "1", NULL);
  assert_marks(sample, "'moves':1,'weak_moves':1,");
}

TEST(draws_and_loops) {
  pupil sample = at_game("row", "'coins':'5 5'");
  play(&sample, "1", NULL);
  assert_marks(sample, "'outcome':'drew'");
  sample = at_game("row", "'coins':'1 2 9','loop':true");
  play(&sample, "1", NULL);
  assert_marks(sample, "'mistakes':['weak-opening']");
}

TEST(a_sum_keeps_its_first_answer) {
  pupil sample = at_game("row", TRAP);
  play(&sample, "4", "what?");
  assert_marks(sample, "'sums':0,");
  act(&sample, "undo");
  play(&sample, "4", " 1 ");
  play(&sample, "2", "36");
  act(&sample, "page/again");
  play(&sample, "4", "1");
  play(&sample, "2", "26");
  assert_marks(sample, "'sums':2,'sums_right':1,'missed_sums':[{'before':'1','coin':'25',"
                       "'typed':'36'}],'help':['undo','replayed'],'mistakes':['sum-high']");
  act(&sample, "undo");
  act(&sample, "undo");
  play(&sample, "1", "9");
  assert_marks(sample, "'missed_sums':[{'before':'0','coin':'10','typed':'9'}]");
  assert_marks(sample, "'greedy','sum-low'");
}

TEST(help_stays_owned_up_to) {
  pupil sample = at_game("row", TRAP);
  code fresh = sample.record;
  act(&sample, "hint");
  open_game(&sample, 1, fresh);
  play(&sample, "4", NULL);
  assert_marks(sample, "'help':['hints']");
  assert_marks(sample, "'helped':1");
}

// The inventor's example: coins 4, 5, 9, 7 and 6 prove that B/Y is missing.
#define EXAMPLE "'layout':'R/B R/O R/Y G/B G/R B/O O/Y O/G Y/G'"

TEST(tenpenny_is_marked_by_its_proof) {
  static const char *const endings[][3] = {{"guess B/Y", "'outcome':'lucky'", "early-guess"},
                                           {"guess O/Y", "'outcome':'wrong'", "early-guess"},
                                           {"guess R/G", "'outcome':'wrong'", "seen-coin"},
                                           {"guess R/B", "'outcome':'wrong'", "ruled-out"}};
  pupil sample = at_game("tenpenny", EXAMPLE);
  play(&sample, "4", NULL);
  play(&sample, "5", NULL);
  for (size_t i = 0; i < TP_COUNT(endings); i++) {
    pupil hasty = sample;
    play(&hasty, endings[i][0], NULL);
    assert_marks(hasty, endings[i][1]);
    assert_marks(hasty, endings[i][2]);
  }
  for (const char *coin = "19762"; *coin; coin++)
    play(&sample, (char[]){*coin, '\0'}, NULL);
  play(&sample, "guess B/Y", NULL);
  assert_marks(sample, "'outcome':'proven'");
  assert_marks(sample, "'mistakes':['slow-turn','needless-turn']");
}

TEST(a_puzzles_first_answer_stands) {
  static const char *const puzzles[][3] = {{"row", "1", "4"}, {"tenpenny", "R/G", "R/B"}};
  for (size_t i = 0; i < TP_COUNT(puzzles); i++) {
    char right[32], wrong[32];
    const char *reply = ask("{'ask':'puzzle','game':'%s','number':7}", puzzles[i][0]);
    const char *solution = strstr(reply, "'solution':");
    require(solution);
    solution += strlen("'solution':");
    snprintf(right, sizeof right, "'answer':%.*s", (int)strcspn(solution, ",}"), solution);
    snprintf(wrong, sizeof wrong, "'answer':'%s'",
             puzzles[i][strstr(right, puzzles[i][1]) ? 2 : 1]);
    pupil good = begin(set_work("'tasks':'puzzle/%s/1/7'", puzzles[i][0]), 1, "Sample"), bad = good;
    assert_non_null(strstr(note(&good, 1, "'answer':'banana'"), "{'error':"));
    note(&good, 1, right);
    note(&good, 1, wrong);
    assert_marks(good, "'outcome':'right'");
    note(&bad, 1, wrong);
    note(&bad, 1, right);
    assert_marks(bad, "'outcome':'wrong'");
    assert_marks(bad, "'pupils':1}]");
  }
}

TEST(a_lesson_never_goes_backwards) {
  pupil sample = begin(set_work("'tasks':'learn/greedy'"), 1, "Sample");
  note(&sample, 1, "'asked':1");
  assert_marks(sample, "'outcome':'begun'");
  note(&sample, 1, "'asked':2,'right':1,'finished':true");
  note(&sample, 1, "'asked':2,'right':2");
  assert_marks(sample, "'finished','done':true,'questions':2,'questions_right':1,"
                       "'mistakes':['question']");
}

TEST(a_step_must_fit_its_task) {
  pupil sample = at_game("row", TRAP);
  char keys[sizeof(code) + 32];
  snprintf(keys, sizeof keys, "'record':'%s'", deal("row", "'coins':'1 2'").text);
  assert_non_null(strstr(note(&sample, 1, keys), "not the game that was set"));
  assert_non_null(strstr(note(&sample, 2, keys), "no task 2"));
  snprintf(keys, sizeof keys, "'record':'%s','sum':1", sample.record.text);
  assert_non_null(strstr(note(&sample, 1, keys), "no sum is owed"));
  sample = begin(set_work("'tasks':'learn/greedy'"), 1, "Sample");
  assert_non_null(strstr(note(&sample, 1, "'right':1"), "1 right answers out of 0"));
}

TEST(a_heap_counts_each_pupil_once_and_names_the_rest) {
  code work = set_work("'tasks':['learn/a','learn/b']");
  pupil early = begin(work, 1, "Twin"), late = early, twin = begin(work, 2, "Twin");
  pupil torn = begin(work, 3, "Torn"), stray = begin(set_work("'tasks':'learn/c'"), 4, "Stray");
  note(&late, 1, "'asked':1");
  note(&late, 2, "'asked':1");
  note(&twin, 2, "'asked':1");
  torn.hand_in.text[strlen(torn.hand_in.text) - 5] = '\0';
  const char *reply =
      ask("{'ask':'mark','work':'%s','hand_ins':['Dear Teacher,\\n> %.20s\\n> %s Thanks\\n%s, %s',"
          "'no code','%s\\n%s\\n%s']}",
          work.text, late.hand_in.text, late.hand_in.text + 20, torn.hand_in.text,
          twin.hand_in.text, early.hand_in.text, stray.hand_in.text, twin.hand_in.text);
  assert_contains(reply, "{'source':1,'name':'Torn','code':'hand-in-damaged'");
  assert_contains(reply, "'line':4},{'source':2,'code':'hand-in-none'");
  assert_contains(reply, "{'source':3,'name':'Stray','code':'hand-in-other-work'");
  assert_contains(reply, "'repeats':2,");
  assert_contains(reply, late.hand_in.text);
  assert_contains(reply, twin.hand_in.text);
  assert_null(strstr(reply, early.hand_in.text));
  assert_contains(reply, "'mistakes':[{'task':2,'mistake':'question','pupils':2},"
                         "{'task':1,'mistake':'question','pupils':1}]");
}

TEST(a_heap_has_a_limit) {
  static tp_work work;
  static tp_inbox inbox = {.work = &work};
  static tp_hand_in hand_in;
  static char text[TP_WORK_CODE_SIZE + TP_HAND_IN_CODE_SIZE];
  assert_ok(tp_work_add(&work, "learn/greedy", NULL));
  for (int id = 0; id <= TP_MOST_PUPILS; id++) {
    tp_hand_in_begin(&work, (uint64_t)id, &hand_in);
    assert_ok(tp_hand_in_name(&hand_in, "Sample", NULL));
    tp_hand_in_write(&work, &hand_in, text);
    assert_int_equal(tp_inbox_add(&inbox, text, strlen(text), NULL),
                     id < TP_MOST_PUPILS ? TP_OK : TP_OVER_LIMIT);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(row_is_marked_by_its_result_and_moves),
      cmocka_unit_test(the_computers_moves_are_not_the_pupils),
      cmocka_unit_test(nor_are_those_that_the_game_was_set_with),
      cmocka_unit_test(outwitting_greed_is_no_weak_move),
      cmocka_unit_test(draws_and_loops),
      cmocka_unit_test(a_sum_keeps_its_first_answer),
      cmocka_unit_test(help_stays_owned_up_to),
      cmocka_unit_test(tenpenny_is_marked_by_its_proof),
      cmocka_unit_test(a_puzzles_first_answer_stands),
      cmocka_unit_test(a_lesson_never_goes_backwards),
      cmocka_unit_test(a_step_must_fit_its_task),
      cmocka_unit_test(a_heap_counts_each_pupil_once_and_names_the_rest),
      cmocka_unit_test(a_heap_has_a_limit),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
