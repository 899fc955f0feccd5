"""The table's keys, pressed through the tap route with no browser."""

import html
import re
from itertools import count

from scorekeeper.gamelog.history import History
from scorekeeper.rules import moves
from scorekeeper.rules.typed import parse_card

_serial = count()


def text_of(markup):
    """What a reader would see, on one line."""
    return " ".join(html.unescape(re.sub(r"</?bdi[^>]*>|(<[^>]+>)", _gap, markup)).split())


def _gap(tag):
    return " " if tag[1] else ""


def keys_for(sample):
    """The taps that enter a sample game played in cards."""
    history = History(sample.start)
    for move in sample.moves:
        deal, rules = history.game.deal, history.game.rules
        match move:
            case moves.Starter(card=card) | moves.Play(card=card):
                yield f"rank:{card.rank}"
            case moves.Go(all=False):
                yield "go"
            case moves.Go() if history.enter(move).game.phase != "play":
                yield "rank:13"  # With no lead to follow, any card that does not fit says go.
            case moves.Show():
                hand = history.enter(move).steps[-1].ruling.hand
                unseen = hand[len(deal.revealed_at(rules, deal.next_show)) :]
                yield from (f"rank:{card.rank}" for card in unseen)
                scores_flush = move.flush and (move.flush == 5 or deal.next_show < rules.seats)
                yield from [f"flush:{move.flush}"] * bool(scores_flush)
                yield from ["nobs"] * bool(move.nobs and move.flush != len(hand) + 1)
                yield "count"
        history = history.enter(move)


class TableClient:
    """One phone at one game."""

    def __init__(self, app, game=None, players=("Ann", "Bob"), **options):
        self.client = app.test_client()
        options = {"players": players, **options}
        self.game = game or self.client.post("/api/v1/games", json=options).json
        self.id, self.device = self.game["id"], f"phone{next(_serial)}"
        self.html = self.client.get(f"/join/{self.game['key']}", follow_redirects=True).text

    def __getitem__(self, name):
        """A `data-` attribute of the panel."""
        panel = self.html[self.html.index('id="panel"') :].partition(">")[0]
        found = re.search(rf'data-{name}="([^"]*)"', panel)
        return html.unescape(found[1]) if found else None

    @property
    def text(self):
        return text_of(self.html)

    @property
    def state(self):
        return self.client.get(f"/api/v1/games/{self.id}").json

    @property
    def scores(self):
        return [side["score"] for side in self.state["sides"]]

    def offers(self, key):
        """Whether this key is on the screen, and neither dimmed nor disabled."""
        found = re.search(rf'<button[^>]*data-key="{key}"[^>]*>', self.html)
        return bool(found) and " dim" not in found[0] and "disabled" not in found[0]

    def laid(self):
        """The keys of the cards from the play that are on the screen."""
        return re.findall(r'data-key="(laid:\d+)"', self.html)

    def hand(self):
        return " ".join(re.findall(r'(?s)id="slot[0-3]".*?>(\w+)<', self.html))

    @property
    def offer(self):
        """The key that accepts what the table is offering, if anything."""
        found = re.search(r'id="accept"[^>]*data-key="([^"]+)"', self.html)
        return found and found[1]

    @property
    def decline(self):
        return re.search(r'data-key="(decline:\d+)"', self.html)[1]

    def press(self, key):
        """Returns the refusal, if there is one."""
        form = {"key": f"count:{self['at']}" if key == "count" else key, "draft": self["draft"]}
        self.html = self.post("tap", **form).text
        return self["refusal"]

    def tap(self, *keys):
        for key in keys:
            assert (refusal := self.press(key)) is None, (key, refusal)
        return self

    def cards(self, text):
        return self.tap(*(f"rank:{parse_card(rank).rank}" for rank in text.split()))

    def post(self, path, **form):
        sender = {"request_id": next(_serial), "version": self["version"], "device": self.device}
        return self.client.post(f"/table/{self.id}/{path}", data=sender | form)

    def read(self, path):
        reply = self.client.get(path)
        assert reply.status_code == 200
        return text_of(reply.text)
