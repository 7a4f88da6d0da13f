#include "cli/play/row.h"

#include "base/amount.h"
#include "cli/output.h"
#include "cli/row/row.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_ENDINGS_SHOWN = 12 };

static cli_coin_name coin_of(const tp_game_view *view, const tp_row_ending *ending) {
  return cli_row_coin(view, view->move_count, ending->place);
}

typedef struct {
  char text[64];
} phrase;

static phrase outcome_of(const tp_game_view *view, int64_t margin) {
  phrase outcome = {"draw"};
  if (margin)
    snprintf(outcome.text, sizeof outcome.text, "%s by %s", margin > 0 ? "win" : "lose",
             cli_row_amount(view, (int64_t)tp_magnitude(margin)).text);
  return outcome;
}

static void say_opening(const tp_game_view *view, const tp_row_hint *hint) {
  const tp_reason *reason = &hint->reason;
  cli_coin_name coin = coin_of(view, &hint->endings[hint->best]);
  phrase rest = outcome_of(view, reason->best.rest);
  if (reason->rival.coin > reason->best.coin)
    cli_say("Take %s: fuse the row that it leaves, and there they %s. In the row that %s leaves, "
            "they %s.",
            coin.text, rest.text, coin_of(view, &hint->endings[hint->rival]).text,
            outcome_of(view, reason->rival.rest).text);
  else
    cli_say("Take %s. Fuse the row that it leaves: there they %s, so with this coin you %s.",
            coin.text, rest.text, outcome_of(view, reason->best.coin - reason->best.rest).text);
}

static void say_fusion(const tp_game_view *view, const tp_row_hint *hint) {
  const tp_row_ending *best = &hint->endings[hint->best];
  const tp_hand_row *valley = &hint->reason.valley;
  int64_t ends[] = {valley->values[0], valley->values[valley->count - 1]};
  bool right = best->end == TP_END_RIGHT;
  cli_say("Take %s. Fuse the peaks, and the %s end is worth %s, but the %s only %s.",
          coin_of(view, best).text, tp_end_names[right], cli_row_amount(view, ends[right]).text,
          tp_end_names[!right], cli_row_amount(view, ends[!right]).text);
}

static void say_reason(const tp_game_view *view, const tp_row_hint *hint) {
  const tp_reason *reason = &hint->reason;
  const tp_row_ending *best = &hint->endings[hint->best];
  cli_coin_name coin = coin_of(view, best);
  switch (reason->kind) {
  case TP_REASON_LAST:
    cli_say("Take %s.", coin.text);
    break;
  case TP_REASON_ANY:
    cli_say("Take %s. With best play you %s, whichever you take.",
            best->end == TP_END_EITHER ? "any coin" : "either end",
            outcome_of(view, best->mine - best->theirs).text);
    break;
  case TP_REASON_BIGGEST:
    cli_say("Take %s. It is the larger end and uncovers nothing larger.", coin.text);
    break;
  case TP_REASON_UNCOVERS:
    cli_say("Take %s. Taking %s would uncover the %s for them.", coin.text,
            coin_of(view, &hint->endings[hint->rival]).text,
            cli_row_amount(view, reason->uncovered).text);
    break;
  case TP_REASON_PARITY:
    cli_say("Take %s. From there you can get every second coin, which makes %s to their %s.",
            coin.text, cli_row_amount(view, reason->sums[0]).text,
            cli_row_amount(view, reason->sums[1]).text);
    break;
  case TP_REASON_FUSION:
    say_fusion(view, hint);
    break;
  case TP_REASON_OPENING:
    say_opening(view, hint);
    break;
  }
}

static int by_loss_then_place(const void *a, const void *b) {
  const tp_row_ending *one = a, *other = b;
  if (one->loss != other->loss) return one->loss < other->loss ? -1 : 1;
  return one->place - other->place;
}

static void show_ending(const tp_game_view *view, const tp_row_ending *ending) {
  char reply[80] = "";
  if (ending->reply) {
    tp_money coin = cli_row_amount(view, view->setup.row.coins[ending->reply - 1]);
    snprintf(reply, sizeof reply, ", they take the %s", coin.text);
  }
  cli_say("  Take %s%s: you get %s, they %s.", coin_of(view, ending).text, reply,
          cli_row_amount(view, ending->mine).text, cli_row_amount(view, ending->theirs).text);
}

static void show_endings(const tp_game_view *view, tp_row_hint hint) {
  qsort(hint.endings, (size_t)hint.count, sizeof *hint.endings, by_loss_then_place);
  puts("If both sides play perfectly from here:");
  for (int i = 0; i < hint.count && i < MOST_ENDINGS_SHOWN; i++)
    show_ending(view, &hint.endings[i]);
  if (hint.count > MOST_ENDINGS_SHOWN)
    cli_say("  No other coin does better; tuppence row solve --loop --moves values them all.");
}

static void show_fusion(const tp_game_view *view, const tp_row_hint *hint) {
  tp_row_game game = tp_row_game_after(view, view->move_count);
  const tp_row_ending *best = &hint->endings[hint->best];
  if (tp_row_is_unopened_loop(&game)) {
    cli_say("This is their margin in the row that %s leaves.", coin_of(view, best).text);
    tp_row_take(&game, best->place);
  }
  tp_hand_row row = {.count = game.remaining};
  tp_row_remaining(&game, row.values);
  cli_explain_margin(&row, view->setup.row.decimals);
  putchar('\n');
}

void cli_row_hint(const tp_game_view *view, const tp_hint *given, bool more) {
  const tp_row_hint *hint = &given->row;
  bool fused = hint->reason.kind == TP_REASON_FUSION || hint->reason.kind == TP_REASON_OPENING;
  if (more && fused) show_fusion(view, hint);
  if (more) show_endings(view, *hint);
  say_reason(view, hint);
  if (!more && fused) puts("Type hint more to see how peaks fuse.");
}
