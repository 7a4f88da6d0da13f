// Answers requests through the C library, a line for a line. In a request, a form feed stands for a
// line break.
#include "tuppence/session.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
  tp_session *session;
  if (tp_session_new(NULL, &session, NULL) != TP_OK) return 1;
  char *request = NULL;
  size_t room = 0;
  while (getline(&request, &room, stdin) > 0) {
    request[strcspn(request, "\n")] = '\0';
    for (char *feed = request; (feed = strchr(feed, '\f'));)
      *feed = '\n';
    const char *reply;
    tp_status status = tp_session_ask(session, request, strlen(request), &reply);
    assert((status != TP_OK) == (strstr(reply, "{\"error\":") == reply));
    puts(reply);
    fflush(stdout);
  }
  free(request);
  tp_session_free(session);
  return 0;
}
