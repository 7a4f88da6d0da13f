"""Matches and lessons, beyond what the manual's examples show."""

import itertools
import random
import unittest
from fractions import Fraction

from codes import seal
from engine import ask, attempt, has, main, refusal, then


def played(match, moves):
    """Plays the person's moves, one a letter; the last repeats. `h` peeks at a hint."""
    while not match["finished"]:
        if match["computer_to_move"]:
            match = then(match, "play-computer")
        else:
            move = then(match, "hint")["move"] if moves[0] == "h" else moves[0]
            match, moves = then(match, "play", move=move), moves[1:] or moves
    return match


class Row(unittest.TestCase):
    def test_a_shared_game_has_no_help_or_moves_to_redo(self):
        match = then(then(ask("new-row", coins=[5, 1, 5, 10]), "hint"), "play", move="l")
        shared = then(then(then(match, "play-computer"), "undo", to=1), "page/share")
        has(shared, move_count=1, can_redo=False, finished=False, hints=False, undo=False)

    def test_a_second_try_owns_up_only_to_that(self):
        helped = then(ask("new-row", seed=1, source="numbers", count=4), "page/note-hint")
        has(helped, hints=True)
        has(then(helped, "page/again"), hints=False, undo=False, replayed=True)

    def test_sums_are_judged(self):
        match = then(ask("new-row", coins=[5, 1, 5, 10]), "play", move=1)
        verdicts = {"5.0": "right", "4": "low", "6": "high", "5 5": "unreadable", "x": "unreadable"}
        for answer, verdict in verdicts.items():
            has(then(match, "page/check-sum", answer=answer), verdict=verdict)
        tenpenny = ask("new-tenpenny")["record"]
        self.assertIn("error", attempt("page/check-sum", record=tenpenny, answer=5))

    def test_the_pupil_chooses_which_peak_to_fuse(self):
        coins = [1, 5, 2, 9, 3]
        unfused = ask("page/fuse", coins=coins, peak=None)
        self.assertEqual(unfused, {"row": ["1", "5", "2", "9", "3"], "peaks": [2, 4]})
        fused = ask("page/fuse", coins=coins, peak=4)
        has(fused, step={"piece": "-4"}, row=["1", "5", "-4"], peaks=[2])
        for place in (0, 3, 5):
            has(refusal("page/fuse", coins=coins, peak=place), code="not-a-peak")
        reading = {"order": [3, 1, 2], "shares": ["6", "2"], "margin": "4", "take": "right"}
        has(ask("page/fuse", coins=[2, 1, 5]), peaks=[], reading=reading)

    def test_the_sandbox_values_openings_and_judges(self):
        trap = ask("page/sandbox", coins="5 10 1 1", challenge="greedy-loses")
        has(trap, verdict="solved", endings=[{"mine": "6", "theirs": "11", "margin": "-5"}, {}])
        has(
            ask("page/sandbox", coins="1 5 1", challenge="greedy-loses"), verdict="first-cannot-win"
        )

    def test_money_lasts_through_records(self):
        for setup, version, coin_set in (
            ({"count": 2}, "tp1-", "us"),
            ({"count": 2, "source": "uk"}, "tp2-", "uk"),
            ({"count": 2, "source": "euro"}, "tp2-", "euro"),
            ({"coins": "1 5 10"}, "tp1-", "us"),
            ({"coins": "penny dime"}, "tp1-", "us"),
            ({"coins": "20p £1 3p"}, "tp2-", "uk"),
            ({"coins": ["1p", "5p", "10p"], "source": "euro"}, "tp2-", "uk"),
            ({"coins": "50c €2"}, "tp2-", "euro"),
            ({"coins": "10c 5c", "source": "euro"}, "tp2-", "euro"),
            ({"coins": "10c 5c", "source": "uk"}, "tp1-", "us"),
            ({"coins": "$1 25c"}, "tp2-", "us"),
            ({"coins": "1 5 10", "source": "uk"}, "tp2-", "uk"),
            ({"coins": "1 5 10", "source": "numbers"}, "tp1-", "numbers"),
            ({"coins": "3 5 10", "source": "uk"}, "tp1-", "numbers"),
        ):
            dealt = ask("new-row", **setup)
            self.assertEqual(dealt["record"][:4], version, setup)
            for match in (dealt, ask("page/again", record=f"#game={dealt['record']}")):
                has(match, coin_set=coin_set)
                if "count" in setup:
                    has(match["setup"], source=coin_set)

    def test_the_table_describes_each_coin(self):
        pounds = next(it for it in ask("coin-sets")["sets"] if it["name"] == "uk")
        twenty = next(it for it in pounds["coins"] if it["value"] == "20")
        has(twenty, name="twenty pence", label="20p", diameter="21.4", shape="seven-sides")

    def test_unknown_money_needs_a_later_release(self):
        one_coin = bytes([0, 0, 2, 0, 0, 0, 1, 4, 0, 0, 0])
        has(ask("open", record=seal("tp2", one_coin + bytes([1, 0]))), coin_set="uk")
        has(refusal("open", record=seal("tp2", one_coin)), code="record-damaged")
        has(refusal("open", record=seal("tp2", one_coin + bytes([99, 0]))), code="record-version")
        other_source = bytes([0, 0, 3]) + one_coin[3:]
        has(refusal("open", record=seal("tp1", other_source)), code="record-version")

    def test_winnable_deals_are_won_by_perfect_play(self):
        deals = (
            {"count": 2},
            {"count": 7, "source": "uk"},
            {"count": 5, "loop": True, "source": "numbers"},
            {"count": 5, "computer_starts": True},
        )
        for seed in range(80):
            has(played(ask("new-row", winnable=True, seed=seed, **deals[seed % 4]), "h"), star=True)
        has(refusal("new-row", winnable=True, computer_starts=True), code="not-winnable")

    def test_the_star_is_for_best_play_without_help(self):
        greedy, perfect, human = (
            ask("new-row", coins="6 9 20 8 2 7", opponent=opponent)
            for opponent in ("greedy", "perfect", "human")
        )
        end = played(greedy, "llr")
        has(end, star=True)
        has(end["against_greedy"], margin="14", mine="33", theirs="19", missed="0")
        self.assertTrue(any(move.get("exploits") for move in then(end, "review")["moves"]))
        has(played(greedy, "h"), star=True)
        has(played(perfect, "llr"), star=False)
        has(played(human, "h"), star=None)
        has(played(then(greedy, "page/note-hint"), "llr"), star=False)

    def test_greed_is_measured_when_the_computer_starts(self):
        setup = {"opponent": "greedy", "computer_starts": True}
        end = played(ask("new-row", coins="5 10 1 1", **setup), "l")
        has(end["against_greedy"], mine="11", theirs="6", missed="0")
        end = played(ask("new-row", coins="7", **setup), "l")
        has(end, star=False, against_greedy={"margin": "-7"})


