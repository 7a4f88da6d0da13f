#include "cli/play/saving.h"

#include "base/unicode.h"
#include "cli/files.h"
#include "cli/output.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << 16 };

static tp_status open_text(const char *path, const tp_text *contents, tp_match *match,
                           tp_fault *fault) {
  tp_fault cause;
  tp_status status = tp_match_read(tp_text_string(contents), contents->length, match, &cause);
  if (status == TP_OK) return TP_OK;
  return TP_FAIL(fault, status, cause.code, "%s: %s", tp_quote_string(path).text, cause.message);
}

static tp_status open_file(const char *path, tp_match *match, tp_fault *fault) {
  tp_text contents = {0};
  tp_status status = cli_read_file(path, LARGEST_FILE, &contents, fault);
  if (status == TP_OK) status = open_text(path, &contents, match, fault);
  tp_text_free(&contents);
  return status;
}

// What a save would replace.
typedef struct {
  enum { NOTHING, GAME, DAMAGED_GAME, LATER_GAME, SOMETHING_ELSE } kind;
  tp_match match;
  char code[TP_RECORD_SIZE];
} occupant;

// A link is one word, and a code may be wrapped. More than that is somebody's message.
static bool has_other_words(const tp_text *contents, const char *code) {
  size_t length = contents->length, letters = 0;
  const char *text = tp_trim(tp_text_string(contents), &length);
  for (size_t i = 0; i < length; i++)
    letters += isalnum((unsigned char)text[i]) != 0;
  return tp_word_length(text, length) < length && letters >= strlen(code);
}

static void identify(const char *path, const tp_text *contents, occupant *old) {
  tp_fault cause;
  size_t length = contents->length;
  const char *text = tp_trim(tp_text_string(contents), &length);
  if (open_text(path, contents, &old->match, &cause) == TP_OK) {
    tp_match_record(&old->match, old->code);
    if (!has_other_words(contents, old->code)) old->kind = GAME;
  } else if (cause.code == FAULT_RECORD_VERSION) {
    old->kind = LATER_GAME;
  } else if (cause.code == FAULT_RECORD_DAMAGED && length < sizeof old->code &&
             tp_word_length(text, length) == length) {
    old->kind = DAMAGED_GAME;
    for (size_t i = 0; i < length; i++)
      old->code[i] = isgraph((unsigned char)text[i]) ? text[i] : '?';
  }
}

static occupant occupant_of(const char *path) {
  occupant old = {.kind = NOTHING};
  struct stat about;
  if (stat(path, &about) != 0 || !S_ISREG(about.st_mode) || about.st_size == 0) return old;
  old.kind = SOMETHING_ELSE;
  tp_text contents = {0}, decoded = {0};
  if (cli_read_file(path, LARGEST_FILE, &contents, NULL) == TP_OK) {
    tp_add_decoded(&decoded, contents.bytes, contents.length);
    identify(path, &decoded, &old);
  }
  tp_text_free(&contents);
  tp_text_free(&decoded);
  return old;
}

bool cli_can_save_back(const char *path) {
  return occupant_of(path).kind == GAME && cli_check_savable(path, NULL) == TP_OK;
}

// Whether `match` has the coins of `old`, and all of its moves.
static bool carries_on(const tp_match *match, const tp_match *old) {
  char ours[TP_RECORD_SIZE], theirs[TP_RECORD_SIZE];
  tp_match our_opening = tp_match_for_sharing(match, 0),
           their_opening = tp_match_for_sharing(old, 0);
  tp_match_record(&our_opening, ours);
  tp_match_record(&their_opening, theirs);
  return strcmp(ours, theirs) == 0 && match->stored >= old->stored &&
         memcmp(match->moves, old->moves, (size_t)old->stored * sizeof *old->moves) == 0;
}

static tp_status replace(const tp_match *match, const char *path, const char *expected,
                         tp_fault *fault) {
  tp_quoted name = tp_quote_string(path);
  occupant old = occupant_of(path);
  if (old.kind == LATER_GAME)
    return TP_FAIL(fault, TP_FAILED, FAULT_RECORD_VERSION,
                   "cannot save %s: it holds a game that needs a later release of Tuppence, and "
                   "has been kept; choose another name",
                   name.text);
  if (old.kind == SOMETHING_ELSE)
    return TP_FAIL(fault, TP_FAILED, FAULT_FILE,
                   "cannot save %s: it holds something else; choose another name, or delete it",
                   name.text);
  // Printed first, since a save can fail or be cut short after the old file has gone.
  TP_TRY(cli_check_savable(path, fault));
  if (old.kind == DAMAGED_GAME) cli_remark("%s held a damaged code: %s", name.text, old.code);
  if (old.kind == GAME && strcmp(old.code, expected) != 0 && !carries_on(match, &old.match))
    cli_remark("%s held %s. To have it back: tuppence resume %s", name.text,
               *expected ? "a game saved from elsewhere" : "an earlier game", old.code);
  char record[TP_RECORD_SIZE];
  tp_match_record(match, record);
  size_t length = strlen(record);
  record[length] = '\n';
  return cli_replace_file(path, record, length + 1, fault);
}

tp_status cli_save_match(const tp_match *match, const char *path, const char *expected,
                         tp_fault *fault) {
  int lock = cli_lock_saves(path);
  tp_status status = replace(match, path, expected, fault);
  cli_unlock_saves(lock);
  return status;
}

tp_status cli_load_match(const char *source, tp_match *match, tp_fault *fault) {
  if (access(source, F_OK) == 0) return open_file(source, match, fault);
  tp_status status = tp_match_read(source, strlen(source), match, fault);
  if (status == TP_OK || fault->code != FAULT_RECORD_UNKNOWN) return status;
  return open_file(source, match, fault);
}

void cli_expand_path(const char *typed, cli_line *path) {
  int length = (int)strlen(typed);
  const char *home = getenv("HOME");
  if (length >= 2 && strchr("\"'", typed[0]) && typed[length - 1] == typed[0])
    snprintf(path->text, sizeof path->text, "%.*s", length - 2, typed + 1);
  else if (home && strncmp(typed, "~/", 2) == 0)
    snprintf(path->text, sizeof path->text, "%s%s", home, typed + 1);
  else
    snprintf(path->text, sizeof path->text, "%s", typed);
}
