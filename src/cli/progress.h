// Long work: progress on a terminal, a clean stop on Ctrl-C, and the number of threads.
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "base/fault.h"

// From here on, Ctrl-C ends the command with one message and status 1, whatever it was doing.
void cli_handle_interrupts(void);

// Starts watching. Quick work shows nothing. `label` must last until cli_progress_end.
tp_control cli_progress_begin(const char *label);

// Wipes the progress line and lets Ctrl-C end the command at once again. Call it before printing.
void cli_progress_end(void);

// A Ctrl-C during watched work is remembered, even if the work went on to finish, until a game
// that carries on regardless forgets it.
tp_status cli_check_interrupt(tp_fault *fault);
void cli_forget_interrupt(void);

// getchar for a prompt. Ctrl-C gives EOF, so that a game can take its leave, and is not forgotten.
int cli_wait_for_byte(void);

// The control that cli_progress_begin returns, for a solver that outlives one piece of work.
// It uses every processor, or as many threads as TUPPENCE_THREADS says.
tp_control cli_control(void);

#endif
