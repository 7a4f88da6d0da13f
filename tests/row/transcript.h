// Runs the streaming solver on a text and writes down all that it says.
#ifndef TESTS_ROW_TRANSCRIPT_H
#define TESTS_ROW_TRANSCRIPT_H

#include "base/text.h"
#include "row/read/read.h"

typedef struct {
  const char *column;
  tp_count_rule count;
  bool batch, until_zero;
  tp_scanner scanner;
  unsigned threads; // if not 0, the text is a file that they may share
  bool fuses;       // gives each game's answers instead of its coins
  size_t piece;     // the most bytes that the source gives at a time; 0 for no limit
} reading;

// `games` has each game's coins, or its fault as "!code line:column", with " | " between games.
typedef struct {
  tp_text games, notes; // notes and faults, each as "code line N: message"
} transcript;

transcript transcribe(const char *text, size_t length, reading how);
void free_transcript(transcript *written);
void assert_same_transcript(const transcript *a, const transcript *b, const char *text);

#endif
