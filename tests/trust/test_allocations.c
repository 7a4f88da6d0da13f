// Fails each of the library's allocations in turn. The linker sends them here; GMP's, which are
// made inside its own shared library, are out of reach.
#include "check.h"
#include "row/public_source.h"

#include "base/fault.h"
#include "match/hint.h"
#include "row/read/read.h"
#include "tuppence/tuppence.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

static atomic_long until_failure = -1, live;
static bool refuse_threads;
static int threads_asked_for;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument);

static bool must_fail(void) {
  return atomic_fetch_sub(&until_failure, 1) == 0;
}

static void *counted(void *block) {
  live += block != NULL;
  return block;
}

void *__wrap_malloc(size_t size) {
  return must_fail() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
  return must_fail() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
  if (!block) return __wrap_malloc(size);
  return must_fail() ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block) {
  live -= block != NULL;
  __real_free(block);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument) {
  threads_asked_for++;
  return refuse_threads ? EAGAIN : __real_pthread_create(thread, attributes, start, argument);
}
// NOLINTEND(bugprone-reserved-identifier)

typedef tp_status scenario(int variant, tp_error *error);

static void fail_each_allocation(scenario *run, int variants) {
  for (int variant = 0; variant < variants; variant++) {
    for (long spared = 0;; spared++) {
      tp_error error = {.code = ""};
      long before = live;
      until_failure = spared;
      tp_status status = run(variant, &error);
      bool failed = atomic_exchange(&until_failure, -1) < 0;
      if (live != before || status != (failed ? TP_NO_MEMORY : TP_OK))
        fail_msg("variant %d, allocation %ld: status %d (%s), %ld leaked", variant, spared, status,
                 error.message, live - before);
      if (failed) {
        assert_int_equal(error.status, TP_NO_MEMORY);
        continue;
      }
      assert_true(spared > 0);
      break;
    }
  }
}

static const tp_control two_threads = {.threads = 2};

static tp_status solve_row(int flags, tp_error *error) {
  static int64_t valley[3000];
  size_t count = sizeof valley / sizeof *valley;
  for (size_t i = 0; i < count; i++)
    valley[i] = llabs(3 * (int64_t)i - 4000) + (i % 500 == 0) * 50;
  tp_row_solution solution;
  TP_TRY(tp_row_solve(valley, count, (unsigned)flags, &two_threads, &solution, error));
  tp_row_solution_free(&solution);
  return TP_OK;
}

static tp_status solve_array(int flags, tp_error *error) {
  static const int8_t coins[] = {5, 1, 10, 1, 5, 1};
  int64_t margins[2];
  tp_row_array games = {coins, 2, 3, 3, 1, .width = 1};
  return tp_row_margins(&games, (unsigned)flags, &two_threads, margins, error);
}

static const struct {
  const char *bytes;
  size_t length;
} spellings[] = {
#define SPELLING(text)                                                                             \
  { (text), sizeof(text) - 1 }
    SPELLING("5 1 5 10"), SPELLING("Monday\nvalue\n5\n1.5\n"), SPELLING("4\n5,1,5,10\n"),
    SPELLING("\xFF\xFE\x35\0 \0\x31\0")};

static tp_status read_coins(int spelling, tp_error *error) {
  tp_coins coins;
  TP_TRY(
      tp_coins_parse(spellings[spelling].bytes, spellings[spelling].length, NULL, &coins, error));
  tp_coins_free(&coins);
  return TP_OK;
}

static tp_status ignore_result(void *context, const tp_row_result *result, tp_error *error) {
  (void)context, (void)error;
  assert_true(!result->fault || result->fault->status == TP_BAD_INPUT);
  return TP_OK;
}

// Long enough for several blocks, and sorted, so that every coin is kept.
static const char *long_row(void) {
  static char text[2000000];
  for (int coin = 0, used = 0; !text[sizeof text - 20]; coin++)
    used += snprintf(text + used, sizeof text - (size_t)used, "%d ", coin);
  return text;
}

static tp_status stream(int variant, tp_error *error) {
  const struct {
    const char *text;
    tp_read_options options;
    unsigned flags;
    bool batch;
  } runs[] = {{long_row(), .flags = TP_ROW_MOVES},
              {"5 1 5 10.5", .flags = TP_ROW_LOOP | TP_ROW_LINE},
              {"id,value\n1,5\n2,\"1\"\n", .options.column = "value"},
              {"5 1\nx\n[1, 2, 3]\n", .batch = true},
              {"2\n2 5 1\n3 1 2 3\n", .options.count = TP_COUNT_FIRST, .batch = true}};
  tp_memory_text text = {runs[variant].text, strlen(runs[variant].text)};
  tp_source source = public_source(&text);
  tp_row_receiver receiver = {ignore_result, NULL, runs[variant].batch};
  return tp_row_solve_stream(&source, &runs[variant].options, runs[variant].flags, &two_threads,
                             &receiver, error);
}

