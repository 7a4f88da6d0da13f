// Colours, coins and positions: their names, and whether they can be.
#ifndef TP_TENPENNY_RULES_POSITION_H
#define TP_TENPENNY_RULES_POSITION_H

#include "base/json.h"
#include "tuppence/tenpenny.h"

char tp_color_letter(int color);      // 'R'
const char *tp_color_name(int color); // "red"
const char *tp_model_name(tp_model model);
extern const char *const tp_model_names[TP_MODEL_MINIMAX + 1];

// Coins in a whole set, the missing one included.
int tp_pair_count(int colors);
tp_pair tp_pair_of(int one_color, int other_color);
bool tp_pair_equal(tp_pair a, tp_pair b);
unsigned tp_pair_colors(tp_pair coin); // a bit for each

// The unturned coins that show a colour of the set: a bit for each, with coin 1 lowest.
uint32_t tp_coins_showing(const tp_position *position, unsigned set);

typedef struct {
  char text[2];
} tp_letter;
tp_letter tp_name_color(int color); // "R"

typedef struct {
  char text[4];
} tp_pair_name;
tp_pair_name tp_name_pair(tp_pair coin); // "R/G"

typedef struct {
  char text[4 * TP_MAX_PAIRS];
} tp_position_name;
tp_position_name tp_name_position(const tp_position *position); // "R R G/B ..."

typedef struct {
  char text[64];
} tp_colors_name;
// "red, green or blue", for a set with a bit for each colour. `last` is " and " or " or ".
tp_colors_name tp_name_colors(unsigned set, const char *last);

void tp_json_colors(tp_json *json, const char *key, unsigned set); // ["R","G"]

const char *tp_number_name(int number); // "five"; from 0 to TP_MAX_PAIRS

// The colours of a game with `count` coins on the table, or 0 if there is no such game.
int tp_colors_for(int count);

tp_status tp_color_count_check(int colors, tp_fault *fault);

// Checks every field, then refuses a position that no layout fits, with the reason.
tp_status tp_position_check(const tp_position *position, tp_fault *fault);

// Refuses a colour that is not among the first `colors`. The place may be 0, 0.
tp_status tp_color_check(int color, int colors, uint64_t line, uint64_t column, tp_fault *fault);

// The position after the first unturned coin that shows `top` is found to hide `under`.
tp_position tp_position_after(const tp_position *position, int top, int under);

// The same tops with nothing turned.
tp_position tp_position_opening(const tp_position *position);

#endif
