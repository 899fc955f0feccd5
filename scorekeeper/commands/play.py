"""`scorekeeper play`: scores a run of play."""

import click

from ..insight.disputes.play_check import check_play
from ..insight.disputes.typed_play import parse_play
from ..rules.errors import Unreadable


@click.command("play", short_help="Score a run of play, card by card.")
@click.argument("cards", nargs=-1, metavar="CARD...")
def command(cards: tuple[str, ...]) -> None:
    """Score cards in the order they were laid, as in: K K Q go 10 9

    Write go where it was said, and last after the deal's final card. A go followed by a card
    that fits was one player's.
    """
    rows = check_play(parse_play(" ".join(cards)))
    if not rows:
        raise Unreadable("card_count", "No cards were given. Give them as they were laid.")
    click.echo("Card  Count  Points")
    for row in rows:
        click.echo(f"{row.laid!s:6}{row.count:5}  {row.points:6}  {row.reason}".rstrip())
        for note in row.notes:
            click.echo(f"{'':21}{note}")
