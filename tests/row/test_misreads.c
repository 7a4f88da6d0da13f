// Ordinary texts that tempt a reader to answer for the wrong coins, and their innocent relatives.
#include "check.h"
#include "row/forms.h"
#include "row/read/read.h"

#define NOT_A_COIN "!coin-unknown 1:1"

TEST(code_is_skipped_only_if_it_just_lists) {
  static const form forms[] = {
      {"[Decimal('0.05'), Decimal('0.10'), Decimal('0.25')]", "!coin-unknown 1:2", NULL},
      {"new BigInteger(\"5\"), new BigInteger(\"1\")", NOT_A_COIN, NULL},
      {"Coin(5),\nCoin(1),\n7", "!ambiguous-sign 1:5", NULL},
      {"np.sort(np.array([5, 1, 7]))", NOT_A_COIN, NULL},
      {"np.random.randint(1, 10, 5)", NOT_A_COIN, NULL},
      {"[np.array([5]), np.array([1])]", "!coin-unknown 1:2", NULL},
      {"[Fraction(1, 2), Fraction(3, 4)]", "!coin-unknown 1:2", NULL},
      {"{\"a\": 5, \"b\": 1,\n7}", "!coin-unknown 1:3", NULL},
      {"seq(1, 10)", NOT_A_COIN, "put # before"},
      {"np.linspace(1, 10, 4)", NOT_A_COIN, NULL},
      {"x = -np.array([5, 1, 7])", NOT_A_COIN, NULL},
      {"x = 2 * np.array([5, 1, 7])", NOT_A_COIN, NULL},
      {"x = -[5, 1, 7]", NOT_A_COIN, NULL},
      {"x += [5, 1, 7]", NOT_A_COIN, NULL},
      {"x = sorted([5, 1, 7])", NOT_A_COIN, NULL},
      {"x = sorted([\n5, 1, 7])", "!brackets 2:8", NULL},
      {"vector<int> v(5, 1);", NOT_A_COIN, NULL},
      {"x = [5, 1]\nx.reverse()", "!coin-unknown 2:1", NULL},
      {"Input: [5, 1]\nOutput: 4\nInput: [7, 3]", "!coin-unknown 3:1", NULL},
      {"Input: piles = [3,9,5]\nOutput: false", "3 9 5", "read 3 coins: 3 9 5"},
      {"Input: n = 3, a[] = {3, 9, 5}\nOutput: 8\nExplanation: take 5, 3", "3 9 5", NULL},
      {"new int[] {5, 1,\n 7, 10};", "5 1 7 10", NULL},
      {"List.of(5, 1)", "5 1", NULL},
      {"let v = vec![5, 1];", "5 1", NULL},
      {"vec![5; 3]", NOT_A_COIN, NULL},
      {"[1]  5  1  7 10", "5 1 7 10", NULL},
      {" [1] 5 1 7\n [4] 10", "5 1 7 10", NULL},
      {"[1] 5 1 7\n[1] 10", "!brackets 2:1", NULL},
      {"[np.int64(5), np.int64(-1), np.float64(0.5)]", "5 -1 0.5", ""},
      {"3, 9, 5.", "3 9 5", ""},
      {"0.25, 0.5.", "0.25 0.5", ""},
      {"dime, penny.\n", "10 1", ""},
      {"[3, 9, 5].", "3 9 5", ""},
      {"1.\n5\n2.\n1", "!coin-unknown 1:2", NULL},
      {"5.000000000000000278e-02", "!coin-too-precise 1:1", "is 0.05 with a rounding error"},
      {"-0.29999999999999999", "!coin-too-precise 1:1", "is -0.3 with"},
      {"0.3333333333333333", "!coin-too-precise 1:1", "round it"},
  };
  CHECK_FORMS(forms, 0);
}

