// Sends each request to its answer, and wraps up the reply.
#include "tuppence/session.h"

#include "base/unicode.h"
#include "engine/json.h"
#include "engine/request.h"
#include "row/array.h"
#include "tenpenny/strategy/solver.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_REPLY_KEPT = 1 << 20 };

struct tp_session {
  tp_control control;
  tp_solver *solver;
  tp_json reply;
};

tp_status tp_session_new(const tp_control *control, tp_session **session, tp_error *error) {
  tp_fault fault;
  *session = calloc(1, sizeof **session);
  if (!*session) return tp_publish(TP_OUT_OF_MEMORY(&fault), &fault, error);
  if (control) (*session)->control = *control;
  tp_status status = tp_make_solver(control, &(*session)->solver, &fault);
  if (status == TP_OK) return TP_OK;
  free(*session);
  *session = NULL;
  return tp_publish(status, &fault, error);
}

void tp_session_free(tp_session *session) {
  if (!session) return;
  tp_solver_free(session->solver);
  tp_text_free(&session->reply.text);
  free(session);
}

static const tp_request_kind *find_kind(const char *name) {
  static const tp_request_kind *const families[] = {
      tp_row_requests,   tp_row_lesson_requests, tp_tenpenny_requests,
      tp_match_requests, tp_puzzle_requests,     tp_class_requests,
  };
  for (size_t i = 0; i < TP_COUNT(families); i++)
    for (const tp_request_kind *kind = families[i]; kind->name; kind++)
      if (strcmp(kind->name, name) == 0) return kind;
  return NULL;
}

static tp_status answer(tp_request *request) {
  const char *name = tp_key_needed_text(request, "ask");
  if (request->fault->blame.key) return TP_BAD_INPUT;
  const tp_request_kind *kind = find_kind(name);
  if (!kind)
    return TP_REFUSE_TEXT(request->fault, FAULT_REQUEST_UNKNOWN, name, strlen(name),
                          "there is no request called %s", tp_quote_string(name).text);
  TP_TRY(kind->answer(request));
  TP_TRY(tp_keys_check(request));
  if (request->notes.after_value) tp_json_items(request->json, "notes", &request->notes);
  return TP_OK;
}

// The last reply's memory serves again, unless there was a lot of it.
static void begin_reply(tp_json *reply) {
  if (reply->text.failed || reply->text.capacity > LARGEST_REPLY_KEPT) tp_text_free(&reply->text);
  reply->text.length = 0;
  reply->after_value = false;
  tp_json_object(reply, NULL);
}

static tp_status ask(tp_session *session, const char *text, size_t length, tp_given_coins coins,
                     const char **reply) {
  tp_fault fault = {0};
  tp_json *json = &session->reply;
  tp_request request = {.solver = session->solver,
                        .control = &session->control,
                        .json = json,
                        .fault = &fault,
                        .coins = coins};
  // Taken apart first, since the caller may have built the request on the last reply.
  tp_status status = tp_fields_parse(text, length, &request.fields, &fault);
  begin_reply(json);
  if (status == TP_OK) status = answer(&request);
  if (status != TP_OK) {
    begin_reply(json);
    tp_json_object(json, "error");
    tp_json_fault(json, &fault);
    tp_json_end_object(json);
  }
  tp_json_end_object(json);
  free(request.fields.bytes);
  tp_text_free(&request.notes.text);
  *reply = json->text.failed
               ? "{\"error\":{\"code\":\"no-memory\",\"message\":\"not enough memory\"}}"
               : json->text.bytes;
  return json->text.failed ? TP_NO_MEMORY : status;
}

tp_status tp_session_ask(tp_session *session, const char *text, size_t length, const char **reply) {
  return ask(session, text, length, (tp_given_coins){0}, reply);
}

tp_status tp_session_ask_about(tp_session *session, const char *text, size_t length,
                               const tp_row_array *coins, const char **reply) {
  return ask(session, text, length, (tp_given_coins){coins, tp_array_coins}, reply);
}
