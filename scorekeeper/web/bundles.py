"""Joins a page's styles, or its scripts, into one file: one round trip on bad Wi-Fi, not twenty.

It knows only how our own files are written: comments on lines of their own, no string that runs
over a line, and named imports and exports that each start a line.
"""

import re
from collections.abc import Iterable, Mapping

_COMMENT = re.compile(r"^ *(//.*|/\*(?s:.*?)\*/)", re.MULTILINE)
_IMPORT = re.compile(r'^import (\{.*\}) from "\./([\w-]+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:const|function|class) (\w+))", re.MULTILINE)


def join_styles(files: Mapping[str, bytes], names: Iterable[str]) -> bytes:
    return _squeezed("".join(files[f"css/{name}.css"].decode() for name in dict.fromkeys(names)))


def join_scripts(files: Mapping[str, bytes], names: Iterable[str]) -> bytes:
    """Each module runs once, after those that it imports, and keeps a scope of its own."""
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        if name in modules:
            return
        # A checkout on Windows may have its line ends.
        source = files[f"js/{name}.js"].decode().replace("\r\n", "\n")
        for _, needed in _IMPORT.findall(source):
            add(needed)
        body = _EXPORT.sub("", _IMPORT.sub(r'const \1 = modules["\2"];', source))
        exports = ", ".join(_EXPORT.findall(source))
        modules[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    for name in names:
        add(name)
    return _squeezed("const modules = {};\n" + "".join(modules.values()))


def _squeezed(text: str) -> bytes:
    lines = (line.strip() for line in _COMMENT.sub("", text).splitlines())
    return "\n".join(filter(None, lines)).encode()
