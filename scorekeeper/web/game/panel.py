"""The frame of the table's lower half, and the screen for the play.

Each card redraws these, so they are in Python: escape every name. The other screens are macros
in game/table/panel.html.
"""

from markupsafe import Markup, escape

from ...rules.formats import FORMATS
from ...table import keypads
from ...table.scene import Scene
from ..templating import card_name, macros_of


def panel(scene: Scene, content: Markup, refusal: str, stamp: str) -> Markup:
    """Face to face, `far` turns it to the second side's end while that side is counting."""
    screen, latest = scene.screen, scene.latest
    far, long = " far" if scene.is_second_sides else "", " long" if latest.is_long else ""
    refused = f' data-refusal="{escape(refusal)}"' if refusal else ""
    line = latest.text or ("" if screen == "over" else FORMATS[scene.game.rules.format].dealing)
    return Markup(
        f'<section id="panel" class="panel {screen}{far}" tabindex="-1" aria-label="Enter"'
        f' data-screen="{screen}" data-at="{scene.at}" data-version="{scene.history.version}"'
        f' data-draft="{escape(scene.draft.dump())}" data-stamp="{escape(stamp)}"'
        f' data-call="{escape(latest.call)}" data-moment="{latest.moment}"{refused}>'
        f'<p id="latest" class="latest{long}">{escape(line)}</p>{content}</section>'
    )


def play_screen(scene: Scene) -> Markup:
    parts, game, running = macros_of("game/table/parts.html"), scene.game, scene.deal.running
    seat, count, too_high = scene.deal.turn or 0, keypads.count_keys(scene), scene.too_high
    name, side = escape(game.players[seat]), game.rules.side_of(seat)
    closed, dim = (
        " closed" if scene.count_in_play.closed else "",
        "" if scene.can_say_go else " dim",
    )
    return Markup(
        f'<div class="cards">{parts.slot_key(keypads.starter_slot(scene))}'
        f"{_earlier_key(scene, shown=len(count))}"
        f'<span class="run{closed}">{"".join(map(laid_key, count))}</span>'
        f'<b class="running"><span class="sr">The count is </span>{running}</b></div>'
        f'<div class="prompt s{side}"><p><i class="mark"></i><bdi>{name}</bdi>'
        f" <span>to {'play' if running else 'lead'}</span></p>"
        f"{_beside_prompt(scene, too_high)}</div>"
        f'<div id="keys" class="keys">{parts.rank_keys(scene.used_up, too_high)}'
        f'<button id="go" class="key side s{side}{dim}" data-key="go">'
        f'Go<span class="sr">, says {name}</span></button>'
        '<button id="show" class="key small" data-key="show" data-once>Skip to the hands</button>'
        "</div>"
    )


def laid_key(key: keypads.LaidKey) -> Markup:
    card, side, lit = key.played
    state = " lit" * lit + " chosen" * key.chosen + " leads" * key.leads
    return Markup(
        f'<button id="laid{key.id}" data-key="laid:{key.id}" class="card laid s{side}{state}"'
        f' aria-label="Change {escape(key.owner)}’s {card_name(card)}">'
        f"{macros_of('parts/cards.html').face(card) if card.suit else card.label}"
        '<i class="mark"></i></button>'
    )


def _earlier_key(scene: Scene, shown: int) -> str:
    if len(scene.laid_steps) <= shown:
        return ""
    return (
        '<button id="earlier" class="card earlier" aria-label="Change a card of an earlier count"'
        f' data-key="laid:{scene.laid_steps[-1 - shown].id}"></button>'
    )


def _beside_prompt(scene: Scene, too_high: tuple[int, ...]) -> str:
    if scene.game.claim:
        key = keypads.muggins_key(scene.game)
        return f'<button class="key go" data-key="{key}" data-once>Muggins!</button>'
    leads = "" if scene.game.rules.single_count else " and leads"
    return f"<small>A dark card says go{leads}</small>" if too_high else ""
