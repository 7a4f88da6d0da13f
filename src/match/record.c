// The inside of a record: a list of numbers, as docs/formats.md lays out.
#include "match/code.h"
#include "match/game.h"

enum { LARGEST_MOVE = 127 };

static void code_money(tp_codec *codec, tp_row_game_setup *row) {
  int index = row->set ? (int)(row->set - tp_coin_sets) : 0;
  row->set = &tp_coin_sets[tp_codec_small(codec, index, tp_coin_set_count - 1)];
  row->own = !tp_codec_small(codec, !row->own, 1);
}

static void code_match(tp_codec *codec, tp_match *match, bool has_money) {
  tp_game_setup *setup = &match->setup;
  setup->game = (tp_game)tp_codec_small(codec, (int)setup->game, TP_GAME_TENPENNY);
  setup->seed = tp_codec_number(codec, setup->seed);
  tp_rules_of(setup)->code_setup(codec, setup);
  tp_codec_flags(codec, (bool *[]){&match->used_hints, &match->used_undo, &match->replayed}, 3);
  match->stored = tp_codec_small(codec, match->stored, TP_MATCH_MAX_COINS);
  match->played = tp_codec_small(codec, match->played, match->stored);
  for (int i = 0; i < match->stored; i++)
    match->moves[i] = tp_codec_small(codec, match->moves[i], LARGEST_MOVE);
  if (!has_money) return;
  code_money(codec, &setup->row);
  codec->unknown |= !codec->cut && setup->game != TP_GAME_ROW;
}

void tp_match_record(const tp_match *match, char record[TP_RECORD_SIZE]) {
  tp_payload payload = {.has_money = tp_row_names_money(&match->setup.row)};
  tp_codec codec = {.bytes = payload.bytes};
  tp_match copy = *match;
  code_match(&codec, &copy, payload.has_money);
  payload.length = codec.length;
  tp_envelope_seal(payload, record);
}

tp_status tp_match_read(const char *text, size_t length, tp_match *match, tp_fault *fault) {
  tp_payload payload;
  TP_TRY(tp_envelope_open(text, length, &payload, fault));
  tp_codec codec = {.bytes = payload.bytes, .length = payload.length, .reading = true};
  tp_match found = {.played = 0};
  code_match(&codec, &found, payload.has_money);
  // The checksum was good, so whatever is strange here was written on purpose.
  if (codec.unknown || (!codec.cut && codec.at < codec.length))
    return TP_REFUSE(fault, FAULT_RECORD_VERSION,
                     "this record is whole, but what it holds needs a later release of Tuppence");
  if (codec.cut)
    return TP_REFUSE(fault, FAULT_RECORD_DAMAGED, "the record is damaged: it does not hold a game");
  tp_fault cause;
  if (tp_match_check(&found, &cause) != TP_OK)
    return TP_REFUSE(fault, FAULT_RECORD_DAMAGED, "the record is damaged: %s", cause.message);
  *match = found;
  return TP_OK;
}
