#include "row/solve.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/row/row.h"
#include "row/stream.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// In milliseconds: input that pauses for longer may be waiting to hear of its faults.
enum { PATIENCE = 500 };

typedef struct {
  bool json, batch;
  unsigned flags;
  cli_input input;
  uint64_t received;
  const char *progress_label; // NULL while progress would get in the way
  uint64_t games;
  cli_refusals refusals;
} solving;

static void resume_progress(const solving *job) {
  if (job->progress_label) cli_progress_begin(job->progress_label);
}

static void print_note(void *context, const tp_fault *note) {
  const solving *job = context;
  tp_fault by_line = *note;
  by_line.column = 0;
  cli_progress_end();
  cli_advise(&by_line, job->batch, job->flags);
  cli_print_fault(&by_line);
  resume_progress(job);
}

static void stop_holding_back(solving *job) {
  if (job->refusals.mixed) return;
  cli_progress_end();
  cli_report_held_back(&job->refusals);
  resume_progress(job);
}

static tp_status print_refusal(solving *job, tp_fault refusal, tp_fault *fault) {
  cli_advise(&refusal, job->batch, job->flags);
  cli_progress_end();
  cli_report_refusal(&job->refusals, &refusal);
  if (ferror(stderr)) return TP_FAIL(fault, TP_FAILED, FAULT_OUTPUT, "cannot report a bad game");
  resume_progress(job);
  return TP_OK;
}

static tp_status print_result(void *context, const tp_solved_game *result, tp_fault *fault) {
  solving *job = context;
  TP_TRY(cli_check_interrupt(fault));
  job->games++;
  if (result->fault) return print_refusal(job, *result->fault, fault);
  if (job->batch)
    stop_holding_back(job);
  else
    cli_progress_end();
  if (job->json) return cli_print_row_json(result, job->flags, job->batch, fault);
  if (job->batch)
    cli_print_row_brief(result);
  else
    cli_print_row_text(result, job->flags);
  if (job->flags & TP_ROW_EXPLAIN) cli_print_explanation(result, job->flags & TP_ROW_LOOP);
  return TP_OK;
}

static tp_status cannot_read(tp_fault *fault) {
  return TP_FAIL(fault, TP_FAILED, FAULT_FILE, "cannot read the input: %s", strerror(errno));
}

static tp_status read_block(void *context, char *buffer, size_t capacity, size_t *length,
                            tp_fault *fault) {
  solving *job = context;
  // Whoever is writing to us may be waiting for the results and the faults so far.
  TP_TRY(cli_flush(fault));
  struct pollfd more = {.fd = job->input.descriptor, .events = POLLIN};
  if (job->refusals.count > 1 && !job->refusals.mixed && poll(&more, 1, PATIENCE) == 0)
    stop_holding_back(job);
  ssize_t got;
  do {
    got = read(job->input.descriptor, buffer, capacity);
    // Ctrl-C also stops whoever is writing to us, which looks like the end of the input.
    TP_TRY(cli_check_interrupt(fault));
  } while (got < 0 && errno == EINTR);
  if (got < 0) return cannot_read(fault);
  job->received += *length = (size_t)got;
  if (got == 0) TP_TRY(cli_check_end(&job->input, job->received, fault));
  if (got == 0 && job->progress_label && job->flags & (TP_ROW_LOOP | TP_ROW_GREEDY)) {
    job->progress_label = "Solving";
    resume_progress(job);
  }
  return TP_OK;
}

static tp_status read_block_at(void *context, uint64_t offset, char *buffer, size_t capacity,
                               size_t *length, tp_fault *fault) {
  const solving *job = context;
  ssize_t got = pread(job->input.descriptor, buffer, capacity, (off_t)(job->input.start + offset));
  *length = got < 0 ? 0 : (size_t)got;
  if (got == 0) return cli_check_end(&job->input, offset, fault);
  return got < 0 ? cannot_read(fault) : TP_OK;
}

static tp_status solve(const cli_arguments *arguments, solving *job, const tp_text_source *source,
                       tp_reading reading, tp_fault *fault) {
  reading.note = print_note;
  reading.context = job;
  reading.column = cli_value(arguments, "column");
  reading.until_zero = cli_has(arguments, "until-zero");
  if (cli_has(arguments, "counted")) reading.count = TP_COUNT_FIRST;
  if (cli_has(arguments, "no-count")) reading.count = TP_COUNT_NONE;
  tp_game_receiver receiver = {print_result, job, job->batch};
  tp_control control = cli_control();
  resume_progress(job);
  tp_status status = tp_solve_games(source, &reading, job->flags, &control, &receiver, fault);
  const cli_refusals *refusals = &job->refusals;
  if (status != TP_OK) {
    stop_holding_back(job);
    cli_advise(fault, job->batch, job->flags);
  }
  tp_text_free(&job->refusals.held_back);
  if (status != TP_OK || refusals->count == 0) return status;
  TP_TRY(cli_flush(fault));
  return TP_REFUSE(fault, FAULT_BATCH, "%" PRIu64 " of %" PRIu64 " games could not be read%s",
                   refusals->count, job->games,
                   refusals->count > 1 && !refusals->mixed
                       ? ", each for the same kind of fault as the first"
                       : "");
}

