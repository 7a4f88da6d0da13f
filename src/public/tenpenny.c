// Tenpenny's released functions.
#include "tenpenny/read/parse.h"
#include "tenpenny/strategy/solver.h"

tp_status tp_position_parse(const char *text, size_t length, tp_position *position,
                            tp_error *error) {
  tp_fault fault;
  return tp_publish(tp_position_read(text, length, position, NULL, &fault), &fault, error);
}

tp_status tp_solver_new(const tp_control *control, tp_solver **solver, tp_error *error) {
  tp_fault fault;
  return tp_publish(tp_make_solver(control, solver, &fault), &fault, error);
}

tp_status tp_tenpenny_analyze(tp_solver *solver, const tp_position *position, tp_model model,
                              tp_analysis *analysis, tp_error *error) {
  tp_fault fault;
  return tp_publish(tp_analyze(solver, position, model, analysis, &fault), &fault, error);
}
