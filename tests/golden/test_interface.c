// What programs built on release 0.1 have compiled into them. Add to this; never change it.
// Callers allocate these structs, and they nest by value, so not one of them may gain a field.
#include "check.h"
#include "tuppence/tuppence.h"

#define HOLDS(claim) _Static_assert(claim, #claim);
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define HAS_TYPE(value, type) HOLDS(_Generic((value), type : true, default : false))

// A struct is pinned by a list that applies ONE or MANY to each of its fields.
#define DECLARE_ONE(type, field) __typeof__(type) field;
#define DECLARE_MANY(type, field, count) type field[count];
#define COMPARE_ONE(type, field)                                                                   \
  HOLDS(offsetof(today, field) == offsetof(released, field))                                       \
  HAS_TYPE(&sample.field, __typeof__(type) *)
#define COMPARE_MANY(type, field, count) COMPARE_ONE(type[count], field)
#define COPY_ONE(type, field) sample.field,
#define COPY_MANY(type, field, count) {sample.field[0]},

// A new field that hid in padding would move nothing, but the copy would leave it out.
#pragma GCC diagnostic error "-Wmissing-field-initializers"
#define PIN(name, FIELDS)                                                                          \
  {                                                                                                \
    typedef name today;                                                                            \
    typedef struct {                                                                               \
      FIELDS(DECLARE_ONE, DECLARE_MANY)                                                            \
    } released;                                                                                    \
    static today sample;                                                                           \
    HOLDS(sizeof(today) == sizeof(released))                                                       \
    FIELDS(COMPARE_ONE, COMPARE_MANY)(void)(today){FIELDS(COPY_ONE, COPY_MANY)};                   \
  }
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
HOLDS(TP_MAGNITUDE_LIMIT == (INT64_C(1) << 62)) HOLDS(TP_MAX_DECIMALS == 6)
HOLDS(TP_MAX_COINS == 250000000) HOLDS(TP_MAX_STREAMED_COINS == UINT64_C(4000000000))
HOLDS(TP_MAX_TEXT_BYTES == UINT64_C(100000000000)) HOLDS(TP_MAX_COIN_BYTES == 100)
HOLDS(TP_MAX_TABLE_ROW_BYTES == 65536) HOLDS(TP_MAX_TITLE_LINES == 100) HOLDS(TP_MIN_COLORS == 3)
HOLDS(TP_MAX_COLORS == 8) HOLDS(TP_MAX_PAIRS == 28) HOLDS(TP_UNSEEN == (-1))
HOLDS(TP_MATCH_MAX_COINS == 100) HOLDS(TP_MATCH_MAX_COLORS == 7) HOLDS(TP_RECORD_SIZE == 2048)

HOLDS(TP_OK == 0) HOLDS(TP_BAD_INPUT == 1) HOLDS(TP_OVER_LIMIT == 2) HOLDS(TP_NO_MEMORY == 3)
HOLDS(TP_CANCELLED == 4) HOLDS(TP_FAILED == 5)
HOLDS(TP_COUNT_DETECT == 0) HOLDS(TP_COUNT_FIRST == 1) HOLDS(TP_COUNT_NONE == 2)
HOLDS(TP_ROW_LOOP == 1) HOLDS(TP_ROW_MOVES == 2) HOLDS(TP_ROW_LINE == 4)
HOLDS(TP_MODEL_TOSS == 0) HOLDS(TP_MODEL_EVEN == 1) HOLDS(TP_MODEL_MINIMAX == 2)
HOLDS(TP_GAME_ROW == 0) HOLDS(TP_GAME_TENPENNY == 1)
HOLDS(TP_COINS_US == 0) HOLDS(TP_COINS_NUMBERS == 1) HOLDS(TP_COINS_OWN == 2)
HOLDS(TP_OPPONENT_PERFECT == 0) HOLDS(TP_OPPONENT_PARITY == 1) HOLDS(TP_OPPONENT_GREEDY == 2)
HOLDS(TP_OPPONENT_RANDOM == 3) HOLDS(TP_OPPONENT_HUMAN == 4)
HOLDS(TP_CONSTRUCTOR_TOSS == 0) HOLDS(TP_CONSTRUCTOR_MINIMAX == 1)
HOLDS(TP_CONSTRUCTOR_HUMAN == 2)
HOLDS(TP_CONSTRUCTOR_EVEN == 3)
HOLDS(TP_UNFINISHED == 0) HOLDS(TP_PROVEN == 1) HOLDS(TP_LUCKY == 2) HOLDS(TP_WRONG == 3)

HAS_TYPE(tp_version, const char *(*)(void))
HAS_TYPE(tp_coins_parse, tp_status (*)(const char *, size_t, const tp_read_options *, tp_coins *,
  tp_error *))
