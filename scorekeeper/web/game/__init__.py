"""One game's pages: the table, its sheets, the scoreboard and the story."""

from . import history, sharing, sheets, story, table, watch

BLUEPRINTS = (
    table.blueprint,
    sheets.blueprint,
    history.blueprint,
    sharing.blueprint,
    watch.blueprint,
    story.blueprint,
)
