"""Cards are read as people type them, and nothing is guessed."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.rules import Card, CribbageError, Illegal, Unreadable, parse_cards
from scorekeeper.rules.cards import RANKS, SUITS, rank_name, spell
from scorekeeper.rules.typed import parse_card, parse_hand

PACK = [Card(rank, suit) for rank in RANKS for suit in SUITS]
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


@pytest.mark.parametrize(
    "typed",
    [
        "5H 5D 10S JC",
        "5h 5d 10s jc",
        "5h,5d,ts,jc",
        "  5H;  5D ; 10S;JC ",
        "5♥ 5♦ 10♠ J♣",
        "5♥\ufe0f 5♦\ufe0f 10♠\ufe0f J♣\ufe0f",
        "♥5 ♦5 ♠10 ♣J",
        "5H5D10SJC",
        "5H-5D-10S-JC",
        "five of hearts, five of diamonds, ten of spades and jack of clubs",
        "5♡ 5♢ 10♤ J♧",
        "5❤\ufe0f5♦\ufe0e10♠J♣",
        "H5D5S10CJ",
        "5H ♦5 ten of spades JC",
        "5 h 5 d 10 s j c",
        "♥ 5 ♦ 5 ♠ 10 ♣ J",
        "5-H, 5-D, 10-S, J-C",
        "5 hearts 5 diamonds 10 spades knave clubs",
        "The Five Of Hearts & 5 of ♦ plus ten-of-spades then JackOfClubs.",
        "５Ｈ，５Ｄ、１０Ｓ\u3000ＪＣ",
        "5\ufe0f\u20e3♥ 5\u20e3♦ 🔟♠ J♣",
        "⑤H ٥D ⑩S 𝐉𝐂",
        "🂵🃅🂪🃛",
        "“5H”—‘5D’–10S…JC!",
        "['5H', '5D', '10S', 'JC']",
        "\ufeff5\u200bH\xa05D\u200e\r\n1\xad0S\t\u2066JC\u2069\ufffc\x00",
        "5H/5D|10S+JC",
        "• 5H • 5D → 10S · JÇ",
    ],
)
def test_every_way_of_typing_one_hand(typed):
    assert spell(parse_cards(typed)) == "5H 5D 10S JC"


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("5 5 10 J", "5 5 10 J"),
        ("5-5-T-J", "5 5 10 J"),
        ("55TJ", "5 5 10 J"),
        ("5510j", "5 5 10 J"),
        ("1010", "10 10"),
        ("ace 2 three King", "A 2 3 K"),
        ("a 2 3 k", "A 2 3 K"),
        ("an ace, deuce, trey, one", "A 2 3 A"),
        ("1 2 3 4", "A 2 3 4"),
        ("1h1s", "AH AS"),
        ("5 5 10 JC", "5 5 10 JC"),
        ("5 jack clubs 5", "5 JC 5"),
        ("10 ♣, J", "10C J"),
        ("10, ♣ J", "10 JC"),
        ("As Ad Ah Ac", "AS AD AH AC"),
        ("fivesixseven", "5 6 7"),
        ("tenspades", "10S"),
        ("", ""),
        (" ,\u200b", ""),
    ],
)
def test_suits_are_optional(typed, cards):
    assert spell(parse_cards(typed)) == cards


def test_every_card_in_every_form():
    for card in PACK:
        name = f"{rank_name(card.rank)} of {SUIT_NAMES[card.suit]}"
        pictured = unicodedata.lookup(f"PLAYING CARD {name}")
        for typed in (str(card), str(card).lower(), card.suit + card.label, name, pictured):
            assert parse_card(typed) == card


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5H 5X 10S JC", "5X is not a card"),
        ("5 5 14 J", "14 is not a card"),
        ("5 5 11 J", "11 is not a card. Write A, J, Q or K"),
        ("1234", "1234 is not a card"),
        ("5 0 20", "0 is not a card"),
        ("5 ½", "½ is not a card"),
        ("5 joker", "joker is not a card"),
        ("5 🃏", "🃏 is not a card"),
        ("🂬", "🂬 is not a card"),
        ("5HD", "5HD is not a card"),
        ("H5D", "H5D is not a card"),
        ("five of cups", "five of cups is not a card"),
        ("five of", "five of is not a card"),
        ("5H ♦", "♦ is a suit with no rank"),
        ("10 ♣ J", "♣ could be the suit of the card before it or after it"),
        ("6 fives", '"fives" could be a spade or several cards'),
        ("5’s", '"5\'s" could be a spade or several cards'),
        ("a five", '"a five" could be one card or two'),
        ("5\ud83d", "5\ufffd is not a card"),
        ("x" * 5000, "x" * 30 + "… is not a card"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_cannot_be_read_is_named(typed, cause):
    with pytest.raises(Unreadable) as refusal:
        parse_cards(typed)
    assert cause in refusal.value.message


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5H 5H 10S JC", "5H appears twice"),
        ("5h, five of hearts", "5H appears twice"),
        ("5 5 5 5 5", "A pack has four fives"),
        ("6S 6H 6D 6C 6", "A pack has four sixes"),
    ],
)
def test_cards_must_come_from_one_pack(typed, cause):
    with pytest.raises(Illegal, match=cause):
        parse_cards(typed)


@pytest.mark.parametrize(("typed", "cause"), [("", "No card"), ("5h6", "5H 6 is 2")])
def test_one_card_means_exactly_one(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        parse_card(typed)


def test_the_starter_is_typed_last():
    assert parse_hand("2 3 4 + 5h") == ((Card(2), Card(3), Card(4)), Card(5, "H"))
    with pytest.raises(Unreadable, match="No cards"):
        parse_hand(" ")


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.text() | st.text("150ajtshof ♥,'İ"))
def test_any_text_is_read_or_refused_on_one_line(typed):
    try:
        cards = parse_cards(typed)
    except CribbageError as refusal:
        message = refusal.message
    else:
        message = f"Read {spell(cards)}"
        assert parse_cards(spell(cards)) == cards
    assert len(message.encode().splitlines()) == 1
