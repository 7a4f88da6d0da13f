#include "row/read/reader.h"

#include <stdlib.h>

// UTF-16 grows by up to a half when it is decoded.
enum { BLOCK = 1 << 16, DECODED_BLOCK = BLOCK / 2 * 3 + 16, CAPACITY = TP_FAR + 2 * DECODED_BLOCK };

static tp_status receive(tp_input *input, char *to, size_t capacity, size_t *length) {
  const tp_text_source *source = input->source;
  *length = 0;
  if (source->size > TP_MAX_TEXT_BYTES || input->received > TP_MAX_TEXT_BYTES)
    return TP_FAIL(input->fault, TP_OVER_LIMIT, FAULT_TEXT_TOO_LARGE,
                   "the input is larger than the limit of %" PRIu64 " bytes", TP_MAX_TEXT_BYTES);
  TP_TRY(tp_progress(input->control, input->received, source->size, input->fault));
  TP_TRY(input->read_at
             ? input->read_at(source->context, input->received, to, capacity, length, input->fault)
             : source->read(source->context, to, capacity, length, input->fault));
  input->ended = *length == 0;
  input->received += *length;
  return TP_OK;
}

static tp_status decode(tp_input *input, char *bytes, size_t *length) {
  tp_text *raw = &input->undecoded, decoded = {0};
  tp_text_add(raw, bytes, *length);
  TP_TRY(tp_text_status(raw, input->fault));
  size_t used = tp_add_utf16(&decoded, raw->bytes, raw->length, input->encoding, input->ended);
  raw->length -= used;
  memmove(raw->bytes, raw->bytes + used, raw->length);
  *length = decoded.length;
  memcpy(bytes, tp_text_string(&decoded), decoded.length);
  tp_status status = tp_text_status(&decoded, input->fault);
  tp_text_free(&decoded);
  return status;
}

// Takes in bytes that were received just beyond the window's end.
static tp_status extend(tp_input *input, char *bytes, size_t length) {
  if (input->encoding != TP_UTF8) TP_TRY(decode(input, bytes, &length));
  input->end = bytes + length;
  if (!input->by_line) return TP_OK;
  while (length > 0 && bytes[length - 1] != '\n' && bytes[length - 1] != '\r')
    length--;
  if (length > 0) input->whole_lines_end = bytes + length;
  return TP_OK;
}

tp_status tp_input_open(tp_input *input) {
  char *buffer = input->buffer = malloc(CAPACITY);
  if (!buffer) return TP_OUT_OF_MEMORY(input->fault);
  size_t length = 0, got, mark;
  do {
    TP_TRY(receive(input, buffer + length, BLOCK - length, &got));
    length += got;
  } while (got > 0 && length < 3 && (unsigned char)buffer[0] >= 0xEF); // part of a mark, perhaps
  input->encoding = tp_detect_encoding(buffer, length, &mark);
  input->at = input->whole_lines_end = buffer + mark;
  input->place = (tp_place){1, 1};
  return extend(input, buffer + mark, length - mark);
}

static tp_status refill(tp_input *input) {
  size_t used = (size_t)(input->end - input->buffer), left = (size_t)(input->end - input->at);
  if (CAPACITY - used < DECODED_BLOCK) {
    input->at = input->whole_lines_end = memmove(input->buffer, input->at, left);
    used = left;
  }
  size_t length;
  tp_status status = receive(input, input->buffer + used, BLOCK, &length);
  if (status == TP_OK) status = extend(input, input->buffer + used, length);
  input->broken = status != TP_OK;
  return status;
}

tp_status tp_input_look(tp_input *input, size_t reach, tp_span *view) {
  while ((size_t)(input->end - input->at) < reach && !input->ended &&
         input->at >= input->whole_lines_end)
    TP_TRY(refill(input));
  size_t left = (size_t)(input->end - input->at);
  *view = (tp_span){input->at, input->at + (left < reach ? left : reach)};
  return TP_OK;
}

tp_status tp_input_look_lines(tp_input *input, int lines, tp_span *view) {
  for (;;) {
    TP_TRY(tp_input_look(input, TP_FAR, view));
    tp_span rest = *view;
    for (int line = 1; line < lines; line++)
      rest = tp_skip(tp_next_line(rest), TP_LINE_END | TP_FILLER);
    bool all = input->ended || tp_span_length(*view) == TP_FAR;
    view->end = tp_until(rest, TP_LINE_END).end;
    if (all || view->end < rest.end) return TP_OK;
    TP_TRY(refill(input));
  }
}

void tp_input_advance(tp_input *input, const char *to) {
  for (tp_glyph glyph; input->at < to; input->at += glyph.length) {
    const char *at = input->at;
    while (at < to && (signed char)*at >= ' ') // a run of plain text is one step
      at++;
    input->place.column += (uint64_t)(at - input->at);
    input->after_return &= at == input->at;
    glyph = tp_glyph_at((tp_span){input->at = at, to});
    if (glyph.kind == TP_END) break;
    if (glyph.kind != TP_LINE_END)
      input->place.column++;
    else if (glyph.character != '\n' || !input->after_return)
      input->place = (tp_place){input->place.line + 1, 1};
    input->after_return = glyph.character == '\r';
  }
}

tp_status tp_input_skip_to(tp_input *input, unsigned kinds, bool past) {
  for (;;) {
    tp_span view;
    TP_TRY(tp_input_look(input, TP_NEAR, &view));
    tp_glyph glyph = tp_glyph_at(view);
    if (glyph.kind == TP_CONTROL && glyph.character == 0) return tp_input_not_text(input);
    if (past || !(glyph.kind & kinds)) tp_input_advance(input, view.at + glyph.length);
    if (glyph.kind & kinds) return TP_OK;
  }
}

tp_status tp_input_not_text(tp_input *input) {
  input->broken = *input->at == '\0';
  return TP_FAIL_AT(input->fault, TP_BAD_INPUT, FAULT_NOT_TEXT, input->place.line,
                    input->place.column,
                    "the byte %s is not text; save the coins as plain text or CSV, in UTF-8",
                    tp_quote(input->at, 1).text);
}
