#include "engine/json.h"

#include "tenpenny/rules/deduce.h"
#include "tenpenny/rules/position.h"

static void write_branch(tp_json *json, const tp_branch *branch) {
  tp_json_object(json, NULL);
  tp_json_string(json, "under", tp_name_color(branch->under).text);
  tp_json_string(json, "chance", branch->chance.text);
  if (branch->next == TP_NO_STEP) {
    tp_json_string(json, "proven", tp_name_pair(branch->missing).text);
  } else {
    tp_json_int(json, "next", branch->next + 1);
    tp_json_object(json, "rename");
    for (int color = 0; color < TP_MAX_COLORS; color++)
      if (branch->rename[color] != color)
        tp_json_string(json, tp_name_color(color).text, tp_name_color(branch->rename[color]).text);
    tp_json_end_object(json);
  }
  tp_json_end_object(json);
}

static void write_candidates(tp_json *json, const tp_position *position) {
  tp_deduction deduction;
  tp_deduce(position, &deduction);
  tp_json_pairs(json, "candidates", deduction.candidates, deduction.candidate_count);
}

static void write_step(tp_json *json, const tp_step *step, int number) {
  tp_json_object(json, NULL);
  tp_json_int(json, "step", number);
  tp_json_string(json, "position", tp_name_position(&step->position).text);
  write_candidates(json, &step->position);
  tp_json_string(json, "expected", step->expected.text);
  tp_json_string(json, "turn", tp_name_color(step->color).text);
  tp_json_array(json, "outcomes");
  for (int i = 0; i < step->branch_count; i++)
    write_branch(json, &step->branches[i]);
  tp_json_end_array(json);
  tp_json_end_object(json);
}

void tp_json_chances(tp_json *json, const tp_turn_chances *chances) {
  tp_json_array(json, "chances");
  for (int turns = 0; turns < chances->count; turns++)
    tp_json_string(json, NULL, chances->of[turns].text);
  tp_json_end_array(json);
}

void tp_json_strategy(tp_json *json, const tp_strategy *strategy) {
  const tp_step *first = strategy->step_count ? strategy->steps : NULL;
  tp_json_int(json, "colors", strategy->position.colors);
  tp_json_string(json, "model", tp_model_name(strategy->model));
  tp_json_string(json, "expected", first ? first->expected.text : "0");
  tp_json_int(json, "longest", first ? first->longest : 0);
  tp_json_chances(json, &strategy->chances);
  write_candidates(json, &strategy->position);
  tp_json_array(json, "steps");
  for (int i = 0; i < strategy->step_count; i++)
    write_step(json, &strategy->steps[i], i + 1);
  tp_json_end_array(json);
}
