// Row on the screen: the coins still there, and each player's pile.
#include "cli/output.h"
#include "cli/play/discs.h"
#include "cli/play/row.h"
#include "cli/play/screen.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_BANDS = 3, MOST_ADDENDS = 10, BLACK = 16 };

static void introduce(const tp_game_view *view) {
  static const char *const opponents[] = {
      "against the perfect computer", "against the parity computer", "against the greedy computer",
      "against the random computer", "for two people"};
  const tp_row_game_setup *row = &view->setup.row;
  char seed[40] = "";
  if (!row->own || row->opponent == TP_OPPONENT_RANDOM)
    snprintf(seed, sizeof seed, " (seed %" PRIu64 ")", view->setup.seed);
  cli_say("A %s of %d coin%s, %s%s.", row->loop ? "loop" : "row", row->count,
          row->count == 1 ? "" : "s", opponents[row->opponent], seed);
  cli_say("%s The richer player wins. Type hint or help at any time.",
          row->loop ? "The first move takes any coin; after that, take turns at the two ends."
                    : "Take turns to pocket a coin from either end.");
}

static void announce_last_move(const tp_game_view *view) {
  int last = view->move_count - 1;
  cli_say("%s took %s.", cli_row_player(view, last % 2),
          cli_row_coin(view, last, view->row.taken[last]).text);
}

static cli_disc disc_at(const tp_game_view *view, int place) {
  static const int colors[] = {[TP_COPPER] = 173, [TP_SILVER] = 250, [TP_GOLD] = 179};
  const tp_row_game_setup *row = &view->setup.row;
  int64_t value = row->coins[place - 1];
  const tp_coin_kind *coin = tp_find_coin(row->set, value, row->decimals);
  cli_disc disc = {.paint = {colors[coin ? coin->centre : TP_GOLD], BLACK},
                   .rim = coin ? colors[coin->metal] : 0};
  snprintf(disc.caption, sizeof disc.caption, "%d", place);
  snprintf(disc.label, sizeof disc.label, "%s", cli_row_amount(view, value).text);
  return disc;
}

static void list_discs(const cli_disc discs[], int count) {
  tp_text list = {0};
  for (int i = 0; i < count; i++)
    tp_text_printf(&list, " %s:%s", discs[i].caption, discs[i].label);
  cli_say(" between them, as place:value%s", tp_text_string(&list));
  tp_text_free(&list);
}

// A long row would scroll its own left end away, so only its two ends are drawn large.
static void draw_coins(const tp_game_view *view) {
  tp_row_game game = tp_row_game_after(view, view->move_count);
  cli_disc discs[TP_MATCH_MAX_COINS];
  int count = game.remaining, width = 0;
  for (int i = 0; i < count; i++) {
    discs[i] = disc_at(view, tp_row_place_at(&game, i));
    int needed = cli_disc_width(cli_text_width(discs[i].label));
    if (needed > width) width = needed;
  }
  int across = cli_discs_across(width);
  for (int start = 0; start < count; start += across) {
    if (start == across && count > MOST_BANDS * across) {
      list_discs(discs + start, count - 2 * across);
      start = count - across;
    }
    int band = count - start < across ? count - start : across;
    cli_draw_discs(discs + start, band, width);
  }
  if (tp_row_is_unopened_loop(&game) && count > 2)
    printf("(a loop: coin %d lies next to coin 1)\n", count);
}

static void draw_pile(const tp_game_view *view, int player) {
  tp_text sum = {0};
  int addends = (view->move_count + !player) / 2;
  for (int i = 0; i < addends && addends > 1 && addends <= MOST_ADDENDS; i++) {
    int64_t coin = view->setup.row.coins[view->row.taken[2 * i + player] - 1];
    tp_text_printf(&sum, " %s %s", i ? "+" : "=", cli_row_amount(view, coin).text);
  }
  tp_money total = cli_row_amount(view, view->row.totals[player]);
  cli_say("%-8s %*s%s%s", cli_row_player(view, player),
          cli_padding(total.text, tp_row_names_money(&view->setup.row) ? 5 : 3), "", total.text,
          tp_text_string(&sum));
  tp_text_free(&sum);
}

static void draw(const tp_game_view *view) {
  putchar('\n');
  draw_coins(view);
  draw_pile(view, 0);
  draw_pile(view, 1);
}

static const char *prompt(const tp_game_view *view) {
  static const char *const prompts[][2] = {{"Your move (any place)", "Your move (l or r)"},
                                           {"Player 1 (any place)", "Player 1 (l or r)"},
                                           {"Player 2 (any place)", "Player 2 (l or r)"}};
  int who = view->setup.row.opponent == TP_OPPONENT_HUMAN ? 1 + view->row.mover : 0;
  return prompts[who][view->row.left != 0];
}

const cli_screen cli_row_screen = {
    .moves_help = "  l, r       take the coin at the left or the right end\n"
                  "  4          take a coin by its place, the number above it\n",
    .introduce = introduce,
    .announce_last_move = announce_last_move,
    .draw = draw,
    .prompt = prompt,
    .hint = cli_row_hint,
    .verdict = cli_row_verdict,
    .par = cli_row_par,
    .review = cli_row_review};
