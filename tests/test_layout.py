"""Rules of the source's layout that the import contracts cannot state."""

import ast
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
