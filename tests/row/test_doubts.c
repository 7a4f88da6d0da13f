// Ordinary texts that tempt a reader to refuse them. A doubt gets no more than a note.
#include "check.h"
#include "row/forms.h"

#define ROW "10 1 25 5"
#define THREE "name,value\na,5\nb,1\nc,7\n"

TEST(one_sign_does_not_make_a_total) {
  static const form columns[] = {
      {"value,note\n10,shiny\n10,\n25,", "10 10 25", NULL},
      {"pupil,value\nAnn,10\n,10\nBo,25", "10 10 25", NULL},
      {"pupil,value\nAnn,5\nBo,10\nCy,10\n,25", "5 10 10 25", "maybe-total line 5"},
      {"pupil,value\nAnn,5\n,1\nBo,7\n,13", "5 1 7 13", "maybe-total line 5"},
      {"value,name\n5,a\n1,b\n6,", "5 1 6", "maybe-total line 4"},
      {"id,name,value\n0,a,5\n1,b,1\n2,,6", "5 1 6", "maybe-total line 4"},
      {"name,value\nSoma,10\nAl,1", "10 1", NULL},
      {"name,value\nAl,10\nSoma,10", "10 10", NULL},
      {"name,value\nSum,10\nAl,1", "10 1", "maybe-total line 2"},
      {"value,note\n10,average\n1,good", "10 1", NULL},
      {"value,note\n10,good\n10,average", "10 10", "maybe-total line 3"},
      {THREE "13 in total,13\nd,2", "5 1 7 13 2", "maybe-total line 5"},
      {THREE "Count,3", "5 1 7 3", "maybe-total line 5"},
      {THREE "Total for May,99", "5 1 7 99", "maybe-total line 5"},
  };
  static const form lists[] = {
      {"value\n10\n1\n25\n5\n41", ROW " 41", "maybe-total line 6: read \"41\""},
      {"10\n1\n25\n5\n41", ROW " 41", "maybe-total line 5"},
      {"1\n2\n3", "1 2 3", ""},
      {"10 1 25 5 41", ROW " 41", ""},
  };
  CHECK_FORMS(columns, .column = "value");
  CHECK_FORMS(lists, .count = TP_COUNT_NONE);
  check_forms(lists, 2, (reading){0});
}

TEST(rows_need_not_be_tidy) {
  static const form forms[] = {
      {"value,\n10,\n1,", "10 1", NULL},
      {"value;;\n10;;\n1;;", "10 1", NULL},
      {"| value |\n|---|\n| 10 |\n| 1 |", "10 1", NULL},
      {"value,note\n10\n1", "10 1", NULL},
      {"value\tnote\n10\n1", "10 1", NULL},
      {"name,value,year\nAnn,10,1999\nBo,1", "10 1", "line 3: read \"Bo,1\" as lacking"},
      {"name,value,grams\nAnn,10,227\nBo,1", "10 1", "no comma has split"},
      {"name,value\nAnn,10,shiny\nBo,1", "10 1", NULL},
      {"name\tvalue\n\"Big\" Al\t10\nBo\t1", "10 1", NULL},
      {"name,value,note\nAl,10,said \"hi, 5\"\nBo,1,x", "10 1", NULL},
      {"name,value\n\"Al \\\"Big\\\" Lee\",10\nBo,1", "10 1", NULL},
      {"name,value\nAnn,10\n#Cy,5\nBo,1", "10 1", "may stand for a coin"},
      {"# saved today\nname,value\nAnn,10\nBo,1", "10 1", "comment line 1"},
      {"date,value\n#####,10\n#####,1", "10 1", NULL},
      {"Class,4,\nRoom,12,\nname,id,value\nAnn,7,10\nBo,8,1", "10 1", NULL},
      {"Game;2\nname value\nAnn 10\nBo 1", "10 1", NULL},
      {"name,value\nعلي,١٠\nBo,１", "10 1", NULL},
  };
  static const form games[] = {
      {"list\tbest\n[3, 9, 5]\t8\ta remark\n[1, 2]\t2\tanother", "3 9 5 | 1 2", NULL},
      {"list,best\n\"3,9,5\",8,7\n\"1,2\",2,1", "3 9 5 | 1 2", NULL},
      {"| [3, 9, 5] | Ann |\n| [1, 2] | Bo |", "3 9 5 | 1 2", NULL},
      {"list,best\n3,9,5,8", "!table-row 2:1", NULL},
  };
  static const form printed[] = {{"name  list\nAnn  [3, 9, 5]\nBo  [1, 2]", "3 9 5 | 1 2", NULL}};
  CHECK_FORMS(forms, .column = "value");
  CHECK_FORMS(games, .batch = true, .column = "1");
  CHECK_FORMS(printed, .batch = true, .column = "2");
}

TEST(a_first_row_is_coins_unless_it_shows_otherwise) {
  static const form forms[] = {
      {"Ann,2000\nBo,500", "2000 500", "not as a header"},
      {"Player,5\nComputer,3", "5 3", "not as a header"},
      {"half,50\ndime,10", "50 10", NULL},
      {"B,5\n3,1\nA,7", "5 1 7", NULL},
      {"Game\t1\nname  value\nAnn  5\nBo  1\nCy  7", "5 1 7", NULL},
      {",5\nAnn,1", "5 1", NULL},
      {"0,1\n5,2\n1,2", "1 2 2", "not as a header"},
      {"Homework,\nAnn,5\nBo,1", "5 1", "the heading \"Homework\""},
      {"name,2023-24\na,5\nb,1", "5 1", NULL},
      {"name,1st\na,5\nb,1", "5 1", NULL},
      {"name,value,1,2\na,5,0,0\nb,1,0,1", "5 1", NULL},
      {"name,value,note\n\nAnn,5\nBo,1,2 of them", "5 1", NULL},
      {"May 25, 2026\nAnn 5 old\nBo 1 new\nCy 7 old", "5 1 7", NULL},
      {"Pages 3, 4\nBest score\nname,value\nAnn,5\nBo,1", "5 1", NULL},
  };
  CHECK_FORMS(forms, .column = "2");
}