HAS_TYPE(tp_coins_free, void (*)(tp_coins *))
HAS_TYPE(tp_row_solve, tp_status (*)(const int64_t *, size_t, unsigned, const tp_control *,
  tp_row_solution *, tp_error *))
HAS_TYPE(tp_row_solution_free, void (*)(tp_row_solution *))
HAS_TYPE(tp_row_solve_stream, tp_status (*)(const tp_source *, const tp_read_options *, unsigned,
  const tp_control *, const tp_row_receiver *, tp_error *))
HAS_TYPE(tp_row_margins, tp_status (*)(const tp_row_array *, unsigned, const tp_control *,
  int64_t *, tp_error *))
HAS_TYPE(tp_position_parse, tp_status (*)(const char *, size_t, tp_position *, tp_error *))
HAS_TYPE(tp_solver_new, tp_status (*)(const tp_control *, tp_solver **, tp_error *))
HAS_TYPE(tp_solver_free, void (*)(tp_solver *))
HAS_TYPE(tp_tenpenny_analyze, tp_status (*)(tp_solver *, const tp_position *, tp_model,
  tp_analysis *, tp_error *))
HAS_TYPE(tp_match_new, tp_status (*)(const tp_setup *, tp_match **, tp_error *))
HAS_TYPE(tp_match_free, void (*)(tp_match *))
HAS_TYPE(tp_match_record, void (*)(const tp_match *, char *))
HAS_TYPE(tp_match_open, tp_status (*)(const char *, size_t, tp_match **, tp_error *))
HAS_TYPE(tp_match_play, tp_status (*)(tp_match *, const char *, tp_error *))
HAS_TYPE(tp_match_play_computer, tp_status (*)(tp_match *, tp_solver *, tp_error *))
HAS_TYPE(tp_match_undo, bool (*)(tp_match *))
HAS_TYPE(tp_match_redo, bool (*)(tp_match *))
HAS_TYPE(tp_match_view, void (*)(const tp_match *, tp_view *))
HAS_TYPE(tp_match_review, tp_status (*)(const tp_match *, tp_solver *, tp_model, tp_review *,
  tp_error *))

#define ERROR_FIELDS(ONE, MANY) ONE(tp_status, status) ONE(const char *, code) \
  ONE(uint64_t, line) ONE(uint64_t, column) MANY(char, message, 320)
#define CONTROL_FIELDS(ONE, MANY) ONE(bool (*)(void *, uint64_t, uint64_t), progress) \
  ONE(void *, context) ONE(unsigned, threads)
#define FRACTION_FIELDS(ONE, MANY) MANY(char, text, 152) ONE(double, approx)
#define COINS_FIELDS(ONE, MANY) ONE(int64_t *, values) ONE(size_t, count) ONE(int, decimals)
#define READ_OPTIONS_FIELDS(ONE, MANY) ONE(void (*)(void *, const char *), note) \
  ONE(void *, context) ONE(tp_count_rule, count) ONE(const char *, column)
#define ROW_MOVE_FIELDS(ONE, MANY) ONE(size_t, place) ONE(int64_t, margin)
#define ROW_SOLUTION_FIELDS(ONE, MANY) ONE(int64_t, margin) ONE(int64_t, first) \
  ONE(int64_t, second) ONE(int64_t, parity) ONE(size_t *, best) ONE(size_t, best_count) \
  ONE(tp_row_move *, moves) ONE(size_t, move_count) ONE(size_t *, line)
#define ROW_ARRAY_FIELDS(ONE, MANY) ONE(const void *, coins) ONE(size_t, game_count) \
  ONE(size_t, coin_count) ONE(ptrdiff_t, game_stride) ONE(ptrdiff_t, coin_stride) \
  ONE(size_t, width) ONE(bool, is_unsigned) ONE(bool, swapped)
#define SOURCE_FIELDS(ONE, MANY) \
  ONE(tp_status (*)(void *, char *, size_t, size_t *, tp_error *), read) ONE(void *, context) \
  ONE(uint64_t, size)
#define ROW_RESULT_FIELDS(ONE, MANY) ONE(uint64_t, line) ONE(const tp_error *, fault) \
  ONE(tp_coins, coins) ONE(tp_row_solution, solution)
#define ROW_RECEIVER_FIELDS(ONE, MANY) \
  ONE(tp_status (*)(void *, const tp_row_result *, tp_error *), take) ONE(void *, context) \
  ONE(bool, batch)
#define PAIR_FIELDS(ONE, MANY) ONE(int, low) ONE(int, high)
#define POSITION_FIELDS(ONE, MANY) ONE(int, colors) ONE(int, count) MANY(int, top, 27) \
  MANY(int, under, 27)
