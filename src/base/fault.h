// Why work failed, or what it assumed. Each macro gives the status, for a caller to `return`.
#ifndef TP_BASE_FAULT_H
#define TP_BASE_FAULT_H

#include "tuppence/base.h"

#define TP_PRINTF(format_index) __attribute__((format(printf, (format_index), (format_index) + 1)))

#define TP_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// Returns early on failure. Use it only where there is nothing to release.
#define TP_TRY(call)                                                                               \
  do {                                                                                             \
    tp_status tried = (call);                                                                      \
    if (tried != TP_OK) return tried;                                                              \
  } while (0)

typedef enum {
  FAULT_NONE,
#define TP_CODE(constant, name) constant,
#include "base/faults.h"
#undef TP_CODE
  TP_FAULT_CODES
} tp_fault_code;

extern const char *const tp_fault_names[TP_FAULT_CODES];

// A note is a fault whose status is TP_OK. Any function may be given NULL for its fault.
typedef struct {
  tp_status status;
  tp_fault_code code;
  uint64_t line, column; // from 1; 0 where there is none
  char message[sizeof((tp_error *)0)->message];
  struct {           // what is at fault, so that a front end can word it for itself
    char text[56];   // cut short if long; "" if there is none
    const char *key; // of a request; NULL if there is none
    uint32_t coins;  // Tenpenny's, a bit for each, with coin 1 lowest
    uint32_t colors; // a bit for each
  } blame;
} tp_fault;

void tp_fault_set(tp_fault *fault, tp_status status, tp_fault_code code, uint64_t line,
                  uint64_t column, const char *format, ...) TP_PRINTF(6);

// Each adds to a fault that has just been set.
void tp_blame_text(tp_fault *fault, const char *bytes, size_t length);
void tp_blame_key(tp_fault *fault, const char *key);
void tp_blame_coins(tp_fault *fault, uint32_t coins, uint32_t colors);

// Macros, so that static analysis can see that the result is never TP_OK.
#define TP_FAIL_AT(fault, status, code, line, column, ...)                                         \
  (tp_fault_set((fault), (status), (code), (line), (column), __VA_ARGS__), (status))
#define TP_FAIL(fault, status, code, ...) TP_FAIL_AT(fault, status, code, 0, 0, __VA_ARGS__)
#define TP_REFUSE(fault, code, ...) TP_FAIL(fault, TP_BAD_INPUT, code, __VA_ARGS__)
#define TP_REFUSE_TEXT(fault, code, bytes, length, ...)                                            \
  ((void)TP_REFUSE(fault, code, __VA_ARGS__), tp_blame_text(fault, bytes, length), TP_BAD_INPUT)
#define TP_REFUSE_COINS(fault, code, coins, colors, ...)                                           \
  ((void)TP_REFUSE(fault, code, __VA_ARGS__), tp_blame_coins(fault, coins, colors), TP_BAD_INPUT)
#define TP_OUT_OF_MEMORY(fault) TP_FAIL(fault, TP_NO_MEMORY, FAULT_NO_MEMORY, "not enough memory")
#define TP_STOPPED(fault) TP_FAIL(fault, TP_CANCELLED, FAULT_CANCELLED, "stopped before the end")

// Reports progress; TP_CANCELLED if the caller wants to stop.
tp_status tp_progress(const tp_control *control, uint64_t done, uint64_t total, tp_fault *fault);

// How a public function ends: if the status is a failure, the fault becomes its caller's error.
tp_status tp_publish(tp_status status, const tp_fault *fault, tp_error *error);

#endif