TEST(games_may_count_up) {
  static const form forms[] = {
      {"Homework rows\n1 5 10\n2 5 10\n3 1 1", "1 5 10 | 2 5 10 | 3 1 1", "maybe-index line 1"},
      {"round left right\n1 5 1\n2 1 2", "1 5 1 | 2 1 2", "maybe-index"},
      {"0,1,2,3\n10,1,25,5\n7,2,9,4", "0 1 2 3 | " ROW " | 7 2 9 4", "no-header line 1"},
      {"      Coin game\n[2000 500 2000]\n[6]", "2000 500 2000 | 6", NULL},
      {"Game of coins\n5 1 7", "5 1 7", NULL},
      {",Homework,,\n10,1,25,5", ROW, NULL},
      {"Friday's game, class 4\n10, 1", "10 1", NULL},
      {"Maths exercises 1, 2, 3\n10 1 25 5", ROW, NULL},
  };
  CHECK_FORMS(forms, .batch = true);
}

TEST(lists_may_fit_a_pattern_by_chance) {
  static const form forms[] = {
      {"5 5 1\n10 10 5\n1 10", "5 5 1 10 10 5 1 10", "maybe-judges-until-zero"},
      {"2\n2\n5\n1\n1\n7", "2 2 5 1 1 7", "maybe-judges-counted"},
      {"0,1,2\n5,1,7", "0 1 2 5 1 7", "no-header line 1"},
      {"Coins\n1 5\n2 10", "1 5 2 10", NULL},
      {"Coins\n5 1\n6 2\n7 9", "5 1 6 2 7 9", NULL},
      {"\"Coins\"\n\"10\",\"1\"\n\"25\",\"5\"", ROW, NULL},
      {"      My coins\n5 1 7\n10 2 3", "5 1 7 10 2 3", NULL},
  };
  CHECK_FORMS(forms, 0);
}

TEST(titles_may_have_numbers) {
  static const form forms[] = {
      {"Class,4,,\n" ROW, ROW, "the heading \"Class,4\""},
      {"Class,4,,\nGame,1,,\nRoom,2,,\n10,1,25,5", ROW, NULL},
      {"Game\t1\n" ROW, ROW, NULL},
      {"      Coin game\n\n2000  500  1000\n1999  50  2000", "2000 500 1000 1999 50 2000", NULL},
      {"Game\t1\n10\t1\n25\t5", ROW, NULL},
      {"US coins (1, 5, 10, 25)\n" ROW, ROW, NULL},
      {"US coins (1, 5, 10, 25)\n10, 1, 25, 5", ROW, NULL},
      {"US coins (1, 5, 10, 25),,\n,,\n,,\n10,1,25,5", ROW, NULL},
      {"Using 1, 5, 10 and 25 cent coins\n10, 1, 25, 5", ROW, NULL},
      {"Questions 1, 2, 3\n10\n1\n25\n5", ROW, NULL},
      {"Coins: 4\n10\n1\n25\n5", ROW, NULL},
      {"One\n" ROW, ROW, "the heading \"One\""},
      {"৫ম শ্রেণি\n" ROW, ROW, NULL},
      {"Start with a dime\ndime penny", "10 1", NULL},
  };
  CHECK_FORMS(forms, 0);
}

TEST(a_call_round_one_list_is_a_label) {
  static const form forms[] = {
      {"predictTheWinner([1,5,2])", "1 5 2", "the label \"predictTheWinner\""},
      {"print([1,5,2])", "1 5 2", NULL},
      {"std::vector<int> a({1,5,2});", "1 5 2", NULL},
      {"game->solve({1,5,2});", "1 5 2", NULL},
      {"solve(1, 5)", "1 5", NULL},
      {"Seq(1, 5, 2)", "1 5 2", NULL},
      {"integer :: a(3) = [1, 5, 2]", "1 5 2", NULL},
      {"int a[3] =\n{1, 5, 2};", "1 5 2", NULL},
      {"Class: 4, coins: 1 5 2", "1 5 2", NULL},
  };
  CHECK_FORMS(forms, 0);
}

TEST(hashes_outside_a_row_of_cells_are_a_comment) {
  static const form forms[] = {
      {"#####\n" ROW, ROW, "comment line 1"},
      {"#####,,,\n10,1,25,5", ROW, NULL},
      {"10\n1\n####\n25\n5", ROW, "line 3: skipped \"####\" as a comment, though it may stand"},
      {"### 25 May\n#Friday, 25 May\n" ROW " ###\n#EOF", ROW, NULL},
  };
  CHECK_FORMS(forms, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_sign_does_not_make_a_total),
      cmocka_unit_test(rows_need_not_be_tidy),
      cmocka_unit_test(a_first_row_is_coins_unless_it_shows_otherwise),
      cmocka_unit_test(games_may_count_up),
      cmocka_unit_test(lists_may_fit_a_pattern_by_chance),
      cmocka_unit_test(titles_may_have_numbers),
      cmocka_unit_test(a_call_round_one_list_is_a_label),
      cmocka_unit_test(hashes_outside_a_row_of_cells_are_a_comment),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
