from itertools import combinations, combinations_with_replacement, product
from random import Random
from statistics import fmean

import pytest

from scorekeeper.insight.odds.discards import advice_json, is_mine, rank_discards
from scorekeeper.insight.odds.starters import points_by_starter
from scorekeeper.insight.odds.tables import crib_table
from scorekeeper.rules import Card, Illegal, Unreadable, count_show, parse_cards
from scorekeeper.rules.cards import RANKS, SUITS, spell

PACK = [Card(rank, suit) for rank in RANKS for suit in SUITS]


def advise(text, mine=True):
    return rank_discards(parse_cards(text), mine=mine)


def find(text, throw, mine=True):
    return advise(text, mine).find(parse_cards(throw))


def brute_force(cards, keep):
    return [count_show(keep, starter).points for starter in PACK if starter not in cards]


def test_quick_totals_agree_with_the_rules_for_every_hand_of_ranks():
    for held in combinations_with_replacement(RANKS, 4):
        for starter in RANKS:
            if held.count(starter) < 4:
                counted = count_show([Card(rank) for rank in held], Card(starter))
                by_rank = sum(item.points for item in counted.items if item.kind != "nobs")
                assert points_by_starter(held)[starter] == by_rank, (held, starter)


def test_four_kept_jacks_have_nobs_with_every_starter():
    advice = rank_discards(parse_cards("J J J J 2 3"), mine=True)
    kept = advice.find(parse_cards("2 3"))
    assert (kept.lowest, kept.highest, kept.helps[0].points) == (13, 21, 21)


AWKWARD = ["5H 5D 5S JC 5C KD", "JH JD JS JC 5H 5D", "2H 4H 6H JH QH KH", "AS 2S 3S 4S JD JS"]


@pytest.mark.parametrize(
    "cards",
    [*map(parse_cards, AWKWARD), *(Random(seed).sample(PACK, 6) for seed in range(25))],
    ids=spell,
)
def test_every_discard_is_exact_over_the_46_starters(cards):
    discards = rank_discards(cards, mine=True).discards
    assert {each.throw for each in discards} == set(combinations(cards, 2))
    for each in discards:
        assert sorted(each.throw + each.keep) == sorted(cards)
        points = brute_force(cards, each.keep)
        assert each.hand == pytest.approx(fmean(points))
        assert (each.lowest, each.highest) == (min(points), max(points))


@pytest.mark.parametrize("text", ["J 5H 5D 6S 7 KC", "J J JH 5S 4D 4C", "JH JD JS J 5 5C"])
def test_missing_suits_average_over_all_that_they_could_be(text):
    cards = parse_cards(text)
    choices = [[card] if card.suit else [Card(card.rank, s) for s in SUITS] for card in cards]
    deals = [deal for deal in product(*choices) if len(set(deal)) == 6]
    found = {each.keep: each for each in advise(text).discards}
    for kept in combinations(range(6), 4):
        points = [p for deal in deals for p in brute_force(deal, [deal[at] for at in kept])]
        each = found[tuple(cards[at] for at in kept)]
        assert each.hand == pytest.approx(fmean(points))
        assert (each.lowest, each.highest) == (min(points), max(points))


def test_a_flush_counts_only_when_the_suits_show_it():
    plain = find("2 4 6 8 Q K", "Q K").hand
    assert find("2H 4H 6H 8 QS KS", "Q K").hand == plain
    assert find("2H 4H 6H 8H QS KS", "Q K").hand == pytest.approx(plain + 4 + 9 / 46)


def test_a_throw_of_one_suit_adds_the_small_chance_of_a_crib_flush():
    assert find("2 4 6 8 QS KD", "Q K").crib == crib_table(True)[12, 13]
    assert find("2 4 6 8 QS KS", "Q K").crib == pytest.approx(crib_table(True)[12, 13] + 0.04)


@pytest.mark.parametrize(("mine", "sign"), [(True, 1), (False, -1)])
def test_whose_crib_it_is_decides_the_order(mine, sign):
    advice = advise("5 5 6 7 8 8", mine)
    nets = [round(each.net, 6) for each in advice.discards]
    assert nets == sorted(nets, reverse=True)
    assert len(nets) == 15
    assert all(each.net == each.hand + sign * each.crib for each in advice.discards)
    assert (spell(advice.best.throw) == "5 5") is mine


def test_helpful_starters_come_best_first_and_are_still_in_the_pack():
    helps = find("2 4 6 8 A A", "A A").helps
    assert {str(card): points for card, points in helps} == {
        **{"5": 7, "3": 7, "7": 7, "9": 4, "A": 4},
        **dict.fromkeys(["2", "4", "6", "8"], 2),
    }
    assert [points for _, points in helps] == sorted((points for _, points in helps), reverse=True)
    assert Card(9) not in dict(find("9 9 9 9 2 4", "9 9").helps)


def test_your_own_throw_is_found_with_or_without_suits_in_either_order():
    advice = advise("5H 5D 6H 7H JH KS")
    assert spell(advice.find(parse_cards("K 5H")).throw) == "5H KS"
    assert spell(advice.find(parse_cards("K 5")).throw) == "5D KS"
    assert advice.cost(advice.best) == 0
    assert advice.cost(advice.find(parse_cards("K 5H"))) > 4


@pytest.mark.parametrize(
    ("cards", "throw", "error", "code"),
    [
        ("5 5 6 7 J", "5 5", Unreadable, "card_count"),
        ("5 5 6 7 J K K", "5 5", Unreadable, "card_count"),
        ("5H 5H 6 7 J K", "6 7", Illegal, "card_twice"),
        ("5 5 5 5 5 K", "5 5", Illegal, "fifth_of_rank"),
        ("5 5 6 7 J K", "5", Unreadable, "card_count"),
        ("5 5 6 7 J K", "K K", Illegal, "not_held"),
        ("5 5 6 7 J KS", "J KD", Illegal, "not_held"),
    ],
)
def test_bad_cards_are_refused(cards, throw, error, code):
    with pytest.raises(error) as refusal:
        find(cards, throw)
    assert refusal.value.code == code


def test_the_crib_is_mine_or_theirs():
    assert is_mine("Mine")
    assert not is_mine("theirs")
    with pytest.raises(Unreadable, match="whose crib"):
        is_mine("ours")


def test_the_json_names_cards_as_the_api_does():
    best = advice_json(advise("5H 5D 6S 7C JD KS"))["discards"][0]
    assert (best["throw"], best["keep"]) == (["6S", "7C"], ["5H", "5D", "JD", "KS"])
    assert best["net"] == pytest.approx(best["hand"] + best["crib"])
    assert best["helps"] == {"5": 20, "Q": 17, "J": 16, "K": 16, "10": 14}
