#include "cli/play/row.h"

#include "base/fraction.h"
#include "cli/output.h"

#include <stdio.h>

static bool is_you(const tp_game_view *view, int player) {
  const tp_row_game_setup *row = &view->setup.row;
  return row->opponent != TP_OPPONENT_HUMAN && player == row->computer_starts;
}

const char *cli_row_player(const tp_game_view *view, int player) {
  if (view->setup.row.opponent == TP_OPPONENT_HUMAN) return player ? "Player 2" : "Player 1";
  return is_you(view, player) ? "You" : "Computer";
}

tp_money cli_row_amount(const tp_game_view *view, int64_t units) {
  const tp_row_game_setup *row = &view->setup.row;
  return tp_money_of(tp_row_names_money(row) ? row->set : NULL, units, row->decimals);
}

cli_coin_name cli_row_coin(const tp_game_view *view, int move_count, int place) {
  tp_row_game game = tp_row_game_after(view, move_count);
  tp_money coin = cli_row_amount(view, game.coins[place - 1]);
  cli_coin_name name;
  if (game.remaining == 1)
    snprintf(name.text, sizeof name.text, "the last coin (%s)", coin.text);
  else if (tp_row_is_unopened_loop(&game))
    snprintf(name.text, sizeof name.text, "the %s at place %d", coin.text, place);
  else
    snprintf(name.text, sizeof name.text, "the %s on the %s", coin.text,
             tp_end_names[tp_row_end_of(&game, place)]);
  return name;
}

// Without the memory to grade a game, there is only less to say about it.
static tp_row_grade grade_of(const tp_game_view *view) {
  tp_row_grade grade;
  return tp_grade_row(view, &grade, NULL) == TP_OK ? grade : (tp_row_grade){0};
}

static void say_most_against_greedy(const tp_game_view *view, const tp_row_grade *grade) {
  if (view->over && grade->missed == 0)
    cli_say("Against this greedy computer, nobody could have taken more than you did.");
  else
    cli_say("Against this greedy computer, the most that you could have taken is %s, to its %s.",
            cli_row_amount(view, grade->mine).text, cli_row_amount(view, grade->theirs).text);
}

void cli_row_par(const tp_game_view *view, tp_model model, const tp_review *review) {
  (void)model;
  int64_t margin = tp_fraction_units(&review->par, view->setup.row.decimals);
  int winner = margin < 0;
  const char *name = cli_row_player(view, winner);
  if (view->setup.row.opponent != TP_OPPONENT_HUMAN)
    name = is_you(view, winner) ? "you" : "the computer";
  if (margin == 0)
    cli_say("With perfect play on both sides, these coins are a draw.");
  else
    cli_say("With perfect play on both sides, %s would win by %s.", name,
            cli_row_amount(view, (int64_t)tp_magnitude(margin)).text);
  tp_row_grade grade = grade_of(view);
  if (grade.against_greedy) say_most_against_greedy(view, &grade);
  if (grade.star) cli_say("A star for you: every move was a best move, with no help.");
}

void cli_row_verdict(const tp_game_view *view) {
  const tp_row_view *row = &view->row;
  int winner = row->winner;
  if (!view->over)
    cli_say("Unfinished: %s %s, %s %s.", cli_row_player(view, 0),
            cli_row_amount(view, row->totals[0]).text, cli_row_player(view, 1),
            cli_row_amount(view, row->totals[1]).text);
  else if (winner < 0)
    cli_say("A draw, with %s each.", cli_row_amount(view, row->totals[0]).text);
  else
    cli_say("%s %s, %s to %s.", cli_row_player(view, winner), is_you(view, winner) ? "win" : "wins",
            cli_row_amount(view, row->totals[winner]).text,
            cli_row_amount(view, row->totals[!winner]).text);
}

void cli_row_review(const tp_game_view *view, tp_model model, const tp_review *review) {
  (void)model;
  tp_row_grade grade = grade_of(view);
  puts("Review. A move's loss is the margin that it gave up against perfect play.");
  for (int i = 0; i < review->count; i++) {
    const tp_priced_move *move = &review->moves[i];
    tp_money loss = cli_row_amount(view, tp_fraction_units(&move->loss, view->setup.row.decimals));
    char price[200] = "perfect";
    if (grade.exploits[i])
      snprintf(price, sizeof price, "risked %s, but best against greed", loss.text);
    else if (move->better)
      snprintf(price, sizeof price, "lost %s; better: %s", loss.text,
               cli_row_coin(view, i, move->better).text);
    cli_coin_name coin = cli_row_coin(view, i, move->move);
    cli_say("%3d. %-8s  %s%*s %s.", i + 1, cli_row_player(view, i % 2), coin.text,
            cli_padding(coin.text, 21), "", price);
  }
}
