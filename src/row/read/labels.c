// What code and puzzles put before a list.
#include "row/read/reader.h"

#include <string.h>

enum { LONGEST_LABEL = 160 };

// Calls that change their coins, or make new ones.
static const char computing_calls[] =
    "sort sorted reverse reversed rev flip shuffle set unique cumsum diff abs sum min max len "
    "range xrange arange seq linspace logspace geomspace rep repeat tile full zeros ones randint "
    "randrange integers uniform normal runif rnorm sample choice rand randn random ncopies iota "
    "fill pow fraction decimal";

// Whether what follows a label is a list, and not one number as in "Class: 4" or "a: 5, b: 1,".
static bool list_follows(tp_span rest, bool after_value) {
  bool bracketed = tp_kind(tp_skip(rest, TP_BLANKS)) == TP_OPEN;
  rest = tp_skip(rest, TP_BLANKS | TP_OPEN | TP_QUOTE);
  tp_spelling coin;
  if (!tp_spell(rest, 0, &coin)) return bracketed && tp_line_is_over(rest);
  rest = coin.after;
  if (tp_starts_with_coin(tp_skip(rest, TP_FILLER))) return true;
  rest = tp_skip(rest, TP_QUOTE);
  if (!after_value && tp_accept(&rest, ',') && tp_kind(rest) & TP_ENDS) return true;
  return bracketed && tp_line_is_over(tp_skip(rest, TP_FILLER | TP_CLOSE));
}

// Scala's Seq is a list, though R's seq is not.
static bool computes_coins(tp_span call) {
  return tp_is_among(call, computing_calls) && !(*call.at == 'S' && tp_is_among(call, "seq"));
}

// Rust's vec![5; 3] is three fives, and so is C++'s vector<int> v(3, 5).
static bool repeats_coin(tp_span bracket, bool of_vector) {
  if (bracket.at[-1] == '!')
    return tp_kind(tp_skip(bracket, ~(unsigned)(TP_MARKS | TP_ENDS))) == TP_SEMICOLON;
  return of_vector && tp_accept(&bracket, '(') && tp_starts_with_coin(bracket);
}

// A label ends at the "=", ":" or "<-" before a list, or at a call's bracket.
const char *tp_label_end(tp_span view) {
  if (tp_span_length(view) > TP_NEAR) view.end = view.at + TP_NEAR;
  if (tp_kind(view) != TP_LETTER || tp_starts_with_coin(view)) return NULL;
  bool computes = false, has_value = false; // since the last "="; a number has followed one
  bool vector = false;
  tp_span word = {view.at, view.at}, rest = view;
  for (tp_glyph glyph, before = {0};; before = glyph) {
    glyph = tp_glyph_at(rest);
    if (glyph.kind & (TP_ENDS | TP_CONTROL) || rest.at - view.at >= LONGEST_LABEL) return NULL;
    bool brace = glyph.character == '{' &&
                 (before.kind != TP_SPACE || memchr(view.at, ']', (size_t)(rest.at - view.at)));
    if (glyph.kind == TP_OPEN && (brace || !(before.kind & TP_BLANKS)) && list_follows(rest, false))
      return computes || (!brace && (computes_coins(word) || repeats_coin(rest, vector))) ? NULL
                                                                                          : rest.at;
    vector |= glyph.character == '<' && tp_is_among(word, "vector");
    if (glyph.kind == TP_LETTER && before.kind != TP_LETTER)
      word = tp_until(rest, ~(unsigned)TP_LETTER);
    rest.at += glyph.length;
    tp_glyph next = tp_glyph_at(rest);
    bool hyphen = before.kind == TP_LETTER && (next.kind == TP_LETTER || next.character == '>');
    bool operates = glyph.character < 0x80 && strchr("+-*/%^", (int)glyph.character) && !hyphen;
    bool is_time = before.kind == TP_DIGIT && next.kind == TP_DIGIT;
    bool assigns = glyph.character == '=' || (glyph.character == ':' && !is_time) ||
                   (glyph.character == '-' && before.character == '<');
    if (operates && !assigns && next.character == '=') return NULL;
    if (assigns && list_follows(rest, has_value)) return rest.at;
    bool coin_follows = tp_starts_with_coin(tp_skip(rest, TP_BLANKS | TP_QUOTE | TP_OPEN));
    bool calls = glyph.character == '(' && (coin_follows || computes_coins(word));
    has_value |= assigns && coin_follows;
    computes = !assigns && (computes || operates || calls);
  }
}
