#include "prove/minimax/steps.h"

#include <stdlib.h>

// Bareiss's elimination: each division is exact, and the last pivot is the determinant, up to sign.
static void eliminate(size_t size, mpz_t cells[]) {
  size_t width = size + 1;
  for (size_t step = 0; step + 1 < size; step++) {
    mpz_t *pivot = cells + step * width, *chosen = pivot;
    while (mpz_sgn(chosen[step]) == 0)
      chosen += width;
    for (size_t column = step; column < width; column++)
      mpz_swap(pivot[column], chosen[column]);
    for (mpz_t *row = pivot + width; row < cells + size * width; row += width) {
      for (size_t column = step + 1; column < width; column++) {
        mpz_mul(row[column], row[column], pivot[step]);
        mpz_submul(row[column], row[step], pivot[column]);
        if (step > 0) mpz_divexact(row[column], row[column], cells[(step - 1) * (width + 1)]);
      }
    }
  }
}

// By Cramer's rule the solution times the determinant is whole.
static void substitute(size_t size, mpz_t cells[], mpz_t solution[]) {
  mpz_t scale;
  mpz_init(scale);
  mpz_abs(scale, cells[size * (size + 1) - 2]);
  for (size_t unknown = size; unknown-- > 0;) {
    mpz_t *row = cells + unknown * (size + 1);
    mpz_mul(solution[unknown], scale, row[size]);
    for (size_t known = unknown + 1; known < size; known++)
      mpz_submul(solution[unknown], row[known], solution[known]);
    mpz_divexact(solution[unknown], solution[unknown], row[unknown]);
  }
  mpz_clear(scale);
}

bool minimax_solve_linear(int size, const uint32_t rows[], mpz_t solution[]) {
  size_t count = (size_t)size * ((size_t)size + 1);
  mpz_t *cells = malloc(count * sizeof *cells);
  if (!cells) return false;
  for (size_t i = 0; i < count; i++)
    mpz_init_set_ui(cells[i], rows[i]);
  eliminate((size_t)size, cells);
  substitute((size_t)size, cells, solution);
  for (size_t i = 0; i < count; i++)
    mpz_clear(cells[i]);
  free(cells);
  return true;
}