TEST(data_is_no_title_and_no_comment) {
  static const form forms[] = {
      {"half-dollar, dime, penny,\nquarter, dime", NOT_A_COIN, NULL},
      {"half dollar\nquarter\ndime", NOT_A_COIN, NULL},
      {"Coins: 5\n1\n7", NOT_A_COIN, NULL},
      {"coins 5 1 7\n10 25", NOT_A_COIN, NULL},
      {"coins 5, 1, 7,\n10", NOT_A_COIN, NULL},
      {"৫ ১ ৫ ১০\n5 1", NOT_A_COIN, NULL},
      {"๕ ๑\n5 1", NOT_A_COIN, NULL},
      {"#####\t1\t7\n5\t2", NOT_A_COIN, NULL},
      {"5\t1\t#####", "!coin-unknown 1:5", NULL},
      {"5\n#Н/Д\n7", "!coin-unknown 2:1", NULL},
      {"Err:502\n5\n7", NOT_A_COIN, NULL},
      {"Coins (p)\npenny\n2p", "1 2", NULL},
      {"Ann vs Bob\n5 1\n7 10", "5 1 7 10", NULL},
      {"1 5\n1 10", "1 5 1 10", "maybe-judges-until-zero"},
      {"two dimes\npenny", NOT_A_COIN, NULL},
      {"Two players\n5 1", "5 1", NULL},
      {"Class 4, 25 May 2026\nDecember 25, 2026\n5 1 7", "5 1 7", "read 3 coins: 5 1 7"},
      {"My coins\ndime\npenny", "10 1", NULL},
      {"5\t1\t#####\t7\t10", "!coin-unknown 1:5", NULL},
      {"5;1;#NV;7", "!coin-unknown 1:5", NULL},
      {"5,1,#Error,7", "!coin-unknown 1:5", NULL},
      {"5 1 #¡VALOR! 7", "!coin-unknown 1:5", NULL},
      {"######\n# Friday\n######\n5 7", "5 7", NULL},
      {"#---\n5 7\n#===", "5 7", NULL},
      {"### Friday\n#DATA\n#5,1\n5 7 #TODO more", "5 7", NULL},
      {"Title\n1 2 3 4 5 6 7 0.5", "1 2 3 4 5 6 7 0.5", "read 8 coins: 1 2 3 4 5 6 ..."},
  };
  CHECK_FORMS(forms, 0);
}

TEST(an_index_is_not_coins) {
  static const form lists[] = {
      {"   value\n1      1\n0      5\n2      7", "!table 1:1", NULL},
      {"Year  Coin value\n2021  5\n2022  1", "!table 1:1", NULL},
      {"Id Coin value\n7 5\n3 1", "!table 1:1", NULL},
      {"2021 5\n2022 1\n2023 7", "!table 1:1", NULL},
      {"   0\n1  1\n0  5", "!table 1:1", NULL},
      {",0,1\n0,5,2\n1,1,2", "!table 1:1", NULL},
      {"\"x\"\n\"1\" 5\n\"2\" 1", "!table 1:1", NULL},
      {"name,2023,2024\na,5,2\nb,1,2", "!table 1:1", NULL},
      {"\"x\"\n\"3\" 5\n\"1\" 1\n\"2\" 7", "!table 1:1", NULL},
      {"0    5\n1    1", "!table 1:1", NULL},
      {"Ann,5\n,1\n,7", "!table 1:1", NULL},
      {"a,5\nb,1", "!table 1:1", NULL},
      {"Coins\n5 1\n7 10\n3 3", "5 1 7 10 3 3", NULL},
      {"0,1,2\n3,4,5", "0 1 2 3 4 5", NULL},
      {"    5 1\n7 10 2\n3", "5 1 7 10 2 3", NULL},
  };
  static const form batches[] = {
      {"id,c1,c2\n1,5,1\n2,1,2", "!table 1:1", NULL},
      {"id,c1,c2\n\n7,5,1", "!table 1:1", NULL},
      {",a,b\n7,5,1", "!table 1:1", NULL},
      {"pupil,a,b\n1,5,1\n2,1,2\n3,5,5\n4,1,1\n5,2,2", "!table 1:1", NULL},
      {"pupil\tc1\tc2\n17\t5\t1", "!table 1:1", NULL},
      {",0,1\n0,5,1\n1,1,2", "!table 1:1", NULL},
      {"c1,c2,total\n5,1,6", "!table 1:1", NULL},
      {"left\tright\tanswer\n5\t1\t4", "!table 1:1", NULL},
      {"Best score\n5 1", "5 1", NULL},
      {"c1,c2,c3\n1,5,1\n2,1,2", "1 5 1 | 2 1 2", "line 2: read 3 coins"},
      {"Game A,5,1,7\n1,2,3", NOT_A_COIN " | 1 2 3", NULL},
  };
  CHECK_FORMS(lists, 0);
  CHECK_FORMS(batches, .batch = true);
}

