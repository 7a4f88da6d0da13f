#include "match/row/row.h"

tp_end tp_row_end_of(const tp_row_game *game, int place) {
  if (game->remaining == 1 || tp_row_is_unopened_loop(game)) return TP_END_EITHER;
  return place == tp_row_place_at(game, 0) ? TP_END_LEFT : TP_END_RIGHT;
}

static tp_status find_reply(tp_row_game game, tp_row_ending *ending, tp_fault *fault) {
  tp_row_take(&game, ending->place);
  if (game.remaining == 0) return TP_OK;
  tp_row_moves replies;
  TP_TRY(tp_row_value_moves(&game, &replies, fault));
  ending->reply = replies.all[replies.best].place;
  ending->reply_end = tp_row_end_of(&game, ending->reply);
  return TP_OK;
}

tp_status tp_row_advise(const tp_row_game *game, tp_row_hint *hint, tp_fault *fault) {
  tp_row_moves moves;
  TP_TRY(tp_row_value_moves(game, &moves, fault));
  int64_t all = 0;
  for (int i = 0; i < game->count; i++)
    all += game->coins[i];
  int64_t coins[TP_ROW_GAME_COINS];
  tp_row_remaining(game, coins);
  *hint =
      (tp_row_hint){.count = moves.count,
                    .best = moves.best,
                    .reason = tp_row_reason(coins, game->remaining, tp_row_is_unopened_loop(game))};
  for (int i = 0; i < moves.count; i++) {
    tp_valued_move move = moves.all[i];
    hint->endings[i] = (tp_row_ending){.place = move.place,
                                       .end = tp_row_end_of(game, move.place),
                                       .reply_end = TP_END_EITHER,
                                       .mine = (all + move.margin) / 2,
                                       .theirs = (all - move.margin) / 2,
                                       .loss = moves.all[moves.best].margin - move.margin};
    TP_TRY(find_reply(*game, &hint->endings[i], fault));
    if (move.place == tp_row_place_at(game, hint->reason.rival.index)) hint->rival = i;
  }
  return TP_OK;
}
