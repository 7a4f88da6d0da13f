// Writing both mixes out in full, for src/prove/verify to check. docs/certificates.md has the
// format.
#ifndef PROVE_MINIMAX_CERTIFICATE_H
#define PROVE_MINIMAX_CERTIFICATE_H

#include "base/text.h"
#include "prove/minimax/minimax.h"

// Appends a certificate for one or more patterns of the same colours. Free `text` either way.
tp_status minimax_write_certificate(minimax_solution *const solutions[], int count,
                                    const tp_control *control, tp_text *text, tp_fault *fault);

#endif
