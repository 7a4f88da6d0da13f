// Row's requests: solving, fusion, the sandbox, money, winnable deals and stars.
#include "engine/ask.h"
#include "match/code.h"

#include <stdio.h>

TEST(solves_against_greedy_and_explains) {
  assert_string_equal(
      ask("{'ask':'solve-row','coins':'6 9 20 8 2 7','against':'greedy','moves':true}"),
      "{'coins':6,'loop':false,'against':'greedy','margin':'14','first':'33',"
      "'second':'19','best':[1],'moves':{'1':'14','6':'6'}}");
  assert_reply("'explanation':{'row':['3','2','10','4'],'steps':[{'peak':3,'fused':['2','10','4'],"
               "'piece':'-4','row':['3','-4']}],'valley':['3','-4'],'order':[1,2],"
               "'shares':['3','-4'],'margin':'7','take':'left'}",
               "{'ask':'solve-row','coins':[3,2,10,4],'explain':true}");
  assert_reply("{'place':4,'coin':'2','rest':'2','margin':'0'}],'opening':3,'row':['2','1','2']",
               "{'ask':'solve-row','coins':[1,2,3,2],'explain':true,'loop':true}");
  assert_reply("'code':'usage'",
               "{'ask':'solve-row','coins':[1],'explain':true,'against':'greedy'}");
}

TEST(a_bad_game_does_not_stop_a_batch) {
  static const char *const forms[] = {"['1 5','2 dimes','7']", "'1 5\\n2 dimes\\n7'"};
  for (size_t i = 0; i < TP_COUNT(forms); i++) {
    const char *reply = ask("{'ask':'solve-rows','games':%s}", forms[i]);
    assert_contains(reply, "'best':[2],'input_line':1},{'error':{'code':");
    assert_contains(reply, "'input_line':2},{'coins':1,'loop':false,'margin':'7'");
  }
  assert_reply(
      "'margin':'14'",
      "{'ask':'solve-rows','games':'2 1 5 6 6 9 20 8 2 7 0','until_zero':true,'against':'greedy'}");
  assert_reply("'key':'games'", "{'ask':'solve-rows'}");
}

TEST(the_pupil_chooses_which_peak_to_fuse) {
  static const char fuse[] = "{'ask':'page/fuse','coins':[1,5,2,9,3],'peak':%s}";
  assert_string_equal(ask(fuse, "null"), "{'row':['1','5','2','9','3'],'peaks':[2,4]}");
  assert_reply("'piece':'-4'},'row':['1','5','-4'],'peaks':[2]}", fuse, "4");
  assert_reply("not-a-peak", fuse, "3");
  assert_reply("not-a-peak", fuse, "5");
  assert_reply("not-a-peak", fuse, "0");
  assert_reply(
      "'peaks':[],'reading':{'order':[3,1,2],'shares':['6','2'],'margin':'4','take':'right'}",
      "{'ask':'page/fuse','coins':[2,1,5]}");
}

TEST(the_sandbox_values_openings_and_judges) {
  static const char sandbox[] = "{'ask':'page/sandbox','coins':'%s','challenge':'greedy-loses'}";
  assert_reply("'mine':'6','theirs':'11','margin':'-5'", sandbox, "5 10 1 1");
  assert_reply("'verdict':'solved'", sandbox, "5 10 1 1");
  assert_reply("'verdict':'first-cannot-win'", sandbox, "1 5 1");
}

TEST(hints_give_ends_and_reasons) {
  static const char hint[] = "{'ask':'hint','coins':'%s','loop':%s}";
  assert_reply("'best':{'place':4,'end':'right'", hint, "5 10 1 1", "false");
  assert_reply("'reason':{'kind':'uncovers','place':4,'coin':'1','rest':'-4',"
               "'rival':{'place':1,'coin':'5','rest':'10'},'uncovered':'10'}",
               hint, "5 10 1 1", "false");
  assert_reply("'rival':{'place':4,'coin':'10','rest':'13'},'valley':['1','1']}", hint,
               "1 5 1 10 10", "true");
  assert_reply("'sums':['9','3']", hint, "4 1 5 2", "true");
}

// Deals, and reads the match back from its record.
static void check_money(const char *keys, const char *version, const char *part) {
  assert_reply(part, "{'ask':'new-row',%s}", keys);
  assert_memory_equal(string_at("record"), version, strlen(version));
  assert_reply(part, "{'ask':'page/again','record':'#game=%s'}", string_at("record"));
}

