#include "check.h"
#include "row/forms.h"

#define ROW "5 1 5 10"
#define NO_BREAK "\u00A0"
#define THIN "\u202F"

TEST(lists) {
  static const form forms[] = {
      {"5 1 5 10", ROW, ""},
      {"5,1,5,10", ROW, ""},
      {"5, 1, 5, 10,", ROW, ""},
      {"5;1;5;10", ROW, ""},
      {"5\t1\t5\t10\n", ROW, ""},
      {"5\n1\n\n5\n10\n\n", ROW, ""},
      {"5\r1\r5\r10\r", ROW, ""},
      {"5 1\n5 10", ROW, "one game"},
      {"5,1,\n5,10", ROW, NULL},
      {"5,1,5\n10", ROW, NULL},
      {"\"5\",\"1\",\"5\",\"10\"", ROW, ""},
      {"“5”，“1”，“5”，“10”", ROW, ""},
      {"\"5,1,5,10\"", ROW, ""},
      {"\uFEFF5" NO_BREAK "1" NO_BREAK "5\u200310\u200E", ROW, ""},
      {"# game\n5 1 # two\n5 10// four", ROW, "line 1: skipped a comment"},
      {",,\n5,1,5,10,,,\n,,,", ROW, "empty fields"},
      {",5\n,1\n,5\n,10", ROW, "empty fields"},
      {"10,100,10", "10 100 10", ""},
      {"10" NO_BREAK "100" NO_BREAK "10", "10 100 10", ""},
      {"5,1\n", "5 1", ""},
      {"100,200,300", "100 200 300", "not as thousands"},
      {"5,100,-5,10", "5 100 -5 10", NULL},
      {"1,-2,3", "1 -2 3", ""},
      {"5\n\"\"\n1\n5\n10", ROW, "line 2: skipped an empty cell"},
      {"5\t\t1\t5\t10", ROW, "empty cell"},
      {"Nickle Dime\nPenny", "!coin-unknown 1:1", "did you mean nickel?"},
      {"quater\ndime", "!coin-unknown 1:1", NULL},
      {"Time\n5\n1\n5\n10", ROW, "heading"},
      {"list(range(1, 10))", "!coin-unknown 1:1", NULL},
      {"1.000.000 5", "1000000 5", "digits in groups"},
      {"5,,1", "!empty-field 1:3", "\",\""},
      {"\"5\";\"\";\"1\"", "!empty-field 1:7", NULL},
      {"5 x 1", "!coin-unknown 1:3", "\"x\""},
      {"5¢\n1¢ é", "!coin-unknown 2:4", "\"é\""},
      {"5 1 Total", "!coin-unknown 1:5", "\"Total\""},
      {"5\n#N/A\n1", "!coin-unknown 2:1", "#N/A"},
      {"5\n#DIV/0!\n1", "!coin-unknown 2:1", NULL},
      {"1,2,3;4,5,6", "!mixed-separators 1:7", NULL},
      {"1\u200B0 5", "!no-separator 1:3", NULL},
      {"5 1\x01", "!not-text 1:4", NULL},
      {"", "!coins-none 1:1", NULL},
      {" \n# none\n", "!coins-none 3:1", NULL},
  };
  CHECK_FORMS(forms, 0);
}

TEST(code) {
  static const form forms[] = {
      {"[5,1,5,10]", ROW, ""},
      {"{5, 1, 5, 10}", ROW, ""},
      {"('5', '1', '5', '10')", ROW, ""},
      {"[1,5,233,7]", "1 5 233 7", ""},
      {"[1,500]", "1 500", NULL},
      {"[5,1,\n5,10]", ROW, ""},
      {"nums = [5,1,5,10]", ROW, "\"nums =\""},
      {"Input: nums = [5,1,5,10]", ROW, NULL},
      {"n = 4\ncoins = [\n  5,\n  1,\n  5,\n  10,\n]", ROW, "\"n = 4\""},
      {"Game 1: 5 1 5 10", ROW, "label"},
      {"long a[4] = {5L, 1LL, 5, 10};", ROW, NULL},
      {"vector<int> v{5,1,5,10};", ROW, NULL},
      {"np.array([5, 1, 5, 10])", ROW, NULL},
      {"array([ 5,  1,  5, 10], dtype=int32)", ROW, NULL},
      {"[ 5.  1.  5. 10.]", ROW, ""},
      {"x <- c(5,1,5,10)", ROW, NULL},
      {"{\"coins\":[5,1,5,10]}", ROW, NULL},
      {"{\n  \"coins\": [\n    5,\n    1,\n    5,\n    10\n  ]\n}", ROW, NULL},
      {"x = [5]", "5", NULL},
      {"[5,1,5", "!brackets 1:1", "never closed"},
      {"[5 1}", "!brackets 1:5", NULL},
      {"[[5,1],[5,10]]", "!brackets 1:8", "second list"},
      {"[2] 5 1 5 10", "!brackets 1:5", NULL},
      {"[[[[[[[[[5", "!brackets 1:9", "deep"},
      {"[5, 1, ..., 10]", "!coin-unknown 1:8", NULL},
      {"5 (1) 5", "!ambiguous-sign 1:3", "minus"},
      {"(5)", "!ambiguous-sign 1:1", NULL},
      {"[1,000, 2,500]", "!ambiguous-number 1:4", NULL},
  };
  CHECK_FORMS(forms, 0);
}

