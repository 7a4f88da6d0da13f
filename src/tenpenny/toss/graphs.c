#include "tenpenny/toss/graphs.h"

#include <stdlib.h>
#include <string.h>

#include "tenpenny/rules/position.h"
#include "tenpenny/rules/shape.h"

// The graph as the table has it, and the order of colours that gives that.
static tp_unseen standardize(const tp_unseen *unseen, int colors, uint8_t order[TP_MAX_COLORS]) {
  tp_shape shape = {0};
  for (int a = 0; a < colors; a++)
    for (int b = 0; b < colors; b++)
      shape.cell[a][b] = tp_has_color(unseen->partners[a], b);
  tp_standard_shape standard = tp_standardize(&shape, colors);
  tp_unseen renamed = {0};
  for (int a = 0; a < TP_MAX_COLORS; a++) {
    order[a] = a < colors ? standard.order[a] : (uint8_t)a;
    for (int b = 0; b < colors; b++)
      renamed.partners[a] |= (uint8_t)(standard.shape.cell[a][b] << b);
  }
  return renamed;
}

// A graph starts with its tp_unseen, so this orders both.
static int compare_unseen(const void *one, const void *other) {
  return memcmp(one, other, TP_MAX_COLORS);
}

static const tp_toss_graph *find_standard(const tp_toss_layer *layer, const tp_unseen *standard) {
  return bsearch(standard, layer->graphs, layer->graph_count, sizeof *layer->graphs,
                 compare_unseen);
}

tp_toss_link tp_toss_find_graph(const tp_toss_layer layers[], const tp_unseen *unseen, int colors) {
  tp_toss_link link;
  tp_unseen standard = standardize(unseen, colors, link.order);
  link.graph = find_standard(&layers[tp_unseen_inside(unseen, UINT8_MAX)], &standard);
  return link;
}

static tp_toss_graph graph_of(const tp_unseen *unseen) {
  tp_toss_graph graph = {.unseen = *unseen, .colors = 1};
  graph.coin_count = tp_unseen_inside(unseen, UINT8_MAX);
  for (int color = 0; color < TP_MAX_COLORS && unseen->partners[color]; color++) {
    graph.degrees[color] = (uint8_t)__builtin_popcount(unseen->partners[color]);
    graph.colors = color + 1;
  }
  unsigned reached = 1;
  for (int round = 1; round < graph.colors; round++)
    for (int color = 0; color < graph.colors; color++)
      if (tp_has_color(reached, color)) reached |= unseen->partners[color];
  graph.connected = reached + 1 == 1U << graph.colors;
  return graph;
}

// Makes a layer of the different graphs in a list, which it sorts.
static bool fill_layer(tp_toss_layer *layer, tp_unseen list[], size_t length) {
  qsort(list, length, sizeof *list, compare_unseen);
  size_t count = 1;
  for (size_t i = 1; i < length; i++)
    if (compare_unseen(&list[i], &list[count - 1]) != 0) list[count++] = list[i];
  layer->graphs = calloc(count, sizeof *layer->graphs);
  if (!layer->graphs) return false;
  for (; layer->graph_count < count; layer->graph_count++)
    layer->graphs[layer->graph_count] = graph_of(&list[layer->graph_count]);
  return true;
}

static void list_coins(tp_toss_graph *graph, int colors, tp_unseen rests[]) {
  for (int low = 0, i = 0; low < graph->colors; low++) {
    for (int high = low + 1; high < graph->colors; high++) {
      if (!tp_has_color(graph->unseen.partners[low], high)) continue;
      tp_unseen rest = graph->unseen;
      tp_unseen_remove(&rest, low, high);
      graph->coins[i] = (tp_toss_coin){.low = (uint8_t)low, .high = (uint8_t)high};
      rests[i] = standardize(&rest, colors, graph->coins[i].rest.order);
      i++;
    }
  }
}

// Links a layer's graphs to those with one coin fewer, which make up the layer below.
static bool build_below(tp_toss_layer *layer, tp_toss_layer *below, int colors) {
  size_t each = (size_t)layer->graphs->coin_count, count = layer->graph_count * each;
  layer->coins = calloc(count, sizeof *layer->coins);
  tp_unseen *rests = calloc(2 * count, sizeof *rests); // the second half is for sorting
  bool built = layer->coins && rests;
  for (size_t i = 0; built && i < layer->graph_count; i++) {
    layer->graphs[i].coins = layer->coins + i * each;
    list_coins(&layer->graphs[i], colors, rests + i * each);
  }
  built = built && fill_layer(below, memcpy(rests + count, rests, count * sizeof *rests), count);
  for (size_t i = 0; built && i < count; i++)
    layer->coins[i].rest.graph = find_standard(below, &rests[i]);
  free(rests);
  return built;
}

static tp_toss_link follow_both(const tp_toss_link *first, const tp_toss_link *second) {
  tp_toss_link both = {.graph = second->graph};
  for (int i = 0; i < TP_MAX_COLORS; i++)
    both.order[i] = first->order[second->order[i]];
  return both;
}

tp_toss_link tp_toss_link_without(const tp_toss_link *link, int color) {
  int there = 0;
  while (link->order[there] != color)
    there++;
  if (link->graph->degrees[there] == 0) return *link;
  return follow_both(link, &link->graph->without[there]);
}

// Takes away one of a colour's coins; the layer below knows how to take the rest.
static void link_colors(tp_toss_graph *graph) {
  for (const tp_toss_coin *coin = graph->coins; coin < graph->coins + graph->coin_count; coin++) {
    graph->without[coin->low] = tp_toss_link_without(&coin->rest, coin->low);
    graph->without[coin->high] = tp_toss_link_without(&coin->rest, coin->high);
  }
}

tp_status tp_toss_layers_build(int colors, tp_toss_layer layers[], const tp_control *control,
                               tp_fault *fault) {
  int all = tp_pair_count(colors);
  tp_unseen every_coin = tp_unseen_of(&(tp_position){.colors = colors});
  if (!fill_layer(&layers[all], &every_coin, 1)) return TP_OUT_OF_MEMORY(fault);
  for (int coins = all; coins > 0; coins--) {
    TP_TRY(tp_progress(control, 0, 1, fault));
    if (!build_below(&layers[coins], &layers[coins - 1], colors)) return TP_OUT_OF_MEMORY(fault);
  }
  for (int coins = 1; coins <= all; coins++)
    for (size_t i = 0; i < layers[coins].graph_count; i++)
      link_colors(&layers[coins].graphs[i]);
  return TP_OK;
}

void tp_toss_layer_forget(tp_toss_layer *layer, int colors) {
  for (size_t i = 0; i < layer->graph_count; i++) {
    tp_toss_graph *graph = &layer->graphs[i];
    if (graph->colors < colors) continue;
    free(graph->states);
    free(graph->whole_layouts);
    graph->states = NULL;
    graph->whole_layouts = NULL;
  }
}

void tp_toss_layer_free(tp_toss_layer *layer) {
  tp_toss_layer_forget(layer, 0);
  free(layer->graphs);
  free(layer->coins);
  *layer = (tp_toss_layer){0};
}