TEST(judges_files_are_not_rows) {
  static const form rows[] = {
      {"2\n2\n5 1\n3\n4 9 2", "!judges-counted 1:1", NULL},
      {"1\n4\n5 1 7 10", "!judges-counted 1:1", NULL},
      {"2\n2 5 1\n1 7", "!judges-counted 1:1", NULL},
      {"2 6 1\n4 3 9 5 1\n0", "!judges-until-zero 1:1", NULL},
      {"2\n5 1\n\n3\n4 9 2", "!judges-until-zero 1:1", NULL},
      {"2 6 1\n2 3 9\n3 5 1 1\n2 7 7\n2 1 1", "!judges-until-zero 1:1", NULL},
      {"3\n5 1 7\n0", "!judges-until-zero 1:1", NULL},
      {"2 6 1 4 3 9 5 1 0", "2 6 1 4 3 9 5 1 0", ""},
      {"2 6 1\n4 3 9 5", "2 6 1 4 3 9 5", NULL},
      {"1\n2\n3\n4\n5\n6", "1 2 3 4 5 6", "maybe-judges-until-zero"},
      {"4 3 9 5 1", "4 3 9 5 1", "maybe-counted"},
  };
  static const form uncounted[] = {{"2 6 1\n1 3\n0", "2 6 1 1 3 0", NULL}};
  static const form lines[] = {
      {"2 6 1\n4 3 9 5 1\n0", "2 6 1 | 4 3 9 5 1 | 0", "maybe-judges-until-zero"},
      {"1\n2\n5 1", "1 | 2 | 5 1", "maybe-judges-counted"},
      {"2 6 1\n5 3 9", "2 6 1 | 5 3 9", ""},
  };
  static const form until_zero[] = {
      {"2 6 1\n4 3 9 5 1\n0\n", "6 1 | 3 9 5 1", ""},
      {"2 6 1 4 3\n9 5\n1", "6 1 | 3 9 5 1", ""},
      {"2\n[6, 1]\n1\n0\n0", "6 1 | 0", ""},
      {"2 6 x\n1 3\n0\n1 4", "!coin-unknown 1:5 | 3", "after-zero line 4"},
      {"2 6 1\n3 5", "6 1 | !count-wrong 2:1", NULL},
      {"0", "", ""},
      {"", "!coins-none 1:1", NULL},
  };
  CHECK_FORMS(rows, 0);
  CHECK_FORMS(uncounted, .count = TP_COUNT_NONE);
  CHECK_FORMS(lines, .batch = true);
  CHECK_FORMS(until_zero, .until_zero = true);
}

TEST(a_fair_reading_names_the_other) {
  static const form forms[] = {
      {"1 500\n2 250\n750", "1 500 2 250 750", "thousands"},
      {"[2,5, 1,5, 7,25]", "2 5 1 5 7 25", "decimal commas"},
      {"0\n5\n1\n7", "0 5 1 7", "not as a header"},
      {"5 500 20", "5 500 20", ""},
  };
  CHECK_FORMS(forms, 0);
}

