// What stands before the coins: labels, as code and puzzles have them, and titles. A line at the
// top that starts with a word is a title, unless something shows that it is coins.
#include "row/read/list.h"
#include "row/read/table.h"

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

// A missing value, or a slip in the first coin's name. Alone on its line, a plural or a neighbour
// of "dime", such as "Time", is more likely a header.
static bool starts_with_bad_coin(tp_span line) {
  tp_span word = tp_until(line, TP_SEPARATING);
  tp_span rest = tp_skip((tp_span){word.end, line.end}, TP_FILLER);
  if (tp_is_missing(word)) return tp_line_is_over(rest) || tp_starts_with_coin(rest);
  const char *name = tp_nearest_coin_name(word);
  if (!name) return false;
  if (tp_line_is_over(rest)) return strcmp(name, "dime") != 0 && (word.end[-1] | 0x20) != 's';
  return tp_kind(rest) == TP_LETTER && tp_starts_with_coin(rest);
}

// The coins at the end of a line, and what parts the last two.
typedef struct {
  int coins, words; // in that run; before it
  unsigned separator;
  bool bracketed, in_call;
} ending;

static ending ending_of(tp_span line) {
  ending found = {0};
  while (!tp_line_is_over(line)) {
    unsigned kinds = 0;
    bool call = *line.at == '(';
    for (tp_glyph glyph; (glyph = tp_glyph_at(line)).kind & TP_SEPARATING & ~TP_ENDS;) {
      kinds |= glyph.kind;
      line.at += glyph.length;
    }
    tp_span word = tp_until(line, TP_SEPARATING);
    line.at = word.end;
    found.bracketed = kinds & TP_CLOSE;
    if (word.at == word.end) break;
    bool coin = tp_is_coin(word) && !tp_is_year(word);
    found.words += coin ? 0 : found.coins + 1;
    found.coins = coin ? found.coins + 1 : 0;
    found.separator = kinds;
    found.in_call |= coin && call;
  }
  return found;
}

// Titles have numbers too. Coins end their line in a run, and the list goes on below in the same
// way. A batch needs less, as to skip a game would lose a result.
static bool ends_in_coins(tp_span line, tp_span below, bool batch) {
  ending run = ending_of(line), next = ending_of(below);
  if (run.in_call || (run.coins > 1 && below.at == below.end)) return true;
  if (run.bracketed || run.coins < (batch ? 2 : 3)) return false;
  return (batch && run.words == 1) || tp_is_coin(below) ||
         (next.coins > 1 && next.separator == run.separator);
}

// As "half-dollar" and "two dimes" do, above other named coins.
static bool names_a_coin(tp_span line, tp_span below) {
  ending run = ending_of(line);
  tp_span first = line, last = line;
  while (tp_take_word(&line, &last))
    continue;
  if (tp_kind(below) != TP_LETTER || !tp_starts_with_coin(below) || run.words > (run.coins ? 1 : 2))
    return false;
  if (tp_is_among(tp_until(first, TP_SEPARATING), "two three four five ten"))
    return tp_nearest_coin_name(last);
  return tp_is_money_word(last) && tp_span_length(last) > 2 && !tp_is_among(last, "pence") &&
         (last.end[-1] | 0x20) != 's';
}

// Above a column, the number in "Coins: 5" is its count or else its first coin.
static tp_span stated_count(tp_span line, tp_span below) {
  tp_span word = tp_until(line, ~(unsigned)TP_LETTER),
          rest = tp_skip((tp_span){word.end, line.end}, TP_BLANKS);
  bool states = tp_is_among(word, "coins values nums numbers piles") &&
                (tp_accept(&rest, ':') || tp_accept(&rest, '='));
  rest = tp_strip(rest, TP_FILLER);
  return states && tp_is_coin(rest) && tp_is_coin(tp_strip(tp_until(below, TP_LINE_END), TP_FILLER))
             ? rest
             : (tp_span){line.at, line.at};
}

tp_status tp_skip_heading(tp_reader *reader) {
  bool batch = reader->options.batch;
  for (tp_span view;;) {
    TP_TRY(tp_input_look(&reader->input, TP_FAR, &view));
    if (view.at == view.end) return TP_OK;
    tp_span line = tp_until(view, TP_LINE_END), words = tp_skip(line, TP_FILLER);
    if (tp_line_is_over(line) && (words.at < line.end || tp_span_length(line) < TP_FAR)) {
      TP_TRY(tp_skip_separators(&(tp_list){.reader = reader}, false, &view)); // for its notes
      TP_TRY(tp_input_skip_to(&reader->input, TP_ENDS, true));
      continue;
    }
    if (tp_accept(&words, '|')) words = tp_skip(words, TP_FILLER);
    bool worded = tp_kind(words) & (TP_LETTER | TP_OTHER_DIGIT) && tp_contains(words, TP_LETTER) &&
                  !tp_starts_with_coin(words) && !tp_label_end(words);
    bool drawn = tp_is_rule(line), title = worded && !starts_with_bad_coin(words);
    size_t indent = (size_t)(words.at - line.at);
    if (!drawn) TP_TRY(tp_check_not_table(reader, worded));
    if (!drawn && !title) return TP_OK;
    TP_TRY(tp_input_look_lines(&reader->input, batch ? 2 : 3, &view));
    line = tp_until(view, TP_LINE_END);
    words = (tp_span){line.at + indent, line.end};
    tp_span below = tp_strip(tp_next_line(view), TP_FILLER | TP_LINE_END);
    if (title && (ends_in_coins(words, below, batch) || names_a_coin(words, below))) return TP_OK;
    reader->stated_count = tp_here(reader, stated_count(words, below));
    TP_TRY(tp_skip_title(reader, line));
  }
}
