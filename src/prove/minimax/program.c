#include "prove/minimax/steps.h"

#include <glpk.h>
#include <stdio.h>
#include <stdlib.h>

// GLPK counts rows and columns from 1.
struct minimax_program {
  glp_prob *problem;
  glp_smcp settings;
  double unit; // about the size of a cost for one layout, to scale the program by
  int rows[TP_MAX_CLASSES + 1];
};

static int print_on_stderr(void *context, const char *text) {
  (void)context;
  fputs(text, stderr);
  return 1;
}

static void exit_as_failed(void *context) {
  (void)context;
  _Exit(1);
}

bool minimax_programs_suit_threads(void) {
  return glp_config("TLS") != NULL;
}

minimax_program *minimax_program_new(const tp_layouts *layouts) {
  // Out of memory, GLPK would print on stdout and abort. Its hooks are set for each thread.
  if (glp_init_env() > 1) return NULL;
  glp_term_hook(print_on_stderr, NULL);
  glp_error_hook(exit_as_failed, NULL);
  minimax_program *program = glp_alloc(1, sizeof *program);
  program->problem = glp_create_prob();
  program->unit = tp_orders_left(layouts, 0);
  glp_init_smcp(&program->settings);
  program->settings.msg_lev = GLP_MSG_OFF;
  program->settings.tol_bnd = program->settings.tol_dj = 1e-10;
  glp_set_obj_dir(program->problem, GLP_MAX);
  glp_add_rows(program->problem, layouts->class_count);
  for (int row = 1; row <= layouts->class_count; row++) {
    program->rows[row] = row;
    glp_set_row_bnds(program->problem, row, GLP_UP, 0, layouts->class_size[row - 1]);
    glp_set_rii(program->problem, row, 1.0 / layouts->class_size[row - 1]);
  }
  return program;
}

void minimax_program_free(minimax_program *program) {
  glp_delete_prob(program->problem);
  glp_free(program);
  glp_free_env(); // or each thread would leave one behind
}

void minimax_program_add(minimax_program *program, const uint32_t costs[]) {
  glp_prob *problem = program->problem;
  int classes = glp_get_num_rows(problem), plan = glp_add_cols(problem, 1);
  double column[TP_MAX_CLASSES + 1];
  for (int row = 1; row <= classes; row++)
    column[row] = costs[row - 1];
  glp_set_mat_col(problem, plan, classes, program->rows, column);
  glp_set_col_bnds(problem, plan, GLP_LO, 0, 0);
  glp_set_obj_coef(problem, plan, program->unit);
  glp_set_sjj(problem, plan, 1 / program->unit);
}

static tp_status check_optimal(const minimax_program *program, int code, tp_fault *fault) {
  if (code == 0 && glp_get_status(program->problem) == GLP_OPT) return TP_OK;
  return TP_FAIL(fault, TP_FAILED, FAULT_LP_FAILED,
                 "GLPK could not solve a linear program (code %d)", code);
}

tp_status minimax_program_solve(minimax_program *program, double prices[], tp_fault *fault) {
  TP_TRY(check_optimal(program, glp_simplex(program->problem, &program->settings), fault));
  for (int row = glp_get_num_rows(program->problem); row > 0; row--)
    prices[row - 1] = glp_get_row_dual(program->problem, row);
  return TP_OK;
}

tp_status minimax_program_basis(minimax_program *program, int plans[], int classes[], int *size,
                                tp_fault *fault) {
  glp_prob *problem = program->problem;
  // This is exact only because every cost, bound and gain is a whole number: glp_exact would swap
  // any other double for a simpler fraction nearby. It ignores the scale factors.
  TP_TRY(check_optimal(program, glp_exact(problem, &program->settings), fault));
  *size = 0;
  for (int column = 1; column <= glp_get_num_cols(problem); column++)
    if (glp_get_col_stat(problem, column) == GLP_BS) plans[(*size)++] = column - 1;
  for (int row = 1; row <= glp_get_num_rows(problem); row++)
    if (glp_get_row_stat(problem, row) != GLP_BS) *classes++ = row - 1;
  return TP_OK;
}
