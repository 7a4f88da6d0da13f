#include "class/heap.h"

#include "base/fault.h"

static tp_status keep_latest(tp_heap *heap, tp_fault *fault) {
  const tp_hand_in_label *label = &heap->hand_in.label;
  const tp_code *code = &heap->finder.code;
  tp_heap_entry found = {label->pupil, label->serial, {code->start, code->stop, code->line}};
  for (tp_heap_entry *entry = heap->entries; entry < heap->entries + heap->count; entry++) {
    if (entry->pupil != found.pupil) continue;
    if (found.serial >= entry->serial) *entry = found;
    heap->repeats++;
    return TP_OK;
  }
  if (heap->count == TP_MOST_PUPILS)
    return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_CLASS_SIZE,
                   "one piece of work has at most %d pupils", TP_MOST_PUPILS);
  heap->entries[heap->count++] = found;
  return TP_OK;
}

tp_status tp_heap_add(tp_heap *heap, const char *text, size_t length, tp_fault *fault) {
  tp_fault why;
  bool any = false;
  heap->finder.search = (tp_code_search){text, text + length, 1};
  while (tp_hand_in_find(&heap->finder)) {
    any = true;
    tp_status status = tp_hand_in_open(&heap->finder, heap->work, &heap->hand_in, &why);
    if (status == TP_NO_MEMORY) return TP_OUT_OF_MEMORY(fault);
    if (status == TP_OK)
      TP_TRY(keep_latest(heap, fault));
    else
      heap->leave_out(heap->context, heap->hand_in.label.name, &why);
  }
  if (any) return TP_OK;
  (void)tp_no_hand_in(&why);
  heap->leave_out(heap->context, "", &why);
  return TP_OK;
}

tp_status tp_heap_mark(tp_heap *heap, int pupil_index, tp_solver *solver, tp_fault *fault) {
  const tp_work *work = heap->work;
  heap->finder.search = heap->entries[pupil_index].place;
  tp_hand_in_find(&heap->finder);
  TP_TRY(tp_hand_in_open(&heap->finder, work, &heap->hand_in, fault));
  for (int task = 0; task < work->count; task++) {
    tp_mark *mark = &heap->marks[task];
    TP_TRY(tp_mark_task(&work->tasks[task], &heap->hand_in.attempts[task], solver, mark, fault));
    for (int mistake = 0; mistake < TP_MISTAKES; mistake++)
      heap->tally[task][mistake] += (int)(mark->mistakes >> mistake & 1);
  }
  return TP_OK;
}

// Ties stay in the order of the tasks.
int tp_heap_mistakes(const tp_heap *heap, tp_common_mistake list[TP_MOST_TASKS * TP_MISTAKES]) {
  int count = 0;
  for (int task = 0; task < heap->work->count; task++) {
    for (int mistake = 0; mistake < TP_MISTAKES; mistake++) {
      int pupils = heap->tally[task][mistake];
      if (pupils == 0) continue;
      int at = count++;
      for (; at > 0 && list[at - 1].pupils < pupils; at--)
        list[at] = list[at - 1];
      list[at] = (tp_common_mistake){task, (tp_mistake)mistake, pupils};
    }
  }
  return count;
}
