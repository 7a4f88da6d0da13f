// One request being answered. docs/requests.md describes each to its users.
#ifndef TP_ENGINE_REQUEST_H
#define TP_ENGINE_REQUEST_H

#include "base/json.h"
#include "engine/fields.h"
#include "match/match.h"
#include "tuppence/row.h"
#include "tuppence/session.h"

// If not NULL, one game that stands for the list in the key "coins". It brings its own reader, so
// that the WebAssembly, which has no arrays, links none.
typedef struct {
  const tp_row_array *array;
  tp_status (*read)(const tp_row_array *array, tp_coins *coins, tp_fault *fault);
} tp_given_coins;

typedef struct {
  tp_fields fields;
  const char *keys[TP_MAX_FIELDS]; // those that the answer has looked for
  size_t key_count;
  tp_solver *solver;
  const tp_control *control;
  tp_json *json;   // inside the reply's object
  tp_json notes;   // what was skipped or assumed, for the reply's "notes"
  tp_fault *fault; // blames the first key that was missing or wrong
  tp_given_coins coins;
} tp_request;

// tp_session_ask for the Python package, whose arrays would take longer to spell than to solve.
tp_status tp_session_ask_about(tp_session *session, const char *text, size_t length,
                               const tp_row_array *coins, const char **reply);

// Each family of requests is a file, with a list of these that a NULL name ends. Names that start
// with "page/" serve only our own screens, and are free to change.
typedef struct {
  const char *name;
  tp_status (*answer)(tp_request *request);
} tp_request_kind;

extern const tp_request_kind tp_match_requests[], tp_row_requests[], tp_row_lesson_requests[],
    tp_tenpenny_requests[], tp_puzzle_requests[], tp_class_requests[];

// An answer reads all its keys, then calls tp_keys_check before it trusts any. That refuses the
// first that was wrong, and any that it did not look for. A key that is null counts as left out.
bool tp_key_given(tp_request *request, const char *key);
void tp_key_require(tp_request *request, const char *key);
bool tp_key_flag(tp_request *request, const char *key);
const char *tp_key_text(tp_request *request, const char *key, const char *otherwise);
const char *tp_key_needed_text(tp_request *request, const char *key); // never NULL
uint64_t tp_key_number(tp_request *request, const char *key, uint64_t otherwise);
int tp_key_count(tp_request *request, const char *key, int otherwise);
// The index of one of `count` names; the first if the key is left out.
int tp_key_choice(tp_request *request, const char *key, const char *const names[], size_t count);
// Text or a list; NULL if it is left out. Walk a list's items with tp_next_item.
tp_field *tp_key_list(tp_request *request, const char *key);
size_t tp_item_count(const tp_field *field); // text is one item
const char *tp_next_item(const char *item);
tp_status tp_keys_check(tp_request *request);

// Refuses a key's value for a reason of the answer's own, as in "must be even".
void tp_key_refuse(tp_request *request, const char *key, const char *reason);

// The reader's `note` callback, with the request as its context.
void tp_request_note(void *request, const tp_fault *note);

// Each of these reads keys that several requests share. Call it after reading the others, since
// it calls tp_keys_check.
tp_status tp_request_position(tp_request *request, tp_position *position); // position
tp_status tp_request_row(tp_request *request, tp_row_game_setup *row);     // coins, loop, source
const tp_coin_set *tp_key_coin_set(tp_request *request, const char *key);  // NULL for numbers
tp_model tp_key_model(tp_request *request, tp_model otherwise);

#endif
