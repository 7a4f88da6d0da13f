// How a request is read, refused and cancelled.
#include "engine/ask.h"

#include "engine/fields.h"
#include "tuppence/session.h"

TEST(any_spelling_of_json_is_read) {
  assert_reply("'margin':'9'", " {\n'coins' : [ 5 , '1', 0.5e1,1E+1 ] ,\t'ask':'solve-row' }\r\n");
  assert_reply("'margin':'9'", "{'ask':'solve\\u002drow','coins':'5\\t1\\n5 10','loop':null}");
  assert_reply("'margin':'-9007199254740993'", "{'ask':'solve-row','coins':[-9007199254740993]}");
  assert_reply("'text':'é😀�x/'", "{'ask':'\\u00e9\\ud83d\\ude00\\ud83dx\\/'}");
}

TEST(bad_json_is_refused_at_its_place) {
  static const char *const requests[] = {"",
                                         "[]",
                                         "{",
                                         "{'a'}",
                                         "{'a':}",
                                         "{'a':1,}",
                                         "{'a':01}",
                                         "{'a':1.}",
                                         "{'a':1e}",
                                         "{'a':[1,}",
                                         "{'a':[1 2]}",
                                         "{'a':{}}",
                                         "{'a':'x}",
                                         "{'a':'\n'}",
                                         "{'a':'\\x'}",
                                         "{} {}",
                                         "{'a':'\\u12'}",
                                         "{'a':'\\u0000'}",
                                         "{'a':[[1]]}",
                                         "{'a':1,'a':2}"};
  for (size_t i = 0; i < TP_COUNT(requests); i++)
    assert_reply("'code':'request-syntax'", "%s", requests[i]);
  assert_reply("'line':2,'column':6", "{'a':1,\n'é': x}");

  tp_text many = {0};
  for (int i = 0; i <= TP_MAX_FIELDS; i++)
    tp_text_printf(&many, "%s'k%d':1", i ? "," : "{", i);
  assert_reply("fewer keys", "%s}", many.bytes);
  tp_text_free(&many);
}

TEST(a_refusal_names_its_key) {
  assert_reply("'key':'ask'", "{}");
  assert_reply("'code':'request-unknown'", "{'ask':'dance'}");
  assert_reply("did you mean coins?','text':'coinz','key':'coinz'",
               "{'ask':'solve-row','coinz':[1]}");
  assert_reply("'key':'coins'", "{'ask':'solve-row'}");
  assert_reply("'key':'coins'", "{'ask':'solve-row','coins':true}");
  assert_reply("'text':'1','key':'loop'", "{'ask':'solve-row','coins':[1],'loop':1}");
  assert_reply("must be toss or even','text':'minimax'", "{'ask':'table','model':'minimax'}");
  assert_reply("'key':'lines'", "{'ask':'rule','lines':1}");
  assert_reply("'code':'color-count'", "{'ask':'rule','colors':8}");
  assert_reply("but not both','text':'4','key':'count'", "{'ask':'new-row','coins':[1],'count':4}");
  assert_reply("'code':'request-value'", "{'ask':'new-tenpenny','layout':'R/G B/R','colors':4}");
  assert_reply("'key':'seed'", "{'ask':'new-row','seed':-1}");
  assert_reply("'key':'count'", "{'ask':'new-row','count':4294967297}");
  assert_reply("'key':'colors'", "{'ask':'page/coin-set','colors':9}");
  assert_reply("'key':'number'", "{'ask':'puzzle','game':'row'}");
}

TEST(faults_and_notes_are_data) {
  assert_reply("'colors':['R','G'],'coins':[1,2]",
               "{'ask':'solve-tenpenny','position':'R/G G/R B B O'}");
  assert_reply("'line':3", "{'ask':'solve-row','coins':[5,1,'x',7]}");
  assert_reply("'line':1,'column':1,'text':'title'", "{'ask':'solve-row','coins':['title',1,7]}");
  assert_reply("'line':2,'column':1,'text':'5 1'", "{'ask':'solve-row','coins':[7,'5 1']}");
  assert_reply("'code':'coin-unknown'", "{'ask':'solve-row','coins':['','5 1']}");
  assert_reply("'margin':'95'", "{'ask':'solve-row','coins':[' 5 cents','$1']}");
  assert_reply("'code':'coins-none'", "{'ask':'solve-row','coins':[]}");
  assert_reply("'notes':[{'code':", "{'ask':'solve-row','coins':'Monday\\n5 1 7'}");
}

static bool go_on(void *allowed, uint64_t done, uint64_t total) {
  (void)done, (void)total;
  return *(bool *)allowed;
}

TEST(a_session_outlives_cancelling_and_a_request_past_the_limit) {
  static const char request[] = "{\"ask\":\"solve-tenpenny\",\"position\":\"RRRRGGGBBBOOYP\"}";
  bool allowed = false;
  tp_session *session;
  const char *reply;
  assert_ok(tp_session_new(&(tp_control){.progress = go_on, .context = &allowed}, &session, NULL));
  assert_int_equal(tp_session_ask(session, request, strlen(request), &reply), TP_CANCELLED);
  assert_contains(reply, "\"code\":\"cancelled\"");
  assert_int_equal(tp_session_ask(session, request, TP_MAX_REQUEST_BYTES + 1, &reply),
                   TP_OVER_LIMIT);
  allowed = true;
  assert_ok(tp_session_ask(session, request, strlen(request), &reply));
  tp_session_free(session);
  tp_session_free(NULL);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(any_spelling_of_json_is_read),
      cmocka_unit_test(bad_json_is_refused_at_its_place),
      cmocka_unit_test(a_refusal_names_its_key),
      cmocka_unit_test(faults_and_notes_are_data),
      cmocka_unit_test(a_session_outlives_cancelling_and_a_request_past_the_limit),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