TEST(a_column_has_no_totals_and_no_slipped_fields) {
#define THREE "name,value\na,5\nb,1\nc,7\n"
  static const form forms[] = {
      {THREE ",13", "!table-row 5:1", "total"},
      {THREE "All,13", "!table-row 5:1", NULL},
      {THREE "Summe,13", "!table-row 5:1", NULL},
      {THREE "**Total**,13", "!table-row 5:1", NULL},
      {THREE "Total (3),13", "!table-row 5:1", NULL},
      {THREE "Sum so far,13", "!table-row 5:1", NULL},
      {THREE "Average value,4.33", "!table-row 5:1", NULL},
      {THREE "Soma,13", "!table-row 5:1", NULL},
      {"name,value\na,5\nb,10\nc,10\nTotal,25", "!table-row 5:1", NULL},
      {"name,value\na,4\nb,12\nc,9\n,25", "!table-row 5:1", NULL},
      {"name,value\na,4\n,12\nc,9\n,2\n,27", "!table-row 6:1", NULL},
      {"name,value\nTotal,13\na,5\nb,1\nc,7", "!table-row 2:1", NULL},
      {"value,name\n5,a\n1,b\n6,Total", "!table-row 4:1", NULL},
      {"name,value\nLee, Ann,5\nb,1", "!table-row 2:1", NULL},
      {"name,value\na,5,b,1", "!table-row 2:1", NULL},
      {THREE "Average,4\nMax,7", "!table-row 5:1", NULL},
      {THREE "Median,5", "!table-row 5:1", NULL},
      {THREE "Mean Joe,2", "5 1 7 2", NULL},
      {THREE "d,13", "5 1 7 13", "maybe-total line 5"},
      {THREE "Total Recall,2\nd,1", "5 1 7 2 1", NULL},
      {"name,value,note\na,1,500\nb,250\nc,2,750", "!table-row 3:1", NULL},
      {"name,value,note\nb,250\nc,2,750", "!table-row 2:1", NULL},
      {"name,value\n\"a,5\nb,1\n\"c\",7", "!table-row 2:1", "quote"},
      {"name,value\n2 \" pipe,5\nb,1\n3 \" nail,7", "5 1 7", NULL},
      {"name,value,note; extra\na,5,x\nb,1,x", "5 1", NULL},
      {"Coins, Friday\nname, first;value\na;0,5\nb;1,5", "0.5 1.5", NULL},
      {"   value\n0      5\n1      1", "5 1", NULL},
      {"  name value\n1    a     5\n2    b     1", "5 1", NULL},
      {"\"value\"\n\"1\" 5\n\"2\" 1", "5 1", NULL},
      {"\"value\" \"age\"\n\"Ann\" 5 9\n\"Bo\" 1 8", "5 1", NULL},
      {"value\n1 500\n2 250", "!table-row 2:1", NULL},
      {"value\n1 500\n7 250", "1500 7250", NULL},
      {"value\n5\n\n7", "5 7", "line 3: skipped an empty cell"},
  };
  CHECK_FORMS(forms, .column = "value");
}

TEST(a_header_is_no_coin_and_a_coin_no_header) {
  static const form second[] = {
      {"name,2023,2024\na,5,2\nb,1,2", "!header-number 1:1", NULL},
      {"team,2023,2024\na,2000,2\nb,1,2", "!header-number 1:1", NULL},
      {",0\n0,5\n1,1\n2,7", "!header-number 1:1", NULL},
      {"week,1\n7,5\n8,2", "!header-number 1:1", NULL},
      {"a,NA\nb,1\nc,7", "!column 1:1", NULL},
      {"a,,5\nb,1,2", "!column 1:1", NULL},
      {"a,5x\nb,1\nc,7", "!column 1:1", NULL},
      {"a,#N/A\nb,1\nc,7", "!column 1:1", NULL},
      {"Smith; J,5\nb,1\nc,7", "5 1 7", "not as a header"},
      {"Page 1 of 2\n1 | 5\n2 | 1", "5 1", NULL},
      {"Title,,,\n1,5\n2,1", "5 1", NULL},
      {"0,1\n1,5\n2,7", "1 5 7", NULL},
      {"   value\n0      5\n1      1", "5 1", NULL},
  };
  static const form year[] = {{"name,2023,2024\na,5,2\nb,1,2", "5 1", NULL},
                              {"2023\n5\n1", "5 1", NULL},
                              {"1,5\n2,2023", "!column 1:1", NULL}};
  static const form first[] = {{"\"coin\nvalue\",x\n5,a\n1,b", "5 1", NULL},
                               {"sep=;\nvalue\n5\n1", "5 1", NULL},
                               {"Friday\n5,a\n1,b", "5 1", NULL},
                               {"value\n0,05\n0,01", "!table-row 2:1", NULL}};
  CHECK_FORMS(second, .column = "2");
  CHECK_FORMS(year, .column = "2023");
  CHECK_FORMS(first, .column = "1");
}

