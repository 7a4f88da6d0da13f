// Asking the engine from a test. Requests and expectations use ' for JSON's quotes.
#ifndef TESTS_ENGINE_ASK_H
#define TESTS_ENGINE_ASK_H

#include "check.h"

#include "base/fault.h"

// The reply, with ' for its quotes too. It lasts until the next request.
const char *ask(const char *format, ...) TP_PRINTF(1);

// The string after a key of the last reply. It lasts until this is next called.
const char *string_at(const char *key);

#define assert_reply(part, ...)                                                                    \
  do {                                                                                             \
    const char *replied = ask(__VA_ARGS__);                                                        \
    assert_contains(replied, part);                                                                \
  } while (0)

#endif
