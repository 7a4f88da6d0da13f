// A match's released functions, and their structs in the library's own terms.
#include "match/match.h"

#include <stdlib.h>

// Gives the caller a match of its own, if there is one to give.
static tp_status hand_over(tp_status status, const tp_match *made, tp_fault *fault,
                           tp_match **match, tp_error *error) {
  *match = status == TP_OK ? malloc(sizeof *made) : NULL;
  if (*match) **match = *made;
  if (!*match && status == TP_OK) status = TP_OUT_OF_MEMORY(fault);
  return tp_publish(status, fault, error);
}

tp_status tp_match_new(const tp_setup *setup, tp_match **match, tp_error *error) {
  tp_fault fault;
  tp_match fresh;
  return hand_over(tp_match_deal(setup, &fresh, &fault), &fresh, &fault, match, error);
}

tp_status tp_match_open(const char *text, size_t length, tp_match **match, tp_error *error) {
  tp_fault fault;
  tp_match found;
  return hand_over(tp_match_read(text, length, &found, &fault), &found, &fault, match, error);
}

void tp_match_free(tp_match *match) {
  free(match);
}

tp_status tp_match_play(tp_match *match, const char *move, tp_error *error) {
  tp_fault fault;
  return tp_publish(tp_play_move(match, move, &fault), &fault, error);
}

tp_status tp_match_play_computer(tp_match *match, tp_solver *solver, tp_error *error) {
  tp_fault fault;
  return tp_publish(tp_play_computer(match, solver, &fault), &fault, error);
}

tp_status tp_match_review(const tp_match *match, tp_solver *solver, tp_model model,
                          tp_review *review, tp_error *error) {
  tp_fault fault;
  return tp_publish(tp_review_match(match, solver, model, review, &fault), &fault, error);
}