TEST(titles) {
  static const form forms[] = {
      {"Friday's game, class 4\n\nvalue\n5\n1\n5\n10", ROW,
       "line 3: skipped the heading \"value\""},
      {"Friday's game, class 4\n5,1,5,10", ROW, NULL},
      {"Penny's game\n====\n5 1 5 10", ROW, NULL},
      {"My four coins today\n5 1 5 10\n", ROW, NULL},
      {"Class: 4\nExported 10:30 2026\nÉté\n5 1 5 10", ROW, NULL},
      {"\"Coins\",,,\n5,1,5,10", ROW, NULL},
      {"dime\n5c", "10 5", ""},
      {"null,1\n5,10,7", "!coin-unknown 1:1", NULL},
      {"None of these\n5 1", "5 1", NULL},
      {"NaN\n5\n1", "!coin-unknown 1:1", NULL},
      {"five one", "!coins-none 1:1", "\"five one\""},
      {"5 1\nvalue\n5", "!coin-unknown 2:1", NULL},
  };
  CHECK_FORMS(forms, 0);
}

TEST(numbers) {
  static const form forms[] = {
      {"-3 +4 −2 –1 -0", "-3 4 -2 -1 0", ""},
      {"0.05 0.01 0.05 0.1", "0.05 0.01 0.05 0.1", ""},
      {"5 .5 0.000001 5.0", "5 0.5 0.000001 5", ""},
      {"1e9 2.5E+1 5e-2 0e-99 5.000000000000000000e+00", "1000000000 25 0.05 0 5", ""},
      {"1_000 2'500", "1000 2500", ""},
      {"1" THIN "000 2" THIN "500", "1000 2500", "in groups"},
      {"05 01 005 010", ROW, "leading zeros"},
      {"1.500 2.250", "1.5 2.25", "decimal point"},
      {"0,05;0,01;0,05;0,10", "0.05 0.01 0.05 0.1", "decimal comma"},
      {"0,05;\n0,01", "0.05 0.01", NULL},
      {"sep=;\n0,05\n0,01", "0.05 0.01", NULL},
      {"5;1.234,5;2,125", "5 1234.5 2.125", NULL},
      {"\"0,05\",\"0,01\"", "0.05 0.01", NULL},
      {"\"1,234.50\",\"1,00,000\"", "1234.5 100000", NULL},
      {"0.05,0.01\n0.05,0.1", "0.05 0.01 0.05 0.1", NULL},
      {"1,000 2,500", "!ambiguous-number 1:1", "(1000)"},
      {"1,000", "!ambiguous-number 1:1", NULL},
      {"1,000,000", "!ambiguous-number 1:3", NULL},
      {"1,234,567\n2,345,678", "!ambiguous-number 1:1", NULL},
      {"5, 1,500, 7", "!ambiguous-number 1:4", NULL},
      {"\"1,500\",\"2,500\"", "!ambiguous-number 1:2", NULL},
      {"0,05\n0,01", "!ambiguous-number 1:3", "(0.05)"},
      {"1,5\n2,5", "!ambiguous-number 1:1", NULL},
      {"7\n1,5", "!ambiguous-number 2:1", NULL},
      {"1 000 2 500", "!ambiguous-number 1:3", NULL},
      {"1 500;2 500", "!ambiguous-number 1:3", NULL},
      {"1" NO_BREAK "500\n2" NO_BREAK "500", "!ambiguous-number 1:1", NULL},
      {"1.200;5", "!ambiguous-number 1:1", "drop the point"},
      {"0.5;1.125", "0.5 1.125", NULL},
      {"0,5;1.5", "!mixed-decimals 1:5", NULL},
      {"1. 5\n2. 1", "!coin-unknown 1:1", NULL},
      {"- 5\n- 1", "!coin-unknown 1:1", NULL},
      {"1-5", "!coin-unknown 1:1", NULL},
      {"1/2", "!coin-unknown 1:1", NULL},
      {"5%", "!coin-unknown 1:1", NULL},
      {"0x10", "!coin-unknown 1:1", NULL},
      {"5e", "!coin-unknown 1:1", NULL},
      {"25.12.2026", "!coin-unknown 1:1", NULL},
      {"1 0.0000001", "!coin-too-precise 1:3", NULL},
      {"4611686018427387902 -1", "4611686018427387902 -1", ""},
      {"4611686018427387903 -1", "!coins-too-large 1:21", "2^62"},
      {"18446744073709551617", "!coins-too-large 1:1", NULL},
      {"1e99999999999", "!coins-too-large 1:1", NULL},
      {"461168601842738791 0.1", "!coins-too-large 1:20", NULL},
  };
  CHECK_FORMS(forms, 0);
}