#define ASK(name, ...) "{\"ask\":\"" name "\"," #__VA_ARGS__ "}"
// clang-format off
#define SAMPLE_WORK \
  "tpwork1-0w5n6rbde1p6a83qdxs6p0k4cm0061800skq4sb5chwg2001gm2020800c1023g0001000000ga3" \
  "42g2000000g1240g00g00m10610a109hr691000004fve5qg"
#define SAMPLE_HAND_IN \
  "tpdone1-0vka1dz4qt5s3xp7zc381m5cyc70j081000k20tj5x3g21040g0g4c9j081g4c9j0g0040g205a1" \
  "6gdqng"
#define ASK_CLASS(name, keys) "{\"ask\":\"" name "\",\"work\":\"" SAMPLE_WORK "\"," keys "}"
// NOLINTBEGIN(bugprone-suspicious-missing-comma): the macros join strings
static const char *const requests[] = {
    ASK("solve-row", "coins":[5, 1, 10], "moves":true, "line":true),
    ASK("solve-row", "coins":"Monday\n5 1 10"),
    ASK("solve-row", "coins":[5, 1, 10], "against":"greedy", "loop":true, "line":true),
    ASK("solve-rows", "games":["5 1 10", "dimes"], "explain":true),
    ASK("new-row", "source":"uk", "winnable":true),
    ASK("review", "record":"tp2-006040g000519403s00g9j01502900ra0800m2g1085061051440c1r107gs6vas"),
    ASK("page/check-sum", "record":"tp2-006040g000519403s00g9j01502900ra0800m2g1085061051440c1r107gs6vas", "answer":"1.20"),
    ASK("page/sandbox", "coins":[5, 10, 1, 1], "challenge":"greedy-loses"),
    ASK("page/read-coins", "coins":"1,50 5", "decimal_comma":true, "joins":true),
    ASK("page/correct", "history":["RRGG B/O"], "meant":"5 G"),
    ASK("solve-tenpenny", "position":"RRGGB"),
    ASK("strategy", "position":"RRRRGGBBO", "model":"toss"),
    ASK("strategy", "position":"RRRRGGBBO", "model":"even"),
    ASK("strategy", "position":"RRRRGGBBO", "model":"minimax"),
    ASK("card", "position":"RRRRGGBBO"),
    ASK("table", "colors":4, "model":"even"),
    ASK("rule", "colors":4, "model":"even"),
    ASK("new-row", "coins":"5 1 10"),
    ASK("new-tenpenny", "layout":"R/G G/B"),
    ASK("hint", "coins":"5 1 10", "loop":true),
    ASK("page/why", "position":"RRGGB", "coin":"R/G"),
    ASK("coach", "history":["RRGGB"], "found":"orange"),
    ASK("puzzle", "game":"row", "number":1, "answer":1),
    ASK("puzzle", "game":"tenpenny", "number":1, "answer":"R/G"),
    ASK("puzzle", "game":"tenpenny", "question":"turn", "number":1),
    ASK("page/set-work", "tasks":["puzzle/row/1/1", "tp1-0000400000218cga0800007k4x886"]),
    ASK_CLASS("page/hand-in", "\"hand_in\":\"" SAMPLE_HAND_IN "\",\"task\":2,\"answer\":1"),
    ASK_CLASS("mark", "\"hand_ins\":[\"" SAMPLE_HAND_IN "\",\"tpdone1-torn\"]"),
};
// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on

static tp_status ask(int request, tp_error *error) {
  tp_session *session;
  const char *reply;
  TP_TRY(tp_session_new(NULL, &session, error));
  error->status = tp_session_ask(session, requests[request], strlen(requests[request]), &reply);
  assert_int_equal(strstr(reply, "\"no-memory\"") != NULL, error->status != TP_OK);
  tp_session_free(session);
  return error->status;
}

