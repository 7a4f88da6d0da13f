// Tenpenny as a match. A move is the number of the coin turned, or from FIRST_GUESS on, a guess.
#include "base/unicode.h"
#include "base/words.h"
#include "match/game.h"
#include "tenpenny/mix/mix.h"
#include "tenpenny/read/parse.h"
#include "tenpenny/rules/deal.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/strategy/solver.h"

const char *const tp_constructor_names[] = {"toss", "minimax", "human", "even"};

// Records store these numbers.
enum { FIRST_GUESS = 64, COLOR_BASE = 8 };

static int guess_move(tp_pair coin) {
  return FIRST_GUESS + coin.low * COLOR_BASE + coin.high;
}

static tp_pair guessed_coin(int move) {
  return (tp_pair){(move - FIRST_GUESS) / COLOR_BASE, (move - FIRST_GUESS) % COLOR_BASE};
}

static tp_model model_of(tp_constructor constructor) {
  if (constructor == TP_CONSTRUCTOR_MINIMAX) return TP_MODEL_MINIMAX;
  return constructor == TP_CONSTRUCTOR_EVEN ? TP_MODEL_EVEN : TP_MODEL_TOSS;
}

static tp_status check_choices(const tp_tenpenny_setup *setup, tp_fault *fault) {
  int colors = setup->layout.colors;
  if ((unsigned)setup->constructor > TP_CONSTRUCTOR_EVEN)
    return TP_REFUSE(fault, FAULT_SETUP, "there is no such constructor");
  if (colors < TP_MIN_COLORS || colors > TP_MATCH_MAX_COLORS)
    return TP_FAIL(fault, colors < TP_MIN_COLORS ? TP_BAD_INPUT : TP_OVER_LIMIT, FAULT_COLOR_COUNT,
                   "a game has %d to %d colours, not %d", TP_MIN_COLORS, TP_MATCH_MAX_COLORS,
                   colors);
  if (setup->constructor == TP_CONSTRUCTOR_MINIMAX && colors != TP_MIX_COLORS)
    return TP_REFUSE(fault, FAULT_COLOR_COUNT, "the minimax constructor plays %d colours, not %d",
                     TP_MIX_COLORS, colors);
  return tp_model_check(model_of(setup->constructor), colors, fault);
}

static tp_status deal(tp_game_setup *setup, tp_fault *fault) {
  tp_tenpenny_setup *game = &setup->tenpenny;
  TP_TRY(check_choices(game, fault));
  tp_random random = tp_random_new(setup->seed, TP_STREAM_DEAL);
  if (game->constructor == TP_CONSTRUCTOR_MINIMAX)
    return tp_mix_deal(&random, &game->layout, fault);
  if (game->constructor != TP_CONSTRUCTOR_HUMAN)
    game->layout = tp_layout_toss(game->layout.colors, &random);
  if (game->constructor == TP_CONSTRUCTOR_EVEN)
    game->layout = tp_layout_even(&game->layout, &random);
  return TP_OK;
}

static tp_status check_setup(const tp_game_setup *setup, tp_fault *fault) {
  TP_TRY(check_choices(&setup->tenpenny, fault));
  return tp_layout_check(&setup->tenpenny.layout, fault);
}

static void code_setup(tp_codec *codec, tp_game_setup *setup) {
  tp_tenpenny_setup *game = &setup->tenpenny;
  tp_position *layout = &game->layout;
  game->constructor =
      (tp_constructor)tp_codec_small(codec, (int)game->constructor, TP_CONSTRUCTOR_EVEN);
  tp_codec_flags(codec, (bool *[]){&game->computer_guesses}, 1);
  layout->colors = tp_codec_small(codec, layout->colors, TP_MATCH_MAX_COLORS);
  layout->count = tp_pair_count(layout->colors) - 1;
  for (int i = 0; i < layout->count; i++) {
    int faces = tp_codec_small(codec, layout->top[i] * COLOR_BASE + layout->under[i],
                               COLOR_BASE * COLOR_BASE - 1);
    layout->top[i] = faces / COLOR_BASE;
    layout->under[i] = faces % COLOR_BASE;
  }
}

static bool is_computers(const tp_game_setup *setup, int move_index) {
  (void)move_index;
  return setup->tenpenny.computer_guesses;
}

static void judge_guess(const tp_position *layout, tp_pair guess, tp_tenpenny_view *game) {
  tp_deduction truth, known;
  tp_deduce(layout, &truth);
  tp_deduce(&game->position, &known);
  game->guess = guess;
  game->missing = truth.candidates[0];
  if (!tp_pair_equal(guess, game->missing))
    game->result = TP_WRONG;
  else
    game->result = known.candidate_count == 1 ? TP_PROVEN : TP_LUCKY;
}

