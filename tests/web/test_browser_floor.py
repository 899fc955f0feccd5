"""Styles and scripts keep to what Safari 15.4 has. The WebKit that CI runs is much newer."""

import re

import pytest

from scorekeeper.config import RESOURCES

# What to do instead, a pattern, and an example that it must catch.
STYLES = [
    (
        "use the longhands",
        r"text-decoration: *(underline|line-through) +[^ ;}!]",
        "a { text-decoration: underline 2px; }",
    ),
    (
        "put a plain content before it",
        r'(?<!")[;{]\s*content: *"[^"]*" */',
        'a { content: "x" / ""; }',
    ),
    (
        "put overflow: hidden before it",
        r"(?<!hidden)[;{]\s*overflow(-.)?: *clip",
        "a { overflow: clip }",
    ),
    ("use a media query", r"@container|\dcq(w|h|i|b|min|max)\b", "a { font-size: 5cqi; }"),
    ("use min-width or max-width", r"@media[^{]*[<>]", "@media (width < 30em) {}"),
    ("do not nest rules", r"[{;]\s*&", "a { &:hover { top: 0; } }"),
    ("do without", r"color-mix\(|light-dark\(|subgrid|@property|\dr?lh\b", "a { height: 2lh; }"),
    ("add -webkit-", r"(?<!select: none)[;{]\s*user-select", "a { user-select: none; }"),
]
SCRIPTS = [
    ("hide or disable it", r"\.inert\b", "keys.inert = true"),
    ("use a group", r"\(\?<[=!]", "/(?<=a)b/"),
    ("do without", r"\bstatic \{|\bwith \{ type", "class A { static { } }"),
    (
        "use an older method",
        r"\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|requestSubmit"
        r"|checkVisibility|showPopover|canParse)\(|AbortSignal\.(timeout|any)|requestIdleCallback\(",
        "AbortSignal.timeout(5)",
    ),
]
RULES = [(folder, *rule) for folder, rules in (("css", STYLES), ("js", SCRIPTS)) for rule in rules]


@pytest.mark.parametrize(
    ("folder", "advice", "pattern", "example"), RULES, ids=[rule[3] for rule in RULES]
)
def test_nothing_needs_a_newer_safari(folder, advice, pattern, example):
    assert re.search(pattern, example)
    paths = [p for p in (RESOURCES / "static").rglob(f"*.{folder}") if "vendor" not in p.parts]
    assert paths
    found = [
        f"{path.name}: {match[0].strip()}"
        for path in paths
        for match in re.finditer(pattern, path.read_text(encoding="utf-8"))
    ]
    assert found == [], advice