TEST(digits_of_other_scripts) {
  static const form forms[] = {
      {"٥ ١ ٥ ١٠", ROW, ""},
      {"۵، ۱، ۵، ۱۰", ROW, ""},
      {"5، 1، 5، 10", ROW, ""},
      {"٥؛١؛٥؛١٠", ROW, ""},
      {"５ １ ５ １０", ROW, ""},
      {"5、1、5、10。", ROW, ""},
      {"硬币：５，１，５，１０。", ROW, "label"},
      {"٤\n٥ ١ ٥ ١٠", ROW, "as the count"},
      {"\u061C-٠٫٠٥ ０．５ ١e٢", "-0.05 0.5 100", ""},
      {"١٬٥٠٠ ٢٠", "!ambiguous-number 1:1", NULL},
  };
  CHECK_FORMS(forms, 0);
}

TEST(money) {
  static const form forms[] = {
      {"nickel Penny 5¢ 10c", ROW, ""},
      {"$0.05 $0.01 $0.05 $0.10", ROW, "hundredths"},
      {"5\xA2 1p \xA3.05 10 cents", ROW, NULL},
      {"0,05 €\n0,01" NO_BREAK "€\n€ 0,05\n0,10 EUR", ROW, NULL},
      {"-$1 $-1 $1,000 $0.005 0 quarter", "-100 -100 100000 0.5 0 25", NULL},
      {"$1 5", "!ambiguous-money 1:4", "($1 5c dime)"},
      {"5 $1", "!ambiguous-money 1:3", NULL},
      {"3 dime", "!ambiguous-money 1:3", NULL},
      {"3 dimes", "!coin-plural 1:3", "dime dime"},
      {"dime pennies", "!coin-plural 1:6", NULL},
      {"dime nickle", "!coin-unknown 1:6", "nickel?"},
      {"$1 €1", "!mixed-currencies 1:4", NULL},
      {"€1.000", "!ambiguous-number 1:1", NULL},
  };
  CHECK_FORMS(forms, 0);
}

TEST(counts) {
  static const form detected[] = {
      {"4\n5 1 5 10", ROW, "as the count"},
      {"4\n5 1\n5 10", ROW, NULL},
      {"4\n[5,1,5,10]", ROW, NULL},
      {"2\n5,1", "5 1", NULL},
      {"2\n$1 $0.005", "100 0.5", NULL},
      {"5\n1 5 0.5", "5 1 5 0.5", "not a count"},
      {"4 5 1 5 10", "4 " ROW, "maybe-counted"},
      {"0\n", "0", ""},
      {"4\n5\n1\n5\n10", "!ambiguous-count 1:1", "counts the numbers"},
      {"9\n8\n7\n6\n5\n4\n3\n2\n1\n0\n", "!ambiguous-count 1:1", NULL},
      {"3\n[5,1]", "!count-wrong 1:1", NULL},
      {"3\n$1 $2", "!ambiguous-money 1:1", "\"3\""},
  };
  static const form counted[] = {
      {"4\n5\n1\n5\n10", ROW, ""},
      {"4,5,1,5,10", ROW, ""},
      {"4\n5 1 5", "!count-wrong 1:1", "3 coins follow"},
      {"1.5 5", "!count-wrong 1:1", NULL},
      {"99999999999 5", "!coins-too-many 1:1", "limit"},
      {"", "!coins-none 1:1", NULL},
  };
  static const form uncounted[] = {{"4\n5\n1\n5\n10", "4 " ROW, ""}, {"2\n5 1", "2 5 1", NULL}};
  CHECK_FORMS(detected, 0);
  CHECK_FORMS(counted, .count = TP_COUNT_FIRST);
  CHECK_FORMS(uncounted, .count = TP_COUNT_NONE);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(lists),
      cmocka_unit_test(code),
      cmocka_unit_test(titles),
      cmocka_unit_test(numbers),
      cmocka_unit_test(digits_of_other_scripts),
      cmocka_unit_test(money),
      cmocka_unit_test(counts),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
