// What the page needs to teach Row: the real coins, fusion a step at a time, and the sandbox.
#include "engine/json.h"
#include "engine/request.h"
#include "row/challenge.h"

static void add_coin(tp_json *json, const tp_coin_set *set, const tp_coin_kind *coin) {
  tp_json_object(json, NULL);
  tp_json_amount(json, "value", coin->value, 0);
  tp_json_string(json, "name", coin->name);
  tp_json_string(json, "label", tp_money_of(set, coin->value, 0).text);
  tp_json_amount(json, "diameter", coin->diameter, 2);
  tp_json_string(json, "shape", tp_coin_shape_names[coin->shape]);
  tp_json_string(json, "metal", tp_metal_names[coin->metal]);
  tp_json_string(json, "centre", tp_metal_names[coin->centre]);
  tp_json_end_object(json);
}

static tp_status list_coins(tp_request *request) {
  tp_json *json = request->json;
  tp_json_array(json, "sets");
  for (const tp_coin_set *set = tp_coin_sets; set < tp_coin_sets + tp_coin_set_count; set++) {
    tp_json_object(json, NULL);
    tp_json_string(json, "name", set->name);
    tp_json_string(json, "currency", set->code);
    tp_json_int(json, "decimals", set->decimals);
    tp_json_string(json, "sign", set->sign);
    tp_json_string(json, "small_sign", set->small_sign);
    tp_json_array(json, "coins");
    for (int i = 0; i < tp_kinds_of_coin(set); i++)
      add_coin(json, set, &set->coins[i]);
    tp_json_end_array(json);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
  return TP_OK;
}

static void add_row(tp_json *json, const tp_hand_row *row, int decimals) {
  bool is_valley = true;
  tp_json_amounts(json, "row", row->values, row->count, decimals);
  tp_json_array(json, "peaks");
  for (int i = 0; i < row->count; i++) {
    if (!tp_is_peak(row, i)) continue;
    tp_json_int(json, NULL, i + 1);
    is_valley = false;
  }
  tp_json_end_array(json);
  if (!is_valley) return;
  tp_json_object(json, "reading");
  tp_json_valley_reading(json, row, decimals);
  tp_json_end_object(json);
}

static tp_status fuse(tp_request *request) {
  bool chosen = tp_key_given(request, "peak");
  int peak = tp_key_count(request, "peak", 0);
  tp_row_game_setup coins = {.count = 0};
  TP_TRY(tp_request_row(request, &coins));
  if (coins.loop) return TP_REFUSE(request->fault, FAULT_USAGE, "open a loop before fusing it");
  tp_hand_row row = tp_hand_row_of(coins.coins, coins.count);
  if (chosen) {
    if (!tp_is_peak(&row, peak - 1))
      return TP_REFUSE(request->fault, FAULT_NOT_A_PEAK,
                       "coin %d is not a peak: a peak has two neighbours, and neither is larger",
                       peak);
    tp_fusion_step step = tp_fuse_peak(&row, peak - 1);
    tp_json_object(request->json, "step");
    tp_json_fusion_step(request->json, &step, coins.decimals);
    tp_json_end_object(request->json);
  }
  add_row(request->json, &row, coins.decimals);
  return TP_OK;
}

static tp_status sandbox(tp_request *request) {
  bool judged = tp_key_given(request, "challenge");
  tp_challenge challenge =
      (tp_challenge)tp_key_choice(request, "challenge", tp_challenge_names, TP_CHALLENGES);
  tp_row_game_setup row = {.count = 0};
  TP_TRY(tp_request_row(request, &row));
  TP_TRY(tp_json_row_opening(request->json, &row, request->fault));
  if (!judged) return TP_OK;
  const char *verdict;
  TP_TRY(tp_judge_challenge(challenge, row.coins, (size_t)row.count, row.loop, &verdict,
                            request->fault));
  tp_json_string(request->json, "verdict", verdict);
  return TP_OK;
}

const tp_request_kind tp_row_lesson_requests[] = {
    {"coin-sets", list_coins},
    {"page/fuse", fuse},
    {"page/sandbox", sandbox},
    {0},
};
