#include "cli/play/tenpenny.h"

#include "cli/play/discs.h"
#include "tenpenny/rules/position.h"

#include <stdio.h>

static const cli_paint paints[TP_MAX_COLORS] = {{160, 231}, {28, 231}, {26, 231}, {208, 16},
                                                {226, 16},  {91, 231}, {253, 16}, {238, 231}};

static cli_disc disc_of(int color) {
  if (color == TP_UNSEEN) return (cli_disc){.label = ""};
  return (cli_disc){"hides", {tp_color_letter(color)}, .paint = paints[color]};
}

static void print_patch(int color, const char *before) {
  fputs(before, stdout);
  if (color == TP_UNSEEN)
    fputs(" . ", stdout);
  else
    cli_print_painted((char[]){' ', tp_color_letter(color), ' ', '\0'}, paints[color]);
}

static void draw_patches(const tp_position *position) {
  puts("Each coin's top, and below it what it hides:");
  for (int i = 0; i < position->count; i++)
    printf("%s%2d ", i ? " " : "", i + 1);
  const int *rows[] = {position->top, position->under};
  for (size_t row = 0; row < 2; row++) {
    putchar('\n');
    for (int i = 0; i < position->count; i++)
      print_patch(rows[row][i], i ? " " : "");
  }
  putchar('\n');
}

void cli_draw_tenpenny_coins(const tp_position *position) {
  putchar('\n');
  int width = cli_disc_width(1);
  // A second band of discs would leave no room on the screen for a hint.
  if (position->count > cli_discs_across(width)) {
    draw_patches(position);
    return;
  }
  cli_disc tops[TP_MAX_PAIRS], unders[TP_MAX_PAIRS];
  for (int i = 0; i < position->count; i++) {
    tops[i] = disc_of(position->top[i]);
    snprintf(tops[i].caption, sizeof tops[i].caption, "%d", i + 1);
    unders[i] = disc_of(position->under[i]);
  }
  cli_draw_discs(tops, position->count, width);
  cli_draw_discs(unders, position->count, width);
}

static void print_cell(const tp_position *position, tp_pair coin) {
  for (int i = 0; i < position->count; i++) {
    if (position->under[i] == TP_UNSEEN) continue;
    if (!tp_pair_equal(coin, tp_pair_of(position->top[i], position->under[i]))) continue;
    printf(" %2d ", i + 1);
    return;
  }
  fputs("  . ", stdout);
}

void cli_draw_tenpenny_grid(const tp_position *position) {
  fputs("\nSeen", stdout);
  for (int high = 1; high < position->colors; high++)
    print_patch(high, " ");
  puts("  (a coin's number, or . if not seen yet)");
  for (int low = 0; low + 1 < position->colors; low++) {
    print_patch(low, " ");
    printf("%*s", 4 * low, "");
    for (int high = low + 1; high < position->colors; high++)
      print_cell(position, (tp_pair){low, high});
    putchar('\n');
  }
}
