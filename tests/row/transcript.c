#include "row/transcript.h"

#include "base/amount.h"
#include "check.h"
#include "row/stream.h"

#include <inttypes.h>

typedef struct {
  tp_text_source whole;
  size_t piece;
} trickle;

static tp_status read_piece(void *context, char *buffer, size_t capacity, size_t *length,
                            tp_fault *fault) {
  const trickle *source = context;
  if (source->piece && source->piece < capacity) capacity = source->piece;
  return source->whole.read(source->whole.context, buffer, capacity, length, fault);
}

static tp_status read_at(void *context, uint64_t offset, char *buffer, size_t capacity,
                         size_t *length, tp_fault *fault) {
  const tp_memory_text *whole = ((const trickle *)context)->whole.context;
  tp_memory_text rest = {whole->bytes + offset, whole->left - offset};
  return tp_memory_source(&rest).read(&rest, buffer, capacity, length, fault);
}

static void write_note(void *context, const tp_fault *note) {
  if (strstr(note->message, " --") && !strchr(note->message, '"'))
    fail_msg("a flag in: %s", note->message);
  tp_text_printf(&((transcript *)context)->notes, "%s line %" PRIu64 ": %s\n",
                 tp_fault_names[note->code], note->line, note->message);
}

static tp_status write_game(void *context, const tp_solved_game *result, tp_fault *unused) {
  (void)unused;
  tp_text *games = &((transcript *)context)->games;
  const tp_fault *fault = result->fault;
  const tp_coins *coins = &result->coins;
  const tp_row_solution *solution = &result->solution;
  if (games->length) tp_text_printf(games, " | ");
  if (fault) {
    tp_text_printf(games, "!%s %" PRIu64 ":%" PRIu64, tp_fault_names[fault->code], fault->line,
                   fault->column);
    write_note(context, fault);
  } else if (coins->values) {
    for (size_t i = 0; i < coins->count; i++)
      tp_text_printf(games, "%s%s", i ? " " : "",
                     tp_amount_of(coins->values[i], coins->decimals).text);
  } else {
    tp_text_printf(games, "%zu %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64, coins->count,
                   solution->first, solution->parity, solution->moves[0].margin,
                   solution->moves[solution->move_count - 1].margin);
  }
  return TP_OK;
}

transcript transcribe(const char *text, size_t length, reading how) {
  transcript written = {0};
  tp_memory_text memory = {text, length};
  trickle pieces = {tp_memory_source(&memory), how.piece};
  tp_text_source source = {read_piece, &pieces, how.threads ? length : 0};
  tp_reading options = {.note = write_note,
                        .context = &written,
                        .count = how.count,
                        .column = how.column,
                        .until_zero = how.until_zero,
                        .scanner = how.scanner,
                        .read_at = how.threads ? read_at : NULL};
  tp_control control = {.threads = how.threads};
  tp_game_receiver receiver = {write_game, &written, how.batch};
  tp_fault failure;
  unsigned flags = how.fuses ? TP_ROW_MOVES : TP_ROW_LINE;
  if (tp_solve_games(&source, &options, flags, &control, &receiver, &failure) != TP_OK)
    write_game(&written, &(tp_solved_game){.fault = &failure}, NULL);
  return written;
}

void free_transcript(transcript *written) {
  tp_text_free(&written->games);
  tp_text_free(&written->notes);
}

void assert_same_transcript(const transcript *a, const transcript *b, const char *text) {
  const char *games[] = {tp_text_string(&a->games), tp_text_string(&b->games)};
  const char *notes[] = {tp_text_string(&a->notes), tp_text_string(&b->notes)};
  if (strcmp(games[0], games[1]) != 0 || strcmp(notes[0], notes[1]) != 0)
    fail_msg("<%.200s> gave <%.200s> %s and <%.200s> %s", text, games[0], notes[0], games[1],
             notes[1]);
}