static tp_status solve_file(const cli_arguments *arguments, solving *job, tp_fault *fault) {
  const char *path = cli_value(arguments, "file");
  TP_TRY(cli_open_input(path ? path : "-", &job->input, fault));
  tp_text_source source = {read_block, job, job->input.size};
  // Threads pay where reading is most of the work.
  bool shared = source.size && !job->batch && !tp_row_keeps_coins(job->flags);
  if (isatty(job->input.descriptor))
    cli_note("type or paste the coins, then press Ctrl-D on a new line");
  else if (!job->batch || !isatty(STDOUT_FILENO))
    job->progress_label = source.size ? "Reading" : "Bytes read";
  tp_status status =
      solve(arguments, job, &source, (tp_reading){.read_at = shared ? read_block_at : NULL}, fault);
  close(job->input.descriptor);
  return status;
}

static tp_status solve_operands(const cli_arguments *arguments, solving *job, tp_fault *fault) {
  tp_text text = {0};
  tp_status status = cli_join_operands(arguments, &text, fault);
  tp_memory_text memory = {text.bytes, text.length};
  tp_text_source source = tp_memory_source(&memory);
  if (job->flags & TP_ROW_GREEDY && !job->batch) job->progress_label = "Solving";
  if (status == TP_OK) status = solve(arguments, job, &source, (tp_reading){.typed = true}, fault);
  tp_text_free(&text);
  const char *first = arguments->operands[0];
  if (status == TP_BAD_INPUT && arguments->operand_count == 1 && access(first, R_OK) == 0)
    cli_note("to read the coins from a file, put --file before its name");
  return status;
}

static tp_status choose_flags(const cli_arguments *arguments, unsigned *flags, tp_fault *fault) {
  int greedy = 0;
  TP_TRY(cli_choice(arguments, "against", tp_against_names, TP_COUNT(tp_against_names), &greedy,
                    fault));
  *flags = (cli_has(arguments, "loop") ? TP_ROW_LOOP : 0) |
           (cli_has(arguments, "moves") ? TP_ROW_MOVES : 0) |
           (cli_has(arguments, "line") ? TP_ROW_LINE : 0) |
           (cli_has(arguments, "explain") ? TP_ROW_EXPLAIN : 0) | (greedy ? TP_ROW_GREEDY : 0);
  return tp_check_row_task(*flags, fault);
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  static const char *const clashes[][2] = {{"counted", "no-count"},
                                           {"column", "counted"},
                                           {"until-zero", "counted"},
                                           {"until-zero", "no-count"},
                                           {"until-zero", "column"}};
  for (size_t i = 0; i < TP_COUNT(clashes); i++)
    if (cli_has(arguments, clashes[i][0]) && cli_has(arguments, clashes[i][1]))
      return TP_REFUSE(fault, FAULT_USAGE, "--%s and --%s cannot be used together", clashes[i][0],
                       clashes[i][1]);
  if (cli_has(arguments, "file") && arguments->operand_count > 0)
    return TP_REFUSE(fault, FAULT_USAGE, "give either coins or --file, not both");
  solving job = {.json = cli_has(arguments, "json"),
                 .batch = cli_has(arguments, "batch") || cli_has(arguments, "until-zero")};
  TP_TRY(choose_flags(arguments, &job.flags, fault));
  bool only_dash = arguments->operand_count == 1 && strcmp(arguments->operands[0], "-") == 0;
  if (arguments->operand_count == 0 || only_dash) return solve_file(arguments, &job, fault);
  return solve_operands(arguments, &job, fault);
}

const cli_command cli_row_solve = {
    .group = "row",
    .name = "solve",
    .operands = "[COIN...]",
    .summary = "Solve a row or a loop of coins exactly",
    .details = "With neither coins nor --file, it reads standard input. Coins may be numbers\n"
               "(5, -3, 0.25), money ($0.25, 10c) or names (dime), as a list, code or CSV.\n"
               "The margin is the first player's total minus the second's.\n\n"
               "  tuppence row solve 5 1 5 10 --line\n"
               "  seq 1000000 | tuppence row solve --loop\n"
               "  tuppence row solve --file games.txt --batch --json\n\n"
               "Limits: 4 billion coins, or 250 million with --loop or --line, 50,000 against\n"
               "greedy, 100 with --explain; 100 GB of input; 100 bytes and 6 decimal places to\n"
               "a coin; sizes that add up to under 2^62.\n",
    .options = {{"file", "PATH", "read the coins from a file"},
                {"loop", NULL, "the coins form a loop"},
                {"moves", NULL, "show the margin after each first move"},
                {"line", NULL, "show one perfect game"},
                {"explain", NULL, "show how to find the answer by hand"},
                {"against", "perfect|greedy", "a greedy second player takes the larger end"},
                {"json", NULL, "print JSON; with --batch, one object a line"},
                {"batch", NULL, "solve many games, one a line"},
                {"counted", NULL, "a count comes first (of games too, with --batch)"},
                {"until-zero", NULL, "many games, each after its count, up to a count of 0"},
                {"no-count", NULL, "the first number is a coin, not a count"},
                {"column", "NAME", "a table's column of coins (of games, with --batch)"}},
    .run = run,
};
