// Why coins are ruled out, and rules that a person can play by.
#ifndef TP_TENPENNY_EXPLAIN_EXPLAIN_H
#define TP_TENPENNY_EXPLAIN_EXPLAIN_H

#include "tenpenny/strategy/table.h"
#include "tuppence/tenpenny.h"

// witness.c: why a coin that has not been seen must be on the table, as a count that a child can
// check.

// `count` unturned coins show one of `colors`, and only `count` unseen coins have such a face. So
// those are the same coins, and none of them is missing.
typedef struct {
  unsigned colors;              // a bit for each
  int count;                    // 0 if there is nothing to show
  uint32_t showing;             // the unturned coins: a bit for each, with coin 1 lowest
  tp_pair unseen[TP_MAX_PAIRS]; // in colour order
} tp_witness;

// Each takes a position that passes tp_position_check.

// The one that rules out every coin that can be ruled out.
tp_witness tp_witness_for_all(const tp_position *position);

typedef struct {
  enum { TP_COIN_MISSING, TP_COIN_SUSPECT, TP_COIN_SEEN, TP_COIN_RULED_OUT } status;
  int at;             // its number on the table, if it has been seen
  tp_witness witness; // if it is ruled out: the one with the fewest coins that has it among them
} tp_coin_standing;

// Whether any one coin of the set can be missing, and if not, why.
tp_coin_standing tp_standing_of(const tp_position *position, tp_pair coin);

// measure.c: what a person can count for a colour, to choose one by.
typedef enum {
  TP_SEEN,
  TP_BENEATH,
  TP_FEWEST,
  TP_MOST,
  TP_START,
  TP_PARTNERS,
  TP_STRANDED
} tp_measure;

typedef struct {
  const char *name;
  int sign;          // 1 if more is better, -1 if less is
  const char *words; // they follow "the colour"
} tp_measure_kind;

extern const tp_measure_kind tp_measures[TP_STRANDED + 1];

int tp_measure_color(tp_measure measure, const tp_position *position, int color);

// Each keeps the best of a set of colours, which has a bit for each.
unsigned tp_best_by(tp_measure measure, const tp_position *position, unsigned colors);
unsigned tp_highest(const int points[], unsigned colors);

// rule.c: the three-line rule, which a person can follow by hand. A suspect is a coin that can
// still be missing. Of the colours that are on a suspect and that some unturned coin shows:
//   1. turn the one with the highest count: its suspects, less the unturned coins that show it;
//   2. on a tie, prefer one that shares a suspect with a colour that no unturned coin shows;
//   3. still tied, take the one that the fewest unturned coins show. Any tie after that is free.
// docs/answers.md says where it is best play, and what it costs where it is not.
enum { TP_RULE_LINES = 3 };

typedef struct {
  int suspects, unturned;
  int count;        // suspects - unturned
  unsigned unshown; // the colours that share a suspect with it and that no unturned coin shows
} tp_rule_tally;

// Sets of colours have a bit for each. They are all empty once the coin is proven.
typedef struct {
  tp_rule_tally tallies[TP_MAX_COLORS]; // zeros for a colour that is on no suspect
  unsigned left[TP_RULE_LINES + 1];     // the colours in the running at first, and after each line
  unsigned colors;                      // those that it may turn: the last of `left`
  int line;                             // the last that dropped a colour; 0 if none did
} tp_rule_working;

// The position must pass tp_position_check.
tp_rule_working tp_rule_apply(const tp_position *position);

// guessing.c: rules that a person can guess by.

// The rules of thumb come first.
enum { TP_THREE_LINES = 4, TP_TWO_LINES, TP_GUESS_RULE_COUNT };
enum { TP_LONGEST_RULE_LINE = 160 };

// Turns a coin at random among those that show a colour that it chooses.
typedef struct {
  const char *name;
  const char *lines[3];
  unsigned (*choose)(const tp_position *position); // a bit for each colour
} tp_guess_rule;

extern const tp_guess_rule tp_guess_rules[TP_GUESS_RULE_COUNT];

// score.c: what a rule costs, exactly, from every opening.
typedef struct {
  mpq_t expected; // turns until the coin is proven
  mpq_t loss;     // against best play
} tp_rule_cost;

typedef struct {
  int count;
  tp_rule_cost rows[TP_MAX_PATTERNS]; // by the table's rows
  tp_rule_cost mean;                  // of those, each as often as a toss gives its pattern
  int dearest;                        // the first row with the largest loss
} tp_rule_score;

// `best` is a table under toss or even, of no more colours than tp_model_check allows. Free the
// score whether or not this succeeds; one that is all zeros may be freed too.
tp_status tp_score_rule(const tp_guess_rule *rule, const tp_pattern_table *best, tp_solver *solver,
                        tp_rule_score *score, tp_fault *fault);
void tp_rule_score_free(tp_rule_score *score);

#endif