TEST(money_lasts_through_records) {
  check_money("'count':2", "tp1-", "'source':'us'");
  check_money("'count':2,'source':'uk'", "tp2-", "'source':'uk'");
  check_money("'count':2,'source':'euro'", "tp2-", "'coin_set':'euro'");
  check_money("'coins':'1 5 10'", "tp1-", "'coin_set':'us'");
  check_money("'coins':'penny dime'", "tp1-", "'coin_set':'us'");
  check_money("'coins':'20p £1 3p'", "tp2-", "'coin_set':'uk'");
  check_money("'coins':['1p','5p','10p'],'source':'euro'", "tp2-", "'coin_set':'uk'");
  check_money("'coins':'50c €2'", "tp2-", "'coin_set':'euro'");
  check_money("'coins':'10c 5c','source':'euro'", "tp2-", "'coin_set':'euro'");
  check_money("'coins':'10c 5c','source':'uk'", "tp1-", "'coin_set':'us'");
  check_money("'coins':'$1 25c'", "tp2-", "'coin_set':'us'");
  check_money("'coins':'1 5 10','source':'uk'", "tp2-", "'coin_set':'uk'");
  check_money("'coins':'1 5 10','source':'numbers'", "tp1-", "'coin_set':'numbers'");
  check_money("'coins':'3 5 10','source':'uk'", "tp1-", "'coin_set':'numbers'");
  assert_reply("{'value':'20','name':'twenty pence','label':'20p','diameter':'21.4',"
               "'shape':'seven-sides'",
               "{'ask':'coin-sets'}");
  assert_reply("'coin_set':'euro'",
               "{'ask':'puzzle','game':'row','level':2,'number':1,'coins':'euro'}");
  assert_reply("'coin_set':'numbers'", "{'ask':'puzzle','game':'row','number':1,'coins':'euro'}");
}

static const char *open_bytes(const uint8_t *bytes, size_t length, bool has_money) {
  tp_payload payload = {.length = length, .has_money = has_money};
  char record[TP_RECORD_SIZE];
  memcpy(payload.bytes, bytes, length);
  tp_envelope_seal(payload, record);
  return ask("{'ask':'open','record':'%s'}", record);
}

TEST(unknown_money_needs_a_later_release) {
  uint8_t one_coin[] = {0, 0, 2, 0, 0, 0, 1, 4, 0, 0, 0, 1, 0};
  assert_contains(open_bytes(one_coin, 13, true), "'coin_set':'uk'");
  assert_contains(open_bytes(one_coin, 11, true), "record-damaged");
  one_coin[11] = 99;
  assert_contains(open_bytes(one_coin, 13, true), "record-version");
  one_coin[2] = 3;
  assert_contains(open_bytes(one_coin, 11, false), "record-version");
}

// Plays the person's moves, one a letter; the last repeats. `h` peeks at a hint without owning up.
// Returns the last reply.
static const char *play(const char *reply, const char *moves) {
  while (!strstr(reply, "'finished':true")) {
    char record[TP_RECORD_SIZE], move[8] = {*moves};
    snprintf(record, sizeof record, "%s", string_at("record"));
    if (strstr(reply, "'computer_to_move':true")) {
      reply = ask("{'ask':'play-computer','record':'%s'}", record);
      continue;
    }
    if (*moves == 'h') {
      const char *best = strstr(ask("{'ask':'hint','record':'%s'}", record), "'move':");
      require(best);
      snprintf(move, sizeof move, "%ld", strtol(best + strlen("'move':"), NULL, 10));
    }
    moves += moves[1] != '\0';
    reply = ask("{'ask':'play','record':'%s','move':'%s'}", record, move);
    require(!strstr(reply, "'error'"));
  }
  return reply;
}

TEST(winnable_deals_are_won_by_perfect_play) {
  static const char *const deals[] = {"'count':2", "'count':7,'source':'uk'",
                                      "'count':5,'loop':true,'source':'numbers'",
                                      "'count':5,'computer_starts':true"};
  for (int seed = 0; seed < 80; seed++) {
    const char *end =
        play(ask("{'ask':'new-row','winnable':true,'seed':%d,%s}", seed, deals[seed % 4]), "h");
    assert_contains(end, "'star':true");
  }
  assert_reply("not-winnable", "{'ask':'new-row','winnable':true,'computer_starts':true}");
}

TEST(the_star_is_for_best_play_without_help) {
  static const char deal[] = "{'ask':'new-row','coins':'6 9 20 8 2 7','opponent':'%s'}";
  assert_contains(
      play(ask(deal, "greedy"), "llr"),
      "'star':true,'against_greedy':{'margin':'14','mine':'33','theirs':'19','missed':'0'}");
  assert_reply("'exploits':true", "{'ask':'review','record':'%s'}", string_at("record"));
  assert_contains(play(ask(deal, "greedy"), "h"), "'star':true");
  assert_contains(play(ask(deal, "perfect"), "llr"), "'star':false");
  require(!strstr(play(ask(deal, "human"), "h"), "'star'"));
  ask(deal, "greedy");
  assert_contains(play(ask("{'ask':'page/note-hint','record':'%s'}", string_at("record")), "llr"),
                  "'star':false");
  static const char second[] =
      "{'ask':'new-row','coins':'%s','opponent':'greedy','computer_starts':true}";
  assert_contains(play(ask(second, "5 10 1 1"), "l"), "'mine':'11','theirs':'6','missed':'0'");
  assert_contains(play(ask(second, "7"), "l"), "'star':false,'against_greedy':{'margin':'-7'");
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(solves_against_greedy_and_explains),
                                     cmocka_unit_test(a_bad_game_does_not_stop_a_batch),
                                     cmocka_unit_test(the_pupil_chooses_which_peak_to_fuse),
                                     cmocka_unit_test(the_sandbox_values_openings_and_judges),
                                     cmocka_unit_test(hints_give_ends_and_reasons),
                                     cmocka_unit_test(money_lasts_through_records),
                                     cmocka_unit_test(unknown_money_needs_a_later_release),
                                     cmocka_unit_test(winnable_deals_are_won_by_perfect_play),
                                     cmocka_unit_test(the_star_is_for_best_play_without_help)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
