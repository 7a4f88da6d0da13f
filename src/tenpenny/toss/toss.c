#include "tenpenny/toss/toss.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/workers.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/toss/graphs.h"

// Less work than this is over before a thread has started.
enum { WORK_FOR_A_THREAD = 20000 };

struct tp_toss {
  int colors;
  bool openings_only;
  int solved; // how many layers are
  tp_toss_layer layers[TP_MAX_PAIRS + 1];
};

// Workers take a layer's graphs one by one. Each writes only to the graph that it took.
typedef struct {
  tp_toss_layer *layer;
  const tp_control *control;
  tp_toss_scratch *scratch[TP_MAX_WORKERS];
  uint64_t done, total; // `done` counts whole layers
  uint64_t layer_work;
  atomic_size_t next;
  atomic_int status;
  tp_fault *fault; // worker 0's alone
} layer_job;

tp_status tp_toss_new(int colors, bool openings_only, const tp_control *control, tp_toss **toss,
                      tp_fault *fault) {
  tp_toss *made = calloc(1, sizeof *made);
  if (!made) return TP_OUT_OF_MEMORY(fault);
  made->colors = colors;
  made->openings_only = openings_only;
  tp_status status = tp_toss_layers_build(colors, made->layers, control, fault);
  if (status == TP_OK)
    *toss = made;
  else
    tp_toss_free(made);
  return status;
}

void tp_toss_free(tp_toss *toss) {
  if (!toss) return;
  for (size_t i = 0; i < TP_COUNT(toss->layers); i++)
    tp_toss_layer_free(&toss->layers[i]);
  free(toss);
}

static uint64_t work_of(const tp_toss_layer *layer) {
  uint64_t slots = 0;
  for (size_t i = 0; i < layer->graph_count; i++)
    slots += tp_toss_slot_count(&layer->graphs[i]);
  return slots * (uint64_t)layer->graphs->coin_count;
}

static void work(void *context, unsigned worker) {
  layer_job *job = context;
  tp_toss_layer *layer = job->layer;
  for (size_t i; job->status == TP_OK && (i = job->next++) < layer->graph_count;) {
    uint64_t done = job->done + job->layer_work * i / layer->graph_count;
    if (worker == 0 && tp_progress(job->control, done, job->total, job->fault) != TP_OK)
      job->status = TP_CANCELLED;
    else if (layer->graphs[i].connected && !tp_toss_step(job->scratch[worker], &layer->graphs[i]))
      job->status = TP_NO_MEMORY;
  }
}

// Gives the layer's workers their scratch space. Returns how many they are; 0 if memory runs out.
static unsigned equip_workers(const tp_toss *toss, layer_job *job) {
  unsigned wanted = job->layer_work < WORK_FOR_A_THREAD ? 1 : tp_worker_count(job->control);
  for (unsigned i = 0; i < wanted; i++) {
    if (!job->scratch[i]) job->scratch[i] = tp_toss_scratch_new(toss->colors);
    if (!job->scratch[i]) return 0;
  }
  return wanted;
}

static tp_status solve_next_layer(tp_toss *toss, layer_job *job) {
  job->layer = &toss->layers[toss->solved];
  job->layer_work = work_of(job->layer);
  job->next = 0;
  unsigned workers = equip_workers(toss, job);
  if (workers == 0) return TP_OUT_OF_MEMORY(job->fault);
  tp_run_workers(workers, work, job);
  if (job->status != TP_OK) {
    tp_toss_layer_forget(job->layer, 0);
    return job->status == TP_CANCELLED ? TP_CANCELLED : TP_OUT_OF_MEMORY(job->fault);
  }
  // Only the next layer needs a graph that has every colour.
  if (toss->openings_only && toss->solved > 0) tp_toss_layer_forget(job->layer - 1, toss->colors);
  toss->solved++;
  job->done += job->layer_work;
  return TP_OK;
}

static tp_status solve_up_to(tp_toss *toss, int coins, const tp_control *control, tp_fault *fault) {
  layer_job job = {.control = control, .fault = fault};
  for (int layer = toss->solved; layer <= coins; layer++)
    job.total += work_of(&toss->layers[layer]);
  tp_status status = TP_OK;
  while (status == TP_OK && toss->solved <= coins)
    status = solve_next_layer(toss, &job);
  for (size_t i = 0; i < TP_COUNT(job.scratch); i++)
    tp_toss_scratch_free(job.scratch[i]);
  return status;
}

static int compare_states(const void *one, const void *other) {
  uint32_t a = ((const tp_toss_state *)one)->spares, b = ((const tp_toss_state *)other)->spares;
  return (a > b) - (a < b);
}

static const tp_toss_state *find_state(const tp_toss *toss, const tp_unseen *suspects) {
  tp_toss_link link = tp_toss_find_graph(toss->layers, suspects, toss->colors);
  const tp_toss_graph *graph = link.graph;
  tp_toss_state key = {0};
  for (int i = 0; i < graph->colors; i++)
    key.spares |= (graph->degrees[i] - 1U - suspects->tops[link.order[i]]) << TP_SPARE_BITS * i;
  return bsearch(&key, graph->states, graph->state_count, sizeof key, compare_states);
}

static uint64_t orders_of(const tp_unseen *unseen) {
  uint64_t orders = 1;
  for (int color = 0; color < TP_MAX_COLORS; color++)
    orders *= tp_toss_orders(unseen->tops[color]);
  return orders;
}

uint64_t tp_toss_worlds_without(const tp_unseen *unseen, tp_pair missing) {
  return tp_unseen_layouts_without(unseen, missing) * orders_of(unseen);
}

tp_status tp_toss_solve(tp_toss *toss, const tp_unseen *unseen, const tp_control *control,
                        tp_toss_value *value, tp_fault *fault) {
  *value = (tp_toss_value){0};
  unsigned tight = tp_unseen_tight(unseen, toss->colors);
  if (!tight) return TP_OK;
  TP_TRY(solve_up_to(toss, tp_unseen_inside(unseen, tight), control, fault));
  tp_unseen suspects = tp_unseen_within(unseen, tight), ruled_out = *unseen;
  for (int color = 0; color < toss->colors; color++) {
    ruled_out.partners[color] ^= suspects.partners[color];
    ruled_out.tops[color] ^= suspects.tops[color];
  }
  // The coins that are ruled out lie as they will, whatever the suspects do.
  const tp_toss_state *state = find_state(toss, &suspects);
  uint32_t others = tp_unseen_whole_layouts(&ruled_out), layouts = state->layouts * others;
  *value = (tp_toss_value){layouts, layouts * orders_of(unseen),
                           (state->cost & TP_TURNS_MASK) * others * orders_of(&ruled_out),
                           (int)(state->cost >> TP_WORST_SHIFT)};
  return TP_OK;
}