TEST(a_column_of_games) {
  static const form forms[] = {
      {"list\tanswer\n[3, 9, 5]\t8\n[1, 2]\t2", "3 9 5 | 1 2", NULL},
      {"[3, 9, 5],yes\n[1, x],no\n,no\n[dime],no",
       "3 9 5 | !coin-unknown 2:5 | !empty-field 3:1 | 10", NULL},
      {"list,answer\n\"3,9,\n5\",8\n1 2,2", "3 9 5 | 1 2", NULL},
      {"[x]\t0\n[1, 2]\t2", "!coin-unknown 1:2 | 1 2", NULL},
      {"list,answer\n", "!coins-none 1:1", NULL},
  };
  CHECK_FORMS(forms, .batch = true, .column = "1");
}

TEST(money_shows_its_currency) {
  enum { US = 1, UK = 2, EURO = 4 };
  static const struct {
    const char *text;
    unsigned sets;
    int64_t second;
  } cases[] = {{"5 1", 0, 1},       {"20p £1 2p", UK, 100}, {"50c €1", EURO, 100},
               {"penny 2p", UK, 2}, {"5¢ dime", US, 10},    {"50c 20c", US | EURO, 20},
               {"2p dime", 0, 10}};
  for (size_t i = 0; i < TP_COUNT(cases); i++) {
    tp_coins coins;
    tp_typed_money money;
    assert_ok(tp_read_coins(cases[i].text, strlen(cases[i].text), NULL, &coins, &money, NULL));
    assert_int_equal(money.is_money, i > 0);
    assert_int_equal(money.sets, cases[i].sets);
    assert_int_equal(coins.values[1], cases[i].second);
    tp_coins_free(&coins);
  }
}

static void add_note(void *context, const char *message) {
  tp_text_printf(context, "%s\n", message);
}

TEST(the_public_options_get_words_and_errors_their_text) {
  tp_text notes = {0};
  tp_read_options options = {.note = add_note, .context = &notes};
  tp_coins coins;
  tp_error error;
  assert_ok(tp_coins_parse("Hi\n5 1", 6, &options, &coins, NULL));
  assert_string_equal(notes.bytes, "line 1: skipped the heading \"Hi\"\nread 2 coins: 5 1\n");
  tp_coins_free(&coins);
  tp_text_free(&notes);
  assert_int_equal(tp_coins_parse("5 a@b", 5, NULL, &coins, &error), TP_BAD_INPUT);
  assert_contains(error.message, "\"a@b\" is not a coin");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(code_is_skipped_only_if_it_just_lists),
      cmocka_unit_test(data_is_no_title_and_no_comment),
      cmocka_unit_test(an_index_is_not_coins),
      cmocka_unit_test(judges_files_are_not_rows),
      cmocka_unit_test(a_fair_reading_names_the_other),
      cmocka_unit_test(a_column_has_no_totals_and_no_slipped_fields),
      cmocka_unit_test(a_header_is_no_coin_and_a_coin_no_header),
      cmocka_unit_test(a_column_of_games),
      cmocka_unit_test(money_shows_its_currency),
      cmocka_unit_test(the_public_options_get_words_and_errors_their_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
