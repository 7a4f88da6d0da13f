// Names and titles: one short line, in any script.
#ifndef TP_CLASS_TEXT_H
#define TP_CLASS_TEXT_H

#include "base/fault.h"

#define TP_TEXT_SIZE(letters) (4 * (letters) + 1)

// Copies the text without the spaces round it. `what`, such as "name", is for the message.
tp_status tp_copy_line(const char *text, int most_letters, const char *what, char *copy,
                       tp_fault *fault);

// Whether the text is as tp_copy_line leaves it.
bool tp_is_line(const char *text, int most_letters);

#endif
