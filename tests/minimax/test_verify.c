#include "check.h"

#include "base/text.h"
#include "prove/verify/verify.h"

// Version 1, which every later release must keep reading.
static const char SOUND[] = "tuppence-certificate 1\n" // line 1
                            "colors 4\n"
                            "patterns 2\n"
                            "tops RRRGG\n"
                            "value 0\n" // 5
                            "constructor 1\n"
                            "layout 1 R/G R/B R/O G/B G/O\n"
                            "guesser 1\n"
                            "shuffle RGBO\n"
                            "plan 1\n" // 10
                            "tops RRGBO\n"
                            "value 15/4\n"
                            "constructor 12\n"
                            "layout 1 R/B R/O G/B B/O O/G\n"
                            "layout 1 R/B R/O G/O B/G O/B\n" // 15
                            "layout 1 R/G R/O G/B B/O O/G\n"
                            "layout 1 R/G R/O G/O B/G O/B\n"
                            "layout 1 R/G R/B G/B B/O O/G\n"
                            "layout 1 R/G R/B G/O B/G O/B\n"
                            "layout 1 R/G R/O G/O B/R O/B\n" // 20
                            "layout 1 R/B R/O G/R B/O O/G\n"
                            "layout 1 R/G R/B G/B B/O O/R\n"
                            "layout 1 R/B R/O G/R B/G O/B\n"
                            "layout 1 R/G R/B G/O B/G O/R\n"
                            "layout 1 R/G R/O G/B B/R O/G\n" // 25
                            "guesser 16\n"
                            "shuffle RGBO RGOB RBGO RBOG ROGB ROBG\n"
                            "plan 9 GBOORRBRRBRRORR\n"
                            "plan 7 RROGBBGORGBOR\n";

// Whatever passes must have proved the true values.
static tp_status check(const char *bytes, size_t length, tp_fault *fault) {
  verify_report report;
  tp_status status = verify_certificate(bytes, length, NULL, &report, fault);
  if (status == TP_OK) {
    require(report.count == 2 && report.dearest == 1 && !report.complete);
    require(mpq_sgn(report.patterns[0].value) == 0);
    require(mpq_cmp_ui(report.patterns[1].value, 15, 4) == 0);
  }
  verify_report_clear(&report);
  return status;
}

static tp_status check_edited(const char *old, const char *new, tp_fault *fault) {
  const char *at = strstr(SOUND, old);
  require(at);
  tp_text text = {0};
  tp_text_printf(&text, "%.*s%s%s", (int)(at - SOUND), SOUND, new, at + strlen(old));
  tp_status status = check(text.bytes, text.length, fault);
  tp_text_free(&text);
  return status;
}

TEST(sound_certificates_pass_however_they_are_saved) {
  static const char *const edits[][2] = {
      {"", ""},
      {"tuppence", "\xEF\xBB\xBF\n# a comment\ntuppence"},
      {"colors 4\n", "  colors\t4 # four\r\n\r\n"},
      {"patterns 2\n", "patterns 2\r"},
      {"15/4", "30/8"},
      {"RRGBO", "OBGRR"},
      {"R/B R/O G/B B/O O/G", "O/G B/O G/B R/O R/B"},
      {"RROGBBGORGBOR\n", "RROGBBGORGBOR"},
  };
  for (size_t i = 0; i < TP_COUNT(edits); i++)
    assert_ok(check_edited(edits[i][0], edits[i][1], NULL));
}

