"""The stored form of a game: its set-up and each entry, as explicit JSON with a version.

Whatever is written here must open in every later release. Add a version; never change one.
"""

import json
from typing import Any

from ..rules.count import Item
from ..rules.formats import Rules
from ..rules.game import Game
from ..rules.moves import Award, Ruling
from ..rules.typed import parse_card
from .entries import Entry, Renege, Verdict
from .fields import Fields
from .forms import Json, read_move, read_request, write_item, write_request

LOG_FORMAT = 1


def dump_setup(start: Game) -> str:
    rules = start.rules
    return _dump(
        {
            "log_format": LOG_FORMAT,
            "players": start.players,
            "first_dealer": start.deal.dealer,
            "rules": {
                "format": rules.format,
                "sides": rules.sides,
                "target": rules.target,
                "hand_size": rules.hand_size,
                "head_start": rules.head_start,
                "single_count": rules.single_count,
                "muggins": rules.muggins,
                "own_count": rules.own_count,
                "own_count_in_play": rules.own_count_in_play,
            },
        }
    )


def load_setup(stored: str) -> Game:
    data = json.loads(stored)
    if data["log_format"] != LOG_FORMAT:
        raise ValueError(f"unknown log format {data['log_format']}")
    rules = Rules(**data["rules"] | {"sides": tuple(map(tuple, data["rules"]["sides"]))})
    return Game.begin(rules, data["players"], data["first_dealer"])


def dump_entry(entry: Entry) -> str:
    data: Json = {"said": write_request(entry.said), "deal": entry.deal}
    data |= _write_verdict(entry.ruling) | {"at": round(entry.at, 3), "device": entry.device}
    if entry.target is not None:
        data["target"] = entry.target
    if entry.rejudged:
        data["rejudged"] = [
            {"id": step_id, "said": write_request(move), **_write_verdict(verdict)}
            for step_id, move, verdict in entry.rejudged
        ]
    return _dump(data)


def load_entry(entry_id: int, stored: str) -> Entry:
    data = json.loads(stored)
    said = read_request(Fields(data["said"], "An entry"))
    if isinstance(said, Renege):
        raise ValueError("a renege is stored as its remedy")
    rejudged = tuple(
        (each["id"], read_move("said", each["said"]), each.get("misfit") or _read_ruling(each))
        for each in data.get("rejudged", ())
    )
    ruling, target = _read_ruling(data), data.get("target")
    return Entry(entry_id, said, data["deal"], ruling, target, rejudged, data["at"], data["device"])


def write_award(award: Award) -> Json:
    items = [write_item(item) for item in award.items]
    return {"side": award.side, "points": award.points, "source": award.source, "items": items}


def _write_verdict(verdict: Verdict) -> Json:
    if isinstance(verdict, str):
        return {"misfit": verdict}
    data: Json = {"seat": verdict.seat, "awards": [write_award(each) for each in verdict.awards]}
    return data | {"hand": [str(card) for card in verdict.hand]} if verdict.hand else data


def _read_ruling(data: Json) -> Ruling:
    awards = tuple(
        Award(each["side"], each["points"], each["source"], tuple(map(_read_item, each["items"])))
        for each in data["awards"]
    )
    return Ruling(data["seat"], awards, tuple(map(parse_card, data.get("hand", ()))))


def _read_item(data: Json) -> Item:
    return Item(data["kind"], tuple(map(parse_card, data["cards"])), data["points"])


def _dump(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
