#include "row/challenge.h"

#include "row/solve.h"

const char *const tp_challenge_names[] = {"second-wins", "greedy-loses", "equal-parity",
                                          "small-opening", "lost-loop"};

static const char solved[] = "solved";

static bool is_loop(tp_challenge challenge) {
  return challenge == TP_CHALLENGE_SMALL_OPENING || challenge == TP_CHALLENGE_LOST_LOOP;
}

// The greedy player moves first, and the other makes the most of it.
static tp_status judge_greedy(const int64_t *coins, size_t count, const char **verdict,
                              tp_fault *fault) {
  bool left = coins[0] >= coins[count - 1];
  tp_row_solution reply = {0};
  if (count > 1)
    TP_TRY(tp_solve_coins(coins + left, count - 1, TP_ROW_GREEDY, NULL, &reply, fault));
  *verdict = reply.margin > coins[left ? 0 : count - 1] ? solved : "greedy-does-not-lose";
  tp_row_solution_free(&reply);
  return TP_OK;
}

static bool largest_is_best(const int64_t *coins, size_t count, const tp_row_solution *solution) {
  int64_t largest = coins[0];
  for (size_t i = 1; i < count; i++)
    if (coins[i] > largest) largest = coins[i];
  for (size_t i = 0; i < solution->best_count; i++)
    if (coins[solution->best[i] - 1] == largest) return true;
  return false;
}

// All but whether greed loses, which needs another solver.
static const char *judge(tp_challenge challenge, const int64_t *coins, size_t count, bool loop,
                         const tp_row_solution *solution) {
  if (loop != is_loop(challenge)) return loop ? "needs-row" : "needs-loop";
  for (size_t i = 0; i < count; i++)
    if (coins[i] < 0) return "negative-coin";
  if (challenge == TP_CHALLENGE_SMALL_OPENING)
    return largest_is_best(coins, count, solution) ? "largest-is-best" : solved;
  if (challenge == TP_CHALLENGE_SECOND_WINS || challenge == TP_CHALLENGE_LOST_LOOP)
    return solution->margin < 0 ? solved : "first-does-not-lose";
  if (challenge == TP_CHALLENGE_EQUAL_PARITY && count % 2) return "odd-count";
  if (challenge == TP_CHALLENGE_EQUAL_PARITY && solution->parity != 0) return "sums-differ";
  return solution->margin > 0 ? solved : "first-cannot-win";
}

tp_status tp_judge_challenge(tp_challenge challenge, const int64_t *coins, size_t count, bool loop,
                             const char **verdict, tp_fault *fault) {
  tp_row_solution solution;
  TP_TRY(tp_solve_coins(coins, count, loop ? TP_ROW_LOOP : 0, NULL, &solution, fault));
  *verdict = judge(challenge, coins, count, loop, &solution);
  tp_row_solution_free(&solution);
  if (*verdict != solved || challenge != TP_CHALLENGE_GREEDY_LOSES) return TP_OK;
  return judge_greedy(coins, count, verdict, fault);
}