// After a failure the solver must still give the right answer.
static tp_status analyze(int model, tp_error *error) {
  static const char *const values[] = {"23/7", "29/8", "4"};
  static const char tops[] = "R R R R G G B B O";
  tp_position position;
  TP_TRY(tp_position_parse(tops, strlen(tops), &position, error));
  tp_solver *solver;
  TP_TRY(tp_solver_new(NULL, &solver, error));
  static tp_analysis analysis;
  tp_status status = tp_tenpenny_analyze(solver, &position, (tp_model)model, &analysis, error);
  if (status != TP_OK)
    assert_ok(tp_tenpenny_analyze(solver, &position, (tp_model)model, &analysis, NULL));
  assert_string_equal(analysis.expected.text, values[model]);
  tp_solver_free(solver);
  return status;
}

// Six colours are enough work to be shared between threads.
static tp_status analyze_on_threads(int unused, tp_error *error) {
  (void)unused;
  static const char tops[] = "RRRRRGGGBBOOYP";
  tp_position position;
  TP_TRY(tp_position_parse(tops, strlen(tops), &position, error));
  tp_solver *solver;
  TP_TRY(tp_solver_new(&two_threads, &solver, error));
  static tp_analysis analysis;
  tp_status status = tp_tenpenny_analyze(solver, &position, TP_MODEL_TOSS, &analysis, error);
  if (status == TP_OK) assert_string_equal(analysis.expected.text, "649/120");
  tp_solver_free(solver);
  return status;
}

static tp_status use_match(tp_match *match, tp_solver *solver, tp_error *error) {
  static tp_review review;
  tp_view view;
  tp_match_view(match, &view);
  static tp_hint hint;
  tp_fault fault;
  TP_TRY(tp_publish(tp_match_hint(match, solver, &hint, &fault), &fault, error));
  for (; !view.over; tp_match_view(match, &view))
    TP_TRY(view.computer_to_move
               ? tp_match_play_computer(match, solver, error)
               : tp_match_play(match, view.setup.game == TP_GAME_ROW ? "l" : "guess R/G", error));
  TP_TRY(tp_match_review(match, solver, view.tenpenny.model, &review, error));
  char record[TP_RECORD_SIZE];
  tp_match *opened;
  tp_match_record(match, record);
  TP_TRY(tp_match_open(record, strlen(record), &opened, error));
  tp_match_free(opened);
  return TP_OK;
}

static tp_status play(int variant, tp_error *error) {
  static const tp_setup setups[] = {
      {.game = TP_GAME_ROW, .row = {.count = 5, .loop = true, .computer_starts = true}},
      {.game = TP_GAME_TENPENNY, .tenpenny = {TP_CONSTRUCTOR_TOSS, {.colors = 4}, false}},
      {.game = TP_GAME_TENPENNY, .tenpenny = {TP_CONSTRUCTOR_TOSS, {.colors = 4}, true}},
      {.game = TP_GAME_TENPENNY, .tenpenny = {TP_CONSTRUCTOR_MINIMAX, {.colors = 5}, true}}};
  tp_match *match = NULL;
  tp_solver *solver = NULL;
  tp_status status = tp_match_new(&setups[variant], &match, error);
  if (status == TP_OK) status = tp_solver_new(NULL, &solver, error);
  if (status == TP_OK) status = use_match(match, solver, error);
  tp_solver_free(solver);
  tp_match_free(match);
  return status;
}

TEST(solving_rows_and_loops) {
  fail_each_allocation(solve_row, 8);
  fail_each_allocation(solve_array, 2);
}

TEST(reading_coins) {
  fail_each_allocation(read_coins, TP_COUNT(spellings));
  fail_each_allocation(stream, 5);
}

TEST(analysing_under_each_model) {
  fail_each_allocation(analyze, 3);
  fail_each_allocation(analyze_on_threads, 1);
}

TEST(playing_reviewing_and_reopening) {
  fail_each_allocation(play, 4);
}

TEST(answering_requests) {
  fail_each_allocation(ask, TP_COUNT(requests));
}

TEST(work_goes_on_when_a_thread_cannot_start) {
  refuse_threads = true;
  threads_asked_for = 0;
  assert_ok(analyze_on_threads(0, NULL));
  assert_true(threads_asked_for > 0);
  refuse_threads = false;
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(solving_rows_and_loops),
      cmocka_unit_test(reading_coins),
      cmocka_unit_test(analysing_under_each_model),
      cmocka_unit_test(playing_reviewing_and_reopening),
      cmocka_unit_test(answering_requests),
      cmocka_unit_test(work_goes_on_when_a_thread_cannot_start),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
