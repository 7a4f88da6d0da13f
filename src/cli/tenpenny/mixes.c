#include "cli/tenpenny/tenpenny.h"

#include "cli/output.h"
#include "tenpenny/rules/position.h"

#include <stdio.h>

enum { CLASS_COLUMNS = 24 };

// Classes that the constructor uses come first.
static int used_classes(const minimax_solution *solution) {
  int used = 0;
  while (used < solution->class_count && mpq_sgn(solution->classes[used].chance) > 0)
    used++;
  return used;
}

static bool exact_chances_fit(const minimax_solution *solution) {
  int room = CLI_COLUMNS - CLASS_COLUMNS - 4 * solution->classes[0].layout.count - 1;
  for (int c = 0; c < solution->class_count; c++)
    if (gmp_snprintf(NULL, 0, "%Qd", solution->classes[c].chance) > room) return false;
  return true;
}

static void print_unused(const minimax_solution *solution) {
  int layouts = 0;
  double most = 0;
  for (int c = used_classes(solution); c < solution->class_count; c++) {
    double cost = mpq_get_d(solution->classes[c].cost);
    layouts += solution->classes[c].size;
    most = cost > most ? cost : most;
  }
  if (layouts > 0)
    cli_say("  Never used: %d more, which cost the guesser's mix at most %.3f turns.", layouts,
            most);
}

void cli_print_constructor_mix(const minimax_solution *solution) {
  cli_say(
      "The constructor draws one of these layouts (top/underside), shuffles the names of "
      "colours that show equally often, which gives the layouts alike, and shuffles the coins.");
  bool exact = exact_chances_fit(solution);
  printf("\n  chance  alike  hides  %-*s%s\n", exact ? 4 * solution->classes[0].layout.count : 0,
         "layout", exact ? " exact chance" : "");
  for (int c = 0; c < used_classes(solution); c++) {
    const minimax_class *class = &solution->classes[c];
    printf("  %6.4f  %5d  %-5s  %s", mpq_get_d(class->chance), class->size,
           tp_name_pair(class->missing).text, tp_name_position(&class->layout).text);
    gmp_printf(exact ? "  %Qd\n" : "\n", class->chance);
  }
  if (!exact) cli_say("  The exact chances are too long for this table; --json has them.");
  print_unused(solution);
}

static bool any_chance(const mpq_t chances[], int colors) {
  for (int color = 0; color < colors; color++)
    if (mpq_sgn(chances[color]) > 0) return true;
  return false;
}

static void print_turn(const char *label, const mpq_t chances[], int colors) {
  if (!any_chance(chances, colors)) return;
  printf("  %-11s", label);
  for (int color = 0; color < colors; color++) {
    if (mpq_sgn(chances[color]) > 0)
      printf("  %6.4f", mpq_get_d(chances[color]));
    else
      printf("  %6s", "-");
  }
  putchar('\n');
}

// Whether an earlier colour shows as often as this one, leaving out `apart`.
static bool has_earlier_twin(const minimax_solution *solution, int color, int apart) {
  for (int earlier = 0; earlier < color; earlier++)
    if (earlier != apart && solution->pattern[earlier] == solution->pattern[color]) return true;
  return false;
}

void cli_print_guesser_mix(const minimax_solution *solution) {
  if (solution->plans[0].first == TP_UNSEEN) {
    cli_say("The guesser needs no turn: the tops give the coin away.");
    return;
  }
  char draws[48] = "has a single plan";
  if (solution->plan_count > 1)
    snprintf(draws, sizeof draws, "draws one of %d plans", solution->plan_count);
  cli_say(
      "The guesser %s for the whole game, shuffles the same names, and picks at random among "
      "coins with the same top. No layout then costs more than the value. These are the chances "
      "of each colour at the first two turns; alike cases stand once.",
      draws);
  printf("\n  %-11s", "");
  for (int color = 0; color < solution->colors; color++)
    printf("  %6s", tp_color_name(color));
  putchar('\n');
  print_turn("first turn", solution->first_turn, solution->colors);
  for (int top = 0; top < solution->colors; top++) {
    for (int under = 0; under < solution->colors; under++) {
      if (has_earlier_twin(solution, top, TP_UNSEEN) || has_earlier_twin(solution, under, top))
        continue;
      char label[16];
      snprintf(label, sizeof label, "after %c/%c", tp_color_letter(top), tp_color_letter(under));
      print_turn(label, solution->second_turn[top][under], solution->colors);
    }
  }
}

static void json_turn(tp_json *json, const char *key, const mpq_t chances[], int colors) {
  tp_json_object(json, key);
  for (int color = 0; color < colors; color++)
    if (mpq_sgn(chances[color]) > 0) tp_json_ratio(json, tp_name_color(color).text, chances[color]);
  tp_json_end_object(json);
}

static void json_guesser(tp_json *json, const minimax_solution *solution) {
  tp_json_object(json, "guesser");
  tp_json_array(json, "plans");
  for (int i = 0; i < solution->plan_count; i++)
    tp_json_ratio(json, NULL, solution->plans[i].chance);
  tp_json_end_array(json);
  json_turn(json, "first", solution->first_turn, solution->colors);
  tp_json_object(json, "second");
  for (int top = 0; top < solution->colors; top++) {
    for (int under = 0; under < solution->colors; under++) {
      const char found[] = {tp_color_letter(top), '/', tp_color_letter(under), '\0'};
      if (any_chance(solution->second_turn[top][under], solution->colors))
        json_turn(json, found, solution->second_turn[top][under], solution->colors);
    }
  }
  tp_json_end_object(json);
  tp_json_end_object(json);
}

void cli_json_mixes(tp_json *json, const minimax_solution *solution) {
  tp_json_array(json, "constructor");
  for (int c = 0; c < solution->class_count; c++) {
    const minimax_class *class = &solution->classes[c];
    tp_json_object(json, NULL);
    tp_json_string(json, "layout", tp_name_position(&class->layout).text);
    tp_json_string(json, "missing", tp_name_pair(class->missing).text);
    tp_json_int(json, "alike", class->size);
    tp_json_ratio(json, "chance", class->chance);
    tp_json_ratio(json, "cost", class->cost);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
  json_guesser(json, solution);
}
