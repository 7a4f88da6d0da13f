// tp_row_margins against the textbook. Whole blocks take the vector path where there is one, and a
// game by itself always takes the portable path.
#include "check.h"
#include "row/textbook.h"

#include "base/random.h"
#include "row/margins.h"

enum { GAMES = 2 * TP_BLOCK_GAMES + 1, MOST_COINS = 130 };

static tp_row_array array_of(const int64_t *coins, size_t games, size_t count) {
  return (tp_row_array){coins, games, count, (ptrdiff_t)count * 8, 8, .width = 8};
}

static void check_games(tp_row_array array, const int64_t *coins, bool loop) {
  int64_t together[GAMES], alone;
  size_t games = array.game_count, count = array.coin_count;
  assert_ok(tp_row_margins(&array, loop, NULL, together, NULL));
  array.game_count = 1;
  for (size_t i = 0; i < games; i++, array.coins = (const char *)array.coins + array.game_stride) {
    assert_ok(tp_row_margins(&array, loop, NULL, &alone, NULL));
    int64_t expected = textbook_margin(coins + i * count, count, loop);
    assert_int_equal(together[i], expected);
    assert_int_equal(alone, expected);
  }
}

// In the first game every coin favours one player, so that its margin fills the lane.
TEST(each_width_of_lane_up_to_its_edge) {
  static const size_t counts[] = {1, 2, 3, 4, 7, 8, 10, 15, 32, 41, 64, 97, 128, MOST_COINS};
  static const int sum_bits[] = {8, 14, 15, 16, 17, 30, 31, 32, 33, 61, 62};
  static int64_t coins[GAMES * MOST_COINS];
  tp_random random = tp_random_new(1, 0);
  for (size_t c = 0; c < TP_COUNT(counts); c++)
    for (size_t b = 0; b < TP_COUNT(sum_bits); b++) {
      size_t count = counts[c], games = count > 32 ? TP_BLOCK_GAMES : GAMES;
      int64_t largest = ((INT64_C(1) << sum_bits[b]) - 1) / (int64_t)count;
      for (size_t i = 0; i < games * count; i++)
        coins[i] = i < count
                       ? (i % 2 ? -largest : largest)
                       : (int64_t)tp_random_below(&random, 2 * (uint64_t)largest + 1) - largest;
      check_games(array_of(coins, games, count), coins, false);
      check_games(array_of(coins, games, count), coins, true);
    }
}

TEST(every_type_of_integer_unaligned_and_backwards) {
  enum { COUNT = 5, COINS = GAMES * COUNT };
  tp_random random = tp_random_new(2, 0);
  for (unsigned kind = 0; kind < 16; kind++) {
    size_t width = (size_t)1 << kind % 4, bits = width == 8 ? 58 : 8 * width;
    bool is_unsigned = kind & 4, big_endian = kind & 8;
    unsigned char bytes[COINS * 9];
    int64_t coins[COINS];
    for (size_t i = 0; i < COINS; i++) {
      coins[i] = (int64_t)tp_random_below(&random, UINT64_C(1) << bits);
      if (!is_unsigned) coins[i] -= INT64_C(1) << (bits - 1);
      for (size_t byte = 0; byte < width; byte++)
        bytes[(COINS - 1 - i) * 9 + (big_endian ? width - 1 - byte : byte)] =
            (unsigned char)((uint64_t)coins[i] >> 8 * byte);
    }
    bool swapped = big_endian != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
    check_games((tp_row_array){bytes + (COINS - 1) * 9, GAMES, COUNT, -9 * COUNT, -9, width,
                               is_unsigned, swapped},
                coins, false);
  }
}

enum { MANY = 300000 };
static int64_t many[MANY], found[MANY];

static void deal_many(void) {
  tp_random random = tp_random_new(3, 0);
  for (size_t i = 0; i < MANY; i++)
    many[i] = (int64_t)tp_random_below(&random, 1000);
}

TEST(threads_and_long_games_change_nothing) {
  deal_many();
  for (size_t count = 3; count < MANY; count *= 30)
    for (unsigned loop = 0; loop < 2; loop++) {
      tp_row_array array = array_of(many, MANY / count, count);
      assert_ok(tp_row_margins(&array, loop, &(tp_control){.threads = 3}, found, NULL));
      for (size_t i = 0; i < array.game_count; i += 1 + array.game_count / 999) {
        tp_row_solution solution;
        assert_ok(tp_row_solve(many + i * count, count, loop, NULL, &solution, NULL));
        assert_int_equal(found[i], solution.margin);
        tp_row_solution_free(&solution);
      }
    }
}

TEST(the_first_coin_over_the_limit_is_named) {
  static const int64_t large[] = {TP_MAGNITUDE_LIMIT - 1, -TP_MAGNITUDE_LIMIT, INT64_MIN, -1};
  for (size_t kind = 0; kind < TP_COUNT(large); kind++) {
    deal_many();
    for (size_t game = 13000; game < MANY / 10; game += 100)
      many[game * 10 + 6] = large[kind];
    tp_row_array array = array_of(many, MANY / 10, 10);
    array.is_unsigned = large[kind] == -1;
    tp_error error;
    assert_int_equal(tp_row_margins(&array, 0, &(tp_control){.threads = 4}, found, &error),
                     TP_OVER_LIMIT);
    assert_string_equal(error.code, "coins-too-large");
    require(error.line == 13001 && error.column == 7);
  }
}

static bool stop_once_begun(void *context, uint64_t done, uint64_t total) {
  require(done <= total && total == *(uint64_t *)context);
  return done == 0;
}

TEST(many_games_or_one_long_one_can_be_stopped) {
  for (size_t count = 10; count <= MANY; count *= MANY / 10)
    for (unsigned loop = 0; loop < 2; loop++) {
      tp_row_array array = array_of(many, MANY / count, count);
      array.game_stride = array.coin_stride = 0;
      tp_control control = {stop_once_begun, &(uint64_t){MANY}, 1};
      assert_int_equal(tp_row_margins(&array, loop, &control, found, NULL), TP_CANCELLED);
    }
}

TEST(shapes_and_flags_are_checked) {
  tp_row_array array = array_of(NULL, 0, 0);
  assert_ok(tp_row_margins(&array, 0, NULL, NULL, NULL));
  assert_int_equal(tp_row_margins(&array, TP_ROW_MOVES, NULL, NULL, NULL), TP_BAD_INPUT);
  array.width = 3;
  assert_int_equal(tp_row_margins(&array, 0, NULL, NULL, NULL), TP_BAD_INPUT);
  array = array_of(many, 1, 0);
  assert_int_equal(tp_row_margins(&array, 0, NULL, found, NULL), TP_BAD_INPUT);
  array.coin_count = TP_MAX_COINS + 1;
  assert_int_equal(tp_row_margins(&array, 0, NULL, found, NULL), TP_OVER_LIMIT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_width_of_lane_up_to_its_edge),
      cmocka_unit_test(every_type_of_integer_unaligned_and_backwards),
      cmocka_unit_test(threads_and_long_games_change_nothing),
      cmocka_unit_test(the_first_coin_over_the_limit_is_named),
      cmocka_unit_test(many_games_or_one_long_one_can_be_stopped),
      cmocka_unit_test(shapes_and_flags_are_checked),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