class Tenpenny(unittest.TestCase):
    def test_lessons_get_boards_and_reasons(self):
        has(ask("page/board", position="RRRRGGGBB")["board"], candidates=["O/Y"])
        has(ask("page/coin-set", colors=3), pairs=["R/G", "R/B", "G/B"], on_table=2)
        position = "R R R G/B G/R B O O Y"
        has(ask("page/why", position=position, coin="RG"), status="seen", at=5)
        has(ask("page/why", position=position, coin="YB"), coin="B/Y", status="suspect")
        witness = {"colors": ["R"], "coins": [1, 2, 3], "unseen": ["R/B", "R/O", "R/Y"]}
        has(ask("page/why", position=position, coin="R/O"), status="ruled-out", witness=witness)
        has(refusal("page/why", position=position, coin="R/P"), code="color-not-in-game")

    def test_the_coach_refuses_what_cannot_have_happened(self):
        history = ["RRGGB", "RRGG B/O"]
        has(refusal("coach", history=history, step="redo"), code="nothing-to-redo")
        has(refusal("coach", history=history, undone=2), key="undone")
        has(refusal("coach", history=history, found="5 red"), coins=[5])
        has(refusal("coach", history=["RRGGB", "RRGGO"]), code="coach-history")
        has(refusal("coach", history=[]), key="history")


