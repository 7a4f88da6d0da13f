// Tenpenny's cards, and hints in their terms.
#include "engine/json.h"

#include "tenpenny/rules/position.h"
#include "tenpenny/rules/unseen.h"

static void add_measures(tp_json *json, const tp_card_lines *lines) {
  tp_json_array(json, "measures");
  for (int i = 0; i < lines->count; i++)
    tp_json_string(json, NULL, tp_measures[lines->measures[i]].name);
  tp_json_end_array(json);
  tp_json_bool(json, "among_suspects", lines->among_suspects);
}

static void add_case(tp_json *json, const tp_card_case *exception) {
  tp_pair coins[TP_MAX_PAIRS];
  tp_json_pairs(json, "seen", coins, tp_coin_bits_list(exception->seen, coins));
  tp_json_string(json, "turn", tp_name_color(__builtin_ctz(exception->colors)).text);
}

static void add_exception(tp_json *json, const tp_card_exception *exception) {
  tp_json_object(json, NULL);
  add_case(json, &exception->cases[0]);
  tp_json_array(json, "also");
  for (int i = 1; i < exception->count; i++) {
    tp_json_object(json, NULL);
    add_case(json, &exception->cases[i]);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
  tp_json_end_object(json);
}

void tp_json_card(tp_json *json, const tp_card *card, const tp_card_figures *figures) {
  tp_json_pattern(json, "pattern", &card->pattern);
  tp_json_array(json, "tops");
  for (int i = 0; i < card->tops.count; i++)
    tp_json_string(json, NULL, tp_name_color(card->tops.top[i]).text);
  tp_json_end_array(json);
  tp_deduction deduction;
  tp_deduce(&card->tops, &deduction);
  if (deduction.candidate_count == 1)
    tp_json_string(json, "missing", tp_name_pair(deduction.candidates[0]).text);
  tp_json_array(json, "lines");
  for (int i = 0; i < card->lines.count; i++)
    tp_json_string(json, NULL, tp_word_card_line(&card->lines, i).text);
  tp_json_end_array(json);
  add_measures(json, &card->lines);
  tp_json_array(json, "exceptions");
  for (int i = 0; i < card->exception_count; i++)
    add_exception(json, &card->exceptions[i]);
  tp_json_end_array(json);
  tp_pair common;
  if (tp_card_common_coin(card, &common))
    tp_json_string(json, "only_after", tp_name_pair(common).text);
  tp_json_array(json, "alike");
  unsigned groups[TP_CARD_COLORS];
  for (int i = 0, count = tp_card_alike_colors(card, groups); i < count; i++)
    tp_json_colors(json, NULL, groups[i]);
  tp_json_end_array(json);
  tp_json_colors(json, "first", tp_card_apply(card, &card->tops).colors);
  tp_json_string(json, "expected", figures->chances.expected.text);
  tp_json_string(json, "lines_alone", figures->lines_alone.text);
  tp_json_chances(json, &figures->chances);
}

void tp_json_card_advice(tp_json *json, const tp_position *position, const tp_card_advice *advice) {
  static const char *const reasons[] = {[TP_CARD_ONLY] = "only",
                                        [TP_CARD_TIE] = "tie",
                                        [TP_CARD_LINE] = "line",
                                        [TP_CARD_EXCEPTION] = "exception",
                                        [TP_CARD_STRAYED] = "strayed"};
  const tp_card_working *working = &advice->working;
  tp_json_object(json, "card");
  tp_json_int(json, "move", advice->coin);
  tp_json_colors(json, "colors", advice->colors);
  tp_json_string(json, "reason", reasons[advice->reason]);
  tp_json_colors(json, "instead_of", advice->instead_of);
  add_measures(json, &working->lines);
  tp_json_array(json, "left");
  for (int line = 0; line <= working->lines.count; line++)
    tp_json_colors(json, NULL, working->left[line]);
  tp_json_end_array(json);
  tp_json_array(json, "counts");
  for (int i = 0; i < working->lines.count; i++) {
    tp_json_object(json, NULL);
    for (int color = 0; color < position->colors; color++)
      if (tp_has_color(working->left[0], color))
        tp_json_int(json, tp_name_color(color).text,
                    tp_measure_color(working->lines.measures[i], position, color));
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
  tp_json_int(json, "line", working->line);
  tp_json_end_object(json);
}