static void fill_view(const tp_match *match, tp_game_view *view) {
  const tp_tenpenny_setup *setup = &match->setup.tenpenny;
  tp_tenpenny_view *game = &view->tenpenny;
  game->model = model_of(setup->constructor);
  game->position = tp_position_opening(&setup->layout);
  view->over = match->played > 0 && match->moves[match->played - 1] >= FIRST_GUESS;
  if (!view->over) view->setup.tenpenny.layout = game->position;
  view->move_count = match->played - view->over;
  for (int i = 0; i < view->move_count; i++) {
    int index = match->moves[i] - 1;
    game->turned[i] = match->moves[i];
    game->position.under[index] = setup->layout.under[index];
  }
  if (view->over) judge_guess(&setup->layout, guessed_coin(match->moves[view->move_count]), game);
}

static tp_status parse_move(const tp_game_view *view, const char *text, size_t length, int *move,
                            tp_fault *fault) {
  const tp_position *position = &view->tenpenny.position;
  TP_TRY(tp_parse_coin_number(text, length, position->count, move, fault));
  if (*move) return TP_OK;
  size_t word_length = tp_word_length(text, length);
  if (!tp_is_word(text, word_length, "guess"))
    return TP_REFUSE_TEXT(
        fault, FAULT_MOVE_UNKNOWN, text, length,
        "%s is not a move: give a coin's number, or a guess such as \"guess R/G\"",
        tp_quote(text, length).text);
  if (word_length == length)
    return TP_REFUSE(fault, FAULT_MOVE_UNKNOWN, "name the missing coin, as in \"guess R/G\"");
  tp_pair coin;
  TP_TRY(tp_pair_parse(text + word_length, position->colors, &coin, fault));
  *move = guess_move(coin);
  return TP_OK;
}

static tp_status check_guess(const tp_position *position, tp_pair guess, tp_fault *fault) {
  if (guess.low >= guess.high || guess.high >= position->colors)
    return TP_REFUSE(fault, FAULT_MOVE_NO_SUCH_COIN, "the coin guessed is not in the set");
  return TP_OK;
}

static tp_status check_move(const tp_game_view *view, int move, tp_fault *fault) {
  const tp_position *position = &view->tenpenny.position;
  if (move >= FIRST_GUESS) return check_guess(position, guessed_coin(move), fault);
  if (move < 1 || move > position->count)
    return TP_REFUSE(fault, FAULT_MOVE_NO_SUCH_COIN, "there is no coin %d", move);
  if (position->under[move - 1] == TP_UNSEEN) return TP_OK;
  return TP_REFUSE_COINS(fault, FAULT_MOVE_TURNED, 1U << (move - 1), 0,
                         "coin %d has already been turned: it hides %s", move,
                         tp_color_name(position->under[move - 1]));
}

// Against someone who chose the layout, the best average is not safe; the mixture is.
static tp_status choose_color(const tp_game_view *view, tp_solver *solver, int *color,
                              tp_fault *fault) {
  const tp_position *position = &view->tenpenny.position;
  if (tp_plays_safe_mixture(&view->setup))
    return tp_mix_guess(tp_random_new(view->setup.seed, TP_STREAM_STRATEGY), position, color,
                        fault);
  tp_tenpenny_hint hint;
  TP_TRY(tp_tenpenny_advise(solver, position, view->tenpenny.model, &hint, fault));
  int coin = hint.card.coin ? hint.card.coin : tp_first_best_coin(position, &hint.analysis);
  *color = position->top[coin - 1];
  return TP_OK;
}

// It is given the view, which holds no underside that the guesser has not seen.
static tp_status computer_move(const tp_game_view *view, tp_solver *solver, int *move,
                               tp_fault *fault) {
  const tp_position *position = &view->tenpenny.position;
  tp_deduction deduction;
  tp_deduce(position, &deduction);
  if (deduction.candidate_count == 1) {
    *move = guess_move(deduction.candidates[0]);
    return TP_OK;
  }
  int color, alike[TP_MAX_COLORS];
  TP_TRY(choose_color(view, solver, &color, fault));
  tp_random random = tp_move_random(view);
  *move = alike[tp_random_below(&random, (uint64_t)tp_unturned_coins(position, color, alike))];
  return TP_OK;
}

bool tp_plays_safe_mixture(const tp_game_setup *setup) {
  const tp_tenpenny_setup *game = &setup->tenpenny;
  bool chosen =
      game->constructor == TP_CONSTRUCTOR_MINIMAX || game->constructor == TP_CONSTRUCTOR_HUMAN;
  return game->computer_guesses && chosen && game->layout.colors == TP_MIX_COLORS;
}

static tp_status give_hint(const tp_game_view *view, tp_solver *solver, tp_hint *hint,
                           tp_fault *fault) {
  const tp_tenpenny_view *game = &view->tenpenny;
  return tp_tenpenny_advise(solver, &game->position, game->model, &hint->tenpenny, fault);
}

const tp_rules tp_tenpenny_rules = {deal,          check_setup,        code_setup, is_computers,
                                    fill_view,     tp_tenpenny_review, parse_move, check_move,
                                    computer_move, give_hint};
