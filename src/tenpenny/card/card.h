// Cards: best play under `even`, for five colours, as a few lines and a few exceptions.
#ifndef TP_TENPENNY_CARD_CARD_H
#define TP_TENPENNY_CARD_CARD_H

#include "base/random.h"
#include "tenpenny/explain/explain.h"
#include "tenpenny/strategy/strategy.h"
#include "tenpenny/weighted/reply.h"

enum {
  TP_CARD_COLORS = 5,
  TP_CARD_LINES = 3,
  TP_CARD_EXCEPTIONS = 7,
  TP_CARD_CASES = 24 // 2-2-2-2-1 has that many renamings
};

// Each line keeps, of the colours still in the running, the best by its measure.
typedef struct {
  int count;
  tp_measure measures[TP_CARD_LINES];
  bool among_suspects; // or else every colour that an unturned coin shows is in the running
} tp_card_lines;

typedef struct {
  tp_coin_bits seen; // exactly these have been turned
  unsigned colors;   // a bit for each
} tp_card_case;

// One exception, under every renaming of colours that show equally often.
typedef struct {
  int count;
  tp_card_case cases[TP_CARD_CASES];
} tp_card_exception;

typedef struct {
  tp_position tops;
  tp_pattern pattern;
  tp_card_lines lines; // none if the tops give the coin away
  int exception_count;
  tp_card_exception exceptions[TP_CARD_EXCEPTIONS]; // those with the fewest coins first
} tp_card;

// lines.c: reading a card.

extern const tp_card_lines tp_inventors_lines; // those for the tops of his example

tp_card_lines tp_card_lines_for(const tp_pattern *pattern);

typedef struct {
  char text[TP_LONGEST_RULE_LINE];
} tp_card_sentence;
tp_card_sentence tp_word_card_line(const tp_card_lines *lines, int index);

// Lists the groups of two or more colours that show equally often, and returns how many.
int tp_card_alike_colors(const tp_card *card, unsigned groups[TP_CARD_COLORS]);

// Whether some coin is in every exception, one way up or the other. Until it has been turned, a
// player can ignore them all.
bool tp_card_common_coin(const tp_card *card, tp_pair *coin);

// Sets of colours have a bit for each. They are all empty once the coin is proven.
typedef struct {
  tp_card_lines lines;
  unsigned left[TP_CARD_LINES + 1]; // the colours in the running at first, and after each line
  int line;                         // the last that dropped a colour; 0 if none did
  bool excepted;
  unsigned colors; // those that the card may turn
} tp_card_working;

// The position must have the card's tops, and pass tp_position_check.
tp_card_working tp_card_apply(const tp_card *card, const tp_position *position);

// exceptions.c: making a card. Positions must pass tp_position_check.

static inline bool tp_has_card(const tp_position *position, tp_model model) {
  return model == TP_MODEL_EVEN && position->colors == TP_CARD_COLORS;
}

// Refuses other than five colours, and coins that are turned.
tp_status tp_card_new(tp_solver *solver, const tp_position *tops, tp_card *card, tp_fault *fault);

// What the card for the position's tops says there. All zeros unless tp_has_card.
tp_status tp_card_consult(tp_solver *solver, const tp_position *position, tp_model model,
                          tp_card_working *working, tp_fault *fault);

// Best play, seen in the card's colours: its tree has them sorted by how often they show.
typedef struct {
  const tp_card *card;
  const tp_reply *reply; // lasts until the solver is next used
  tp_renaming sorted, unsorted;
} tp_card_tree;

tp_status tp_card_tree_of(tp_solver *solver, const tp_card *card, tp_card_tree *tree,
                          tp_fault *fault);

// The colours that the card may turn at a node, by the tree's names for them.
unsigned tp_card_colors_at(const tp_card_tree *tree, const tp_node *node);

// chances.c: how long a card takes, with each tie between colours settled by lot.

typedef struct {
  tp_turn_chances chances;
  tp_fraction lines_alone; // the turns to expect if the exceptions are ignored
} tp_card_figures;

tp_status tp_card_chances(tp_solver *solver, const tp_card *card, tp_turn_chances *chances,
                          tp_fault *fault);
tp_status tp_card_figure(tp_solver *solver, const tp_card *card, tp_card_figures *figures,
                         tp_fault *fault);

// Deals the card's tops as `even` does, and returns the turns that the card takes.
int tp_card_play(const tp_card *card, tp_random *random);

#endif