class Corrections(unittest.TestCase):
    def test_a_correction_keeps_each_earlier_turn_that_still_fits(self):
        def spelt(tops, turns):
            return " ".join(top + turns.get(at, "") for at, top in enumerate(tops))

        def can_be(tops, turns):
            """By trying every way of giving the coins different pairs."""
            choices = [
                [frozenset(top + under) for under in turns.get(at, "/RGBO")[1:] if under != top]
                for at, top in enumerate(tops)
            ]
            return any(len(set(pairs)) == len(tops) for pairs in itertools.product(*choices))

        chance, seen = random.Random(1), set()
        for _ in range(400):
            tops, turns = chance.choices("RGBO", k=5), {}
            if not can_be(tops, turns):
                continue
            history = [spelt(tops, turns)]
            for at in chance.sample(range(5), 4):
                turn = {at: "/" + chance.choice("RGBO")}
                if can_be(tops, turns | turn):
                    turns |= turn
                    history.append(spelt(tops, turns))
            at, color = chance.randrange(5), chance.choice("RGBO")
            if at in turns and chance.random() < 0.5:
                kept, meant = {at: "/" + color}, f"{at + 1} {color}"
            else:
                tops[at] = color
                kept, meant = {}, spelt(tops, {})
            if not can_be(tops, kept):
                self.assertIn("coins", refusal("page/correct", history=history, meant=meant))
                seen.add("refused")
                continue
            for coin, under in turns.items():
                if can_be(tops, {coin: under} | kept):
                    kept = {coin: under} | kept
            order = [(coin, kept[coin]) for coin in turns if coin in kept]
            dropped = sorted(coin + 1 for coin in turns if coin not in kept)
            expected = [spelt(tops, dict(order[:count])) for count in range(len(order) + 1)]
            reply = ask("page/correct", history=history, meant=meant)
            has(reply, history=expected, dropped=dropped)
            seen.add(bool(dropped))
        self.assertEqual(seen, {"refused", True, False})

    def test_turns_in_the_first_position_can_be_corrected_too(self):
        history = ["R R G/B G B/O"]
        has(ask("page/correct", history=history, meant="3 none"), history=["R R G G B", "…"])
        has(refusal("page/correct", history=history, meant="RG"), code="coin-count")
        has(refusal("page/correct", history=history, meant="1 G"), code="coach-top", coins=[1])


class TypedCoins(unittest.TestCase):
    def test_a_decimal_comma_makes_one_coin_unless_the_text_is_a_list(self):
        for text, coins in {
            "1,50": "1.5",
            "2,5 0,25 3": "2.5 0.25 3",
            "1,5, 2,5": "1.5 2.5",
            "5,1,5": "5 1 5",
            "5, 1": "5 1",
            "[5,1]": "5 1",
            "5,1,-3": "5 1 -3",
            "0.25 1": "0.25 1",
        }.items():
            has(ask("page/read-coins", coins=text, decimal_comma=True), coins=coins.split())
        has(ask("page/read-coins", coins="2,5"), coins=["2", "5"])
        has(refusal("page/read-coins", coins="1,500", decimal_comma=True), code="ambiguous-number")

    def test_coins_that_join_a_table_are_in_its_money(self):
        keys = {"source": "uk", "joins": True}
        reply = ask("page/read-coins", coins="0.05 1.00 1 7 0.255 0.5", **keys)
        has(reply, coins=["5", "100", "1", "7", "25.5", "50"], coin_set="uk")
        has(ask("page/read-coins", coins="£1.20 2.5p", **keys), coins=["120", "2.5"])
        has(refusal("page/read-coins", coins="2p $1", **keys), code="mixed-currencies", text="$1")
        has(ask("page/read-coins", coins="0.25", source="numbers", joins=True), coins=["0.25"])


class Cards(unittest.TestCase):
    def test_deals_played_by_the_card_last_as_its_chances_say(self):
        chances = ask("card", position="RRRGGBOOY")["chances"]
        trial = ask("page/card-trial", position="RRRGGBOOY", deals=2000, seed=3)
        for chance, count in zip(chances, trial["counts"], strict=True):
            expected = 2000 * Fraction(chance)
            self.assertLessEqual((count - expected) ** 2, 9 * expected)
        turns = sum(length * count for length, count in enumerate(trial["counts"]))
        self.assertEqual(Fraction(trial["mean"]), Fraction(turns, 2000))
        has(refusal("page/card-trial", position="RRRGGBOOY", deals=10001), key="deals")

    def test_a_game_dealt_evenly_is_hinted_by_its_card(self):
        match = ask("new-tenpenny", dealer="even", seed=7)
        has(match, model="even", setup={"dealer": "even"})
        first = ask("card", position=match["board"]["position"])["first"]
        has(ask("hint", record=match["record"]), card={"colors": first})


main()