#define OUTCOME_FIELDS(ONE, MANY) ONE(int, under) ONE(tp_fraction, chance) \
  ONE(tp_fraction, expected)
#define TURN_FIELDS(ONE, MANY) ONE(int, color) ONE(bool, best) ONE(tp_fraction, expected) \
  ONE(int, outcome_count) MANY(tp_outcome, outcomes, 7)
#define CANDIDATE_FIELDS(ONE, MANY) ONE(tp_pair, coin) ONE(tp_fraction, chance)
#define ANALYSIS_FIELDS(ONE, MANY) ONE(tp_fraction, expected) ONE(int, worst) \
  ONE(int, candidate_count) MANY(tp_candidate, candidates, 28) ONE(int, turn_count) \
  MANY(tp_turn, turns, 8)
#define ROW_SETUP_FIELDS(ONE, MANY) ONE(tp_coin_source, source) ONE(int, count) \
  MANY(int64_t, coins, 100) ONE(int, decimals) ONE(bool, loop) ONE(tp_opponent, opponent) \
  ONE(bool, computer_starts)
#define TENPENNY_SETUP_FIELDS(ONE, MANY) ONE(tp_constructor, constructor) \
  ONE(tp_position, layout) ONE(bool, computer_guesses)
#define SETUP_FIELDS(ONE, MANY) ONE(tp_game, game) ONE(uint64_t, seed) ONE(tp_row_setup, row) \
  ONE(tp_tenpenny_setup, tenpenny)
#define ROW_VIEW_FIELDS(ONE, MANY) MANY(int, taken, 100) MANY(int64_t, totals, 2) ONE(int, left) \
  ONE(int, right) ONE(int, mover) ONE(int, winner)
#define TENPENNY_VIEW_FIELDS(ONE, MANY) ONE(tp_position, position) MANY(int, turned, 27) \
  ONE(tp_model, model) ONE(tp_result, result) ONE(tp_pair, guess) ONE(tp_pair, missing)
#define VIEW_FIELDS(ONE, MANY) ONE(tp_setup, setup) ONE(int, move_count) ONE(bool, over) \
  ONE(bool, computer_to_move) ONE(bool, can_undo) ONE(bool, can_redo) ONE(bool, used_hints) \
  ONE(bool, used_undo) ONE(bool, replayed) ONE(tp_row_view, row) ONE(tp_tenpenny_view, tenpenny)
#define PRICED_MOVE_FIELDS(ONE, MANY) ONE(int, move) ONE(int, better) ONE(bool, needless) \
  ONE(tp_fraction, loss) ONE(tp_fraction, before) ONE(tp_fraction, after)
#define REVIEW_FIELDS(ONE, MANY) ONE(tp_fraction, par) ONE(int, count) \
  MANY(tp_priced_move, moves, 100)

// The compiler makes these checks; a failure is a failure to build.
TEST(the_structs_keep_their_layouts) {
  PIN(tp_error, ERROR_FIELDS) PIN(tp_control, CONTROL_FIELDS) PIN(tp_fraction, FRACTION_FIELDS)
  PIN(tp_coins, COINS_FIELDS) PIN(tp_read_options, READ_OPTIONS_FIELDS)
  PIN(tp_row_move, ROW_MOVE_FIELDS) PIN(tp_row_solution, ROW_SOLUTION_FIELDS)
  PIN(tp_row_array, ROW_ARRAY_FIELDS)
  PIN(tp_source, SOURCE_FIELDS) PIN(tp_row_result, ROW_RESULT_FIELDS)
  PIN(tp_row_receiver, ROW_RECEIVER_FIELDS) PIN(tp_pair, PAIR_FIELDS)
  PIN(tp_position, POSITION_FIELDS) PIN(tp_outcome, OUTCOME_FIELDS) PIN(tp_turn, TURN_FIELDS)
  PIN(tp_candidate, CANDIDATE_FIELDS) PIN(tp_analysis, ANALYSIS_FIELDS)
  PIN(tp_row_setup, ROW_SETUP_FIELDS) PIN(tp_tenpenny_setup, TENPENNY_SETUP_FIELDS)
  PIN(tp_setup, SETUP_FIELDS) PIN(tp_row_view, ROW_VIEW_FIELDS)
  PIN(tp_tenpenny_view, TENPENNY_VIEW_FIELDS) PIN(tp_view, VIEW_FIELDS)
  PIN(tp_priced_move, PRICED_MOVE_FIELDS) PIN(tp_review, REVIEW_FIELDS)
}
// clang-format on

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_structs_keep_their_layouts)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
