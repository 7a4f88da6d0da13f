// tuppence._library: passes a request or an array to the C library, with other threads free to run
// meanwhile.
#define Py_LIMITED_API 0x030A0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "engine/request.h"

#include <time.h>

enum { REPORT_EVERY_MS = 20 };

static const char capsule_name[] = "tuppence.session";

typedef struct {
  tp_session *session;
  PyThreadState *thread; // these three last for one request
  PyObject *watcher;
  int64_t next_report_ms;
  bool raised;
} asker;

// Python runs its signal handlers only when asked to, and that is how Ctrl-C gets through.
static bool report(void *context, uint64_t done, uint64_t total) {
  asker *self = context;
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  int64_t now_ms = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
  if (self->raised || now_ms < self->next_report_ms) return !self->raised;
  self->next_report_ms = now_ms + REPORT_EVERY_MS;
  PyEval_RestoreThread(self->thread);
  if (PyErr_CheckSignals() == 0 && self->watcher != Py_None)
    Py_DecRef(PyObject_CallFunction(self->watcher, "KK", (unsigned long long)done,
                                    (unsigned long long)total));
  self->raised = PyErr_Occurred() != NULL;
  self->thread = PyEval_SaveThread();
  return !self->raised;
}

static void free_asker(asker *self) {
  if (self) tp_session_free(self->session);
  free(self);
}

static void close_session(PyObject *capsule) {
  free_asker(PyCapsule_GetPointer(capsule, capsule_name));
}

static PyObject *new_session(PyObject *module, PyObject *arguments) {
  (void)module;
  unsigned threads;
  if (!PyArg_ParseTuple(arguments, "I", &threads)) return NULL;
  asker *self = calloc(1, sizeof *self);
  tp_control control = {report, self, threads};
  bool made = self && tp_session_new(&control, &self->session, NULL) == TP_OK;
  PyObject *capsule = made ? PyCapsule_New(self, capsule_name, close_session) : PyErr_NoMemory();
  if (!capsule) free_asker(self);
  return capsule;
}

// Takes _arrays.Integers. The limited API has no buffers before Python 3.11, hence the address.
static int read_array(PyObject *integers, void *result) {
  PyObject *owner, *start;
  Py_ssize_t games, coins, game_stride, coin_stride, width;
  int is_unsigned, swapped;
  if (!PyArg_ParseTuple(integers, "OO(nn)(nn)npp", &owner, &start, &games, &coins, &game_stride,
                        &coin_stride, &width, &is_unsigned, &swapped))
    return false;
  const void *first = PyBytes_Check(start) ? PyBytes_AsString(start) : PyLong_AsVoidPtr(start);
  *(tp_row_array *)result = (tp_row_array){first,       (size_t)games, (size_t)coins, game_stride,
                                           coin_stride, (size_t)width, is_unsigned,   swapped};
  return !PyErr_Occurred();
}

static PyObject *ask(PyObject *module, PyObject *arguments) {
  (void)module;
  PyObject *capsule, *watcher;
  const char *request, *reply;
  Py_ssize_t length;
  tp_row_array coins = {0};
  if (!PyArg_ParseTuple(arguments, "Os#O|O&", &capsule, &request, &length, &watcher, read_array,
                        &coins))
    return NULL;
  asker *self = PyCapsule_GetPointer(capsule, capsule_name);
  if (!self) return NULL;
  self->watcher = watcher;
  self->raised = false;
  if (watcher != Py_None) self->next_report_ms = 0;
  self->thread = PyEval_SaveThread();
  tp_session_ask_about(self->session, request, (size_t)length, coins.width ? &coins : NULL, &reply);
  PyEval_RestoreThread(self->thread);
  return self->raised ? NULL : PyUnicode_FromString(reply);
}

static PyObject *margins(PyObject *module, PyObject *arguments) {
  (void)module;
  tp_row_array games, found;
  int loop;
  asker self = {0};
  tp_control control = {report, &self, 0};
  if (!PyArg_ParseTuple(arguments, "O&pO&IO", read_array, &games, &loop, read_array, &found,
                        &control.threads, &self.watcher))
    return NULL;
  tp_error error;
  self.thread = PyEval_SaveThread();
  tp_status status =
      tp_row_margins(&games, loop ? TP_ROW_LOOP : 0, &control, (int64_t *)found.coins, &error);
  PyEval_RestoreThread(self.thread);
  if (self.raised) return NULL;
  if (status == TP_OK) Py_RETURN_NONE;
  if (status == TP_NO_MEMORY) return PyErr_NoMemory();
  return Py_BuildValue("ssKK", error.code, error.message, (unsigned long long)error.line,
                       (unsigned long long)error.column);
}

PyMODINIT_FUNC PyInit__library(void) {
  static PyMethodDef functions[] = {{"new_session", new_session, METH_VARARGS, NULL},
                                    {"ask", ask, METH_VARARGS, NULL},
                                    {"margins", margins, METH_VARARGS, NULL},
                                    {NULL, NULL, 0, NULL}};
  static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "tuppence._library",
                                   .m_methods = functions};
  PyObject *module = PyModule_Create(&definition);
  if (module && PyModule_AddStringConstant(module, "version", tp_version()) != 0) Py_CLEAR(module);
  return module;
}
