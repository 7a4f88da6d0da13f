// tuppence tenpenny verify
#include "prove/verify/verify.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tenpenny/tenpenny.h"
#include "tenpenny/rules/position.h"

#include <stdio.h>

static tp_pattern pattern_of(const verify_report *report, int index) {
  return cli_pattern_of(report->colors, report->patterns[index].counts);
}

static tp_status print_json(const verify_report *report, tp_fault *fault) {
  tp_json json = cli_begin_json();
  tp_json_int(&json, "colors", report->colors);
  tp_json_string(&json, "model", tp_model_name(TP_MODEL_MINIMAX));
  tp_json_bool(&json, "complete", report->complete);
  tp_pattern pattern = pattern_of(report, report->dearest);
  if (report->complete) cli_json_value(&json, &pattern, report->patterns[report->dearest].value);
  tp_json_array(&json, "patterns");
  for (int i = 0; i < report->count; i++) {
    pattern = pattern_of(report, i);
    tp_json_object(&json, NULL);
    cli_json_value(&json, &pattern, report->patterns[i].value);
    tp_json_end_object(&json);
  }
  tp_json_end_array(&json);
  return cli_print_json(&json, fault);
}

static void print_text(const verify_report *report) {
  cli_say("The certificate is true. For each pattern, no layout costs the guesser's mix more than "
          "the value, and no strategy beats the constructor's mix.");
  putchar('\n');
  cli_print_values_heading();
  for (int i = 0; i < report->count; i++) {
    tp_pattern pattern = pattern_of(report, i);
    cli_print_value(&pattern, report->patterns[i].value);
  }
  putchar('\n');
  tp_pattern dearest = pattern_of(report, report->dearest);
  if (report->complete)
    cli_say("That is every pattern of %d colours, so the game's minimax value is that of %s: %s "
            "turns.",
            report->colors, tp_name_pattern(&dearest).text,
            cli_show_ratio(report->patterns[report->dearest].value).text);
  else
    cli_say("It says nothing about the other patterns of %d colours.", report->colors);
}

static tp_status check(const cli_arguments *arguments, const tp_text *text, tp_fault *fault) {
  verify_report report;
  tp_control control = cli_progress_begin("Verifying");
  tp_status status =
      verify_certificate(tp_text_string(text), text->length, &control, &report, fault);
  cli_progress_end();
  if (status == TP_OK && cli_has(arguments, "json"))
    status = print_json(&report, fault);
  else if (status == TP_OK)
    print_text(&report);
  verify_report_clear(&report);
  return status;
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  if (arguments->operand_count != 1)
    return TP_REFUSE(fault, FAULT_USAGE, "name one certificate to verify, or - for standard input");
  tp_text text = {0};
  tp_status status = cli_read_file(arguments->operands[0], VERIFY_MAX_BYTES, &text, fault);
  if (status == TP_OK) status = check(arguments, &text, fault);
  tp_text_free(&text);
  return status;
}

const cli_command cli_tenpenny_verify = {
    .group = "tenpenny",
    .name = "verify",
    .operands = "FILE",
    .summary = "Check a minimax certificate",
    .details = "Checks, in exact arithmetic and without the solver, a file that was written by\n"
               "`tuppence tenpenny minimax --certificate FILE`. A false or damaged one is\n"
               "refused with status 2. The limits are 6 colours and 16 MiB.\n",
    .options = {{"json", NULL, "print one JSON object"}},
    .run = run,
};
