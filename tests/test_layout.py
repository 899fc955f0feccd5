"""Rules of the source's layout that the import contracts cannot state."""

import ast
import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
MODULES = {
    path.relative_to(ROOT / "scorekeeper"): ast.parse(path.read_text(encoding="utf-8"))
    for path in (ROOT / "scorekeeper").rglob("*.py")
}


def folders_using(attribute):
    """The top folders whose code has an attribute that ends like this, such as "db.write"."""
    return {
        path.parts[0]
        for path, module in MODULES.items()
        for node in ast.walk(module)
        if isinstance(node, ast.Attribute) and ast.unparse(node).endswith(f".{attribute}")
    }


def test_only_actions_write_and_no_route_opens_the_database():
    assert folders_using("db.write") == {"actions"}
    assert folders_using("db") == {"actions", "store"}
    assert folders_using("execute") == {"store"}


def type_names(module):
    """Its classes and type aliases."""
    for node in module.body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (name for name in map(ast.unparse, node.targets) if not name.isupper())


def test_no_type_has_the_name_of_another():
    names = Counter(name.lstrip("_") for module in MODULES.values() for name in type_names(module))
    assert names["Game"] == names["Json"] == 1
    assert [name for name, uses in names.items() if uses > 1 and name[0].isupper()] == []


def template_lines(matching):
    paths = sorted((ROOT / "templates").rglob("*.html"))
    assert paths
    return [
        f"{path.relative_to(ROOT)}:{number}"
        for path in paths
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if re.search(matching, line)
    ]


def test_templates_wrap_at_the_same_width_as_the_python():
    assert template_lines(matching=".{101}") == []


def test_templates_name_their_routes_and_build_no_path_by_hand():
    a_path = r"""["'](/[a-z]|/["']|\?\w+=)|}}/[a-z]"""
    for by_hand in ('href="/"', "'/table/' ~ id", '"{{ here }}/more"', 'href="?page=2"'):
        assert re.search(a_path, by_hand)
    assert template_lines(matching=a_path) == []
