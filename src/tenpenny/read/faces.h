// Splitting what someone typed or saved into the colours that it names.
#ifndef TP_TENPENNY_READ_FACES_H
#define TP_TENPENNY_READ_FACES_H

#include "base/fault.h"
#include "tuppence/tenpenny.h"

enum { TP_MAX_FACES = 2 * TP_MAX_PAIRS, TP_MAX_POSITION_BYTES = 65536 };

// What stands between a face and the one before it, narrowest first.
typedef enum { TP_GAP_SLASH, TP_GAP_NONE, TP_GAP_SPACE, TP_GAP_COMMA, TP_GAP_LINE } tp_face_gap;

typedef struct {
  int color;
  tp_face_gap gap;
  uint32_t line, column;
} tp_face;

typedef struct {
  int count;
  tp_face faces[TP_MAX_FACES];
  tp_fault title; // a note, if it has a code: the first line that was skipped
} tp_faces;

// A slash always has a face on each side, and no face has a slash on both.
tp_status tp_faces_read(const char *bytes, size_t length, tp_faces *faces, tp_fault *fault);

#endif
