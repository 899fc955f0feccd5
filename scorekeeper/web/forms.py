"""Reads what pages post."""

from werkzeug.datastructures import MultiDict

from ..actions.entering import Sender
from ..rules.errors import Unreadable


def whole_number(form: "MultiDict[str, str]", name: str, label: str) -> int:
    typed = form.get(name, "").strip()
    if not typed:
        raise Unreadable("missing_field", f"{label} is missing.")
    try:
        return int(typed)
    except ValueError:
        raise Unreadable("wrong_type", f"{label} must be a whole number, not “{typed}”.") from None


def sender_of(form: "MultiDict[str, str]") -> Sender:
    request_id, device = form.get("request_id", "")[:64], form.get("device", "")[:32]
    return Sender(request_id or None, form.get("version", type=int), device or "page")