static const struct {
  const char *old, *new;
  unsigned line;
  const char *cause;
} TAMPERINGS[] = {
    {"tuppence-certificate", "hello", 1, "not a certificate"},
    {"certificate 1", "certificate 2", 1, "version 1"},
    {"colors 4", "colors 7", 2, "3 to 6 colours"},
    {"colors 4", "colors 5", 4, "no layout of 5 colours"},
    {"colors 4", "colors 4 4", 2, "the end of the line"},
    {"patterns 2", "patterns 1", 11, "the end of the file"},
    {"patterns 2", "patterns 3", 30, "the file ends"},
    {"patterns 2", "patterns 27", 3, "1 to 26 patterns"},
    {"tops RRGBO", "tops RRGBX", 11, "a letter for each top"},
    {"tops RRGBO", "tops RRRRO", 11, "no layout of 4 colours"},
    {"tops RRGBO", "tops GGGOO", 11, "listed twice"},
    {"tops RRGBO", "tops RGGBO", 14, "not a layout"},
    {"value 0", "value 1", 6, "a strategy beats the constructor's mix, in 1 turns fewer"},
    {"15/4", "15000000000000000000001/4000000000000000000000", 13, "2.5e-22 turns fewer"},
    {"15/4", "14999999999999999999999/4000000000000000000000", 26, "2.5e-22 turns more"},
    {"15/4", "15/0", 12, "a fraction"},
    {"15/4", "3.75", 12, "a fraction"},
    {"15/4", "-15/4", 12, "a fraction"},
    {"value 15/4\n", "", 12, "expected \"value\""},
    {"constructor 12", "constructor 13", 13, "less than this total"},
    {"constructor 12", "constructor 11", 13, "more than this total"},
    {"constructor 12\nlayout 1", "constructor 13\nlayout 2", 13, "a strategy beats"},
    {"constructor 12\nlayout 1 R/B R/O G/B B/O O/G", "constructor 11", 13, "a strategy beats"},
    {"layout 1 R/B", "layout 0 R/B", 14, "above 0"},
    {"layout 1 R/B", "layout -1 R/B", 14, "above 0"},
    {"layout 1 R/B", "layuot 1 R/B", 14, "expected \"layout\""},
    {"R/B R/O G/B B/O O/G", "R/G R/B G/O B/O O/R", 13, "a strategy beats"},
    {"R/B R/O G/B B/O O/G", "R/B R/O G/O B/G O/B", 15, "listed twice"},
    {"R/B R/O G/B B/O O/G", "R/B R/O G/B B/G O/G", 14, "not a layout"},
    {"R/B R/O G/B B/O O/G", "R/B R/O G/B B/O", 14, "not a layout"},
    {"R/B R/O G/B B/O O/G", "R/B R/O G/B B/O O/G O/G", 14, "another coin"},
    {"R/B R/O G/B B/O O/G", "R/B R/O G/B B/O OG", 14, "another coin"},
    {"guesser 16", "guesser 17", 26, "less than this total"},
    {"GBOORRBRRBRRORR\nplan 7", "GBOORRBRRBRRORR\nplan 8", 26, "more than this total"},
    {"9 GBOORRBRRBRRORR\nplan 7", "8 GBOORRBRRBRRORR\nplan 8", 26, "costs the guesser's mix"},
    {"plan 7 RROGBBGORGBOR\n", "", 26, "less than this total"},
    {" ROBG", "", 26, "costs the guesser's mix"},
    {" ROBG", " ROGB", 27, "listed twice"},
    {" ROBG", " GRBO", 27, "keeps the tops"},
    {" ROBG", " RGGO", 27, "keeps the tops"},
    {"shuffle RGBO\n", "shuffle\n", 9, "the line ends"},
    {"shuffle RGBO\n", "shuffle RGYO\n", 9, "keeps the tops"},
    {"RROGBBGORGBOR", "RROGBBGORGBO", 29, "stops before the coin is proven"},
    {"RROGBBGORGBOR", "RROGBBGORGBORR", 29, "goes on after"},
    {"RROGBBGORGBOR", "RRRGBBGORGBOR", 29, "no unturned coin shows, having seen R/G R/B"},
    {"RROGBBGORGBOR", "?ROGBBGORGBOR", 29, "no unturned coin shows, having seen nothing"},
    {"RROGBBGORGBOR", "GBOORRBRRBRRORR", 26, "costs the guesser's mix"},
};

TEST(tampering_fails_with_its_cause_and_line) {
  for (size_t i = 0; i < TP_COUNT(TAMPERINGS); i++) {
    tp_fault fault;
    assert_int_equal(check_edited(TAMPERINGS[i].old, TAMPERINGS[i].new, &fault), TP_BAD_INPUT);
    assert_contains(fault.message, TAMPERINGS[i].cause);
    assert_int_equal(fault.line, TAMPERINGS[i].line);
  }
}

TEST(a_certificate_cut_short_fails) {
  for (size_t length = 0; length < strlen(SOUND) - 1; length++)
    assert_int_equal(check(SOUND, length, NULL), TP_BAD_INPUT);
}

TEST(a_changed_byte_fails) {
  static const char bytes[] = "RGBOY019/ #\n\xFF"; // and the NUL at the end
  char edited[sizeof SOUND];
  size_t passed = 0;
  for (size_t at = 0; at < strlen(SOUND); at++) {
    for (size_t i = 0; i < sizeof bytes; i++) {
      memcpy(edited, SOUND, sizeof SOUND);
      edited[at] = bytes[i];
      passed += edited[at] != SOUND[at] && check(edited, strlen(SOUND), NULL) == TP_OK;
    }
  }
  assert_int_equal(passed, 2); // the last line may end in a space or a comment
}

TEST(limits_are_named) {
  tp_fault fault;
  tp_text text = {0};
  tp_text_printf(&text, "%0*d/4", VERIFY_MAX_DIGITS + 1, 15);
  assert_int_equal(check_edited("15/4", text.bytes, &fault), TP_OVER_LIMIT);
  assert_contains(fault.message, "200 digits");
  assert_ok(check_edited("15/4", text.bytes + 1, NULL));
  tp_text_free(&text);

  tp_text plans = {0};
  for (int i = 0; i <= VERIFY_MAX_PLANS; i++)
    tp_text_printf(&plans, "plan 1\n");
  assert_int_equal(check_edited("plan 1\n", plans.bytes, &fault), TP_OVER_LIMIT);
  assert_contains(fault.message, "200 plans");
  tp_text_free(&plans);

  assert_int_equal(check(SOUND, VERIFY_MAX_BYTES + 1, &fault), TP_OVER_LIMIT);
}

static bool first_pattern_only(void *context, uint64_t done, uint64_t total) {
  (void)context;
  assert_int_equal(total, 2);
  return done == 0;
}

TEST(stops_when_asked) {
  verify_report report;
  tp_control control = {.progress = first_pattern_only};
  assert_int_equal(verify_certificate(SOUND, strlen(SOUND), &control, &report, NULL), TP_CANCELLED);
  verify_report_clear(&report);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(sound_certificates_pass_however_they_are_saved),
      cmocka_unit_test(tampering_fails_with_its_cause_and_line),
      cmocka_unit_test(a_certificate_cut_short_fails),
      cmocka_unit_test(a_changed_byte_fails),
      cmocka_unit_test(limits_are_named),
      cmocka_unit_test(stops_when_asked),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
