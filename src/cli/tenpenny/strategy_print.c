#include "cli/tenpenny/tenpenny.h"

#include <stdio.h>
#include <string.h>

#include "base/fraction.h"
#include "cli/output.h"
#include "tenpenny/rules/deduce.h"
#include "tenpenny/rules/position.h"

#define SWAP_HELP "G<>B means that green and blue trade names from there on;"
#define RENAME_HELP "G>B, that what was green is called blue."

typedef struct {
  char text[4 * TP_MAX_PAIRS + 1];
} list;

// ", with G<>B", or nothing.
static list name_renaming(const tp_branch *branch) {
  list renaming = {""};
  for (int color = 0; color < TP_MAX_COLORS; color++) {
    int name = branch->rename[color];
    bool swaps = branch->rename[name] == color;
    if (swaps && name <= color) continue;
    sprintf(strchr(renaming.text, 0), "%s %c%s%c", *renaming.text ? "" : ", with",
            tp_color_letter(color), swaps ? "<>" : ">", tp_color_letter(name));
  }
  return renaming;
}

// With a space before each coin.
static list name_candidates(const tp_position *position) {
  tp_deduction deduction;
  tp_deduce(position, &deduction);
  list coins = {""};
  for (int i = 0; i < deduction.candidate_count; i++)
    sprintf(strchr(coins.text, 0), " %s", tp_name_pair(deduction.candidates[i]).text);
  return coins;
}

// The branches from `first` on that lead to the same step as it, a bit for each; 0 if an earlier
// one does too. A branch that proves the coin stands alone.
static unsigned alike_branches(const tp_step *step, int first) {
  int next = step->branches[first].next;
  if (next == TP_NO_STEP) return 1U << first;
  unsigned alike = 0;
  for (int i = 0; i < step->branch_count; i++)
    alike |= (unsigned)(step->branches[i].next == next) << i;
  return __builtin_ctz(alike) == first ? alike : 0;
}

static void print_branch(const tp_branch *branch) {
  char outcome[sizeof(list) + 32];
  if (branch->next == TP_NO_STEP)
    snprintf(outcome, sizeof outcome, "%s is missing", tp_name_pair(branch->missing).text);
  else
    snprintf(outcome, sizeof outcome, "go to %d%s", branch->next + 1, name_renaming(branch).text);
  cli_say("     %-6s  %-30s  chance %s", tp_color_name(branch->under), outcome,
          tp_fraction_show(&branch->chance).text);
}

static void print_step(const tp_step *step, int number) {
  putchar('\n');
  cli_say("%d. Turn %s. Expected turns from here: %s.", number, tp_color_name(step->color),
          tp_fraction_show(&step->expected).text);
  cli_say("   Can be missing:%s", name_candidates(&step->position).text);
  for (int first = 0; first < step->branch_count; first++)
    for (unsigned alike = alike_branches(step, first); alike; alike &= alike - 1)
      print_branch(&step->branches[__builtin_ctz(alike)]);
}

void cli_print_strategy_text(const tp_strategy *strategy) {
  cli_print_question(&strategy->position, strategy->model);
  if (strategy->step_count == 0) {
    cli_say("Proven:%s is missing, so no turn is needed.",
            name_candidates(&strategy->position).text);
    return;
  }
  cli_say("Expected turns under %s: %s. The longest game this way takes %d.",
          tp_model_name(strategy->model), tp_fraction_show(&strategy->steps->expected).text,
          strategy->steps->longest);
  if (strategy->model == TP_MODEL_MINIMAX)
    cli_say(CLI_BEST_REPLY_WARNING " Undersides that the mix never deals are left out.");
  cli_say("At each step, turn any unturned coin of the colour named, and follow the line for the "
          "colour beneath it. Positions that play out alike share a step. " SWAP_HELP
          " " RENAME_HELP);
  for (int i = 0; i < strategy->step_count; i++)
    print_step(&strategy->steps[i], i + 1);
}

static void draw_arrow(const tp_step *step, int number, int first) {
  unsigned alike = alike_branches(step, first);
  if (!alike) return;
  printf("  s%d -> s%d [label=\"", number, step->branches[first].next + 1);
  for (; alike; alike &= alike - 1) {
    const tp_branch *branch = &step->branches[__builtin_ctz(alike)];
    printf(" %s%s\\l", tp_color_name(branch->under), name_renaming(branch).text);
  }
  puts("\"];");
}

// Outcomes that prove the coin are written in the step's own box, which halves the arrows.
static void draw_step(const tp_step *step, int number) {
  static const char *const fills[TP_MAX_COLORS] = {"#f6b3ae", "#b4e0b0", "#b3d1f5", "#fbcf9d",
                                                   "#f9f0a3", "#d8bdf0", "#ffffff", "#c4c4c4"};
  printf("  s%d [fillcolor=\"%s\", label=<<b>%d. Turn %s</b><br/>%s to go", number,
         fills[step->color], number, tp_color_name(step->color),
         tp_fraction_show(&step->expected).text);
  for (const tp_branch *it = step->branches; it < step->branches + step->branch_count; it++)
    if (it->next == TP_NO_STEP)
      printf("<br/>%s: %s is missing", tp_color_name(it->under), tp_name_pair(it->missing).text);
  puts(">];");
  for (int i = 0; i < step->branch_count; i++)
    if (step->branches[i].next != TP_NO_STEP) draw_arrow(step, number, i);
}

void cli_print_strategy_dot(const tp_strategy *strategy) {
  bool is_reply = strategy->model == TP_MODEL_MINIMAX;
  puts("digraph strategy {");
  printf("  label=\"A best %s for %s (model: %s)\\n%s"
         "Follow the colour beneath the coin.\\n" SWAP_HELP "\n" RENAME_HELP "\\n \";\n",
         is_reply ? "reply" : "strategy", tp_name_position(&strategy->position).text,
         tp_model_name(strategy->model),
         is_reply ? "It is not safe against other mixes, and omits what this one never deals.\\n"
                  : "");
  puts("  graph [labelloc=t, fontname=Helvetica, fontsize=13, ranksep=0.3];\n"
       "  node [shape=box, style=\"filled,rounded\", fontname=Helvetica, fontsize=12];\n"
       "  edge [color=gray45, fontname=Helvetica, fontsize=11];");
  if (strategy->step_count == 0)
    printf("  proven [fillcolor=white, label=\"Proven:%s is missing\"];\n",
           name_candidates(&strategy->position).text);
  for (int i = 0; i < strategy->step_count; i++)
    draw_step(&strategy->steps[i], i + 1);
  puts("}");
}
