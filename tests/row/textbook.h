// The quadratic table from the textbooks: the oracle for the fast solvers.
#ifndef TESTS_ROW_TEXTBOOK_H
#define TESTS_ROW_TEXTBOOK_H

#include "tuppence/row.h"

int64_t textbook_margin(const int64_t *coins, size_t count, bool loop);

// Fails the test unless tp_row_solve agrees on everything, down to each move of its line.
void check_against_textbook(const int64_t *coins, size_t count, bool loop);

#endif
