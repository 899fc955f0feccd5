"""`scorekeeper discard`: what should I have thrown?"""

import json
from itertools import groupby

import click

from ..insight.odds.discards import (
    SUITS_ASSUMED,
    Advice,
    Discard,
    advice_json,
    is_mine,
    rank_discards,
)
from ..rules import parse_cards
from ..rules.cards import spell
from ..wording.numbers import rounded

_ROW = "{:1} {:7}  {:14}  {:>5}  {:>5}  {:>6}  {:5}  {}"


@click.command("discard")
@click.argument("cards", nargs=-1, metavar="CARD...")
@click.option(
    "--crib", default="mine", show_default=True, metavar="mine|theirs", help="Whose crib it is."
)
@click.option("--throw", metavar="CARDS", help='The two you threw, such as "J K", for their cost.')
@click.option("--json", "as_json", is_flag=True, help="Print what the discards route returns.")
def command(cards: tuple[str, ...], crib: str, throw: str | None, as_json: bool) -> None:
    """Rank the 15 discards from six cards."""
    advice = rank_discards(parse_cards(" ".join(cards)), mine=is_mine(crib))
    thrown = None if throw is None else advice.find(parse_cards(throw))
    if as_json:
        click.echo(json.dumps(advice_json(advice, thrown)))
        return
    click.echo(
        "Your crib: the net is hand plus crib."
        if advice.mine
        else "Their crib: the net is hand less crib."
    )
    click.echo(_ROW.format("", "Throw", "Keep", "Hand", "Crib", "Net", "Range", "Best starters"))
    for discard in advice.discards:
        click.echo(_row(discard, marked=discard is thrown))
    if thrown is not None:
        click.echo(f"* {_cost_in_words(advice, thrown)}")
    click.echo(SUITS_ASSUMED)


def _row(discard: Discard, *, marked: bool) -> str:
    figures = (rounded(points, 2) for points in (discard.hand, discard.crib, discard.net))
    helps = [
        f"{spell(each.starter for each in alike)} ({points})"
        for points, alike in groupby(discard.helps, key=lambda each: each.points)
    ]
    return _ROW.format(
        "*" * marked,
        spell(discard.throw),
        spell(discard.keep),
        *figures,
        f"{discard.lowest}-{discard.highest}",
        ", ".join(helps[:2]),
    )


def _cost_in_words(advice: Advice, thrown: Discard) -> str:
    cost = rounded(advice.cost(thrown), 2)
    if not float(cost):
        return f"No throw beats {spell(thrown.throw)}."
    best = spell(advice.best.throw)
    return f"Throwing {spell(thrown.throw)} cost {cost} points on average, against {best}."
