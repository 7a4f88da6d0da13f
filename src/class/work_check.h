// What setting work and reading its code have in common.
#ifndef TP_CLASS_WORK_CHECK_H
#define TP_CLASS_WORK_CHECK_H

#include "class/work.h"

// ASCII letters, digits and hyphens only.
bool tp_is_plain_name(const char *text);

tp_status tp_task_check_game(const tp_match *match, tp_fault *fault);

// From the task's level and number, and its puzzle's `game`.
tp_status tp_task_deal_puzzle(const tp_work *work, tp_task *task, tp_fault *fault);

#endif
