"""A tap saved on a phone by an earlier release is still understood."""

import re

from tests.support.table_client import TableClient

# Frozen: a draft with every field that the first release had.
DRAFT = (
    '{"mode":"points","by":"cards","read":3,"twins":[2],"deal":1,"showing":true,'
    '"no_starter":true,"place":1,"ranks":[2,4,8,11],"suits":"H---","flush":4,"nobs":false,'
    '"slot":-1,"held":0,"calling":false}'
)


def test_a_waiting_tap_pegs_the_hand_in_its_draft(app):
    table = TableClient(app, first_dealer=1).cards("K").tap("mode:points", "show", "total:0")
    assert table.post("tap", key="count:1.1", draft=DRAFT).status_code == 200
    last = table.state["last"]
    assert (last["cards"], last["flush"], table.scores) == (["2H", "4", "8", "J"], 4, [0, 4])


def test_slot_4_is_still_the_starter(app):
    table = TableClient(app).cards("K")
    table.post("tap", key="rank:9", draft='{"deal":1,"slot":4}')
    assert (table.state["starter"], table.state["count"]) == ("9", 0)


def test_a_reply_has_only_the_parts_that_the_first_releases_page_has(app):
    """That page may still be open, and it stops sending at a part that it cannot place."""
    parts, depth = [], 0
    for closing, name, rest in re.findall(r"<(/?)(\w+)([^>]*)>", TableClient(app).cards("5").html):
        if not (closing or depth):
            parts.append(re.search(r'id="(\w+)"', rest)[1])
        if name not in ("br", "input") and not rest.endswith("/"):
            depth += -1 if closing else 1
    assert parts == ["modes", "undo", "scores", "pegs", "aside", "panel"]


def test_the_first_releases_page_can_place_the_pegs_and_is_then_sent_to_reload(app):
    table = TableClient(app).cards("5")
    pegs = re.findall(r'<use class="peg [^>]*>', table.html)
    assert ["transform=" in peg for peg in pegs] == [True] * 4
    assert f'"next":"{table.id}?again"' in table.client.get(f"/table/{table.id}/stream").text
