"""This phone's display settings. A script keeps them; the server only draws the sheet."""

from flask import Blueprint, render_template

blueprint = Blueprint("display", __name__)


@blueprint.get("/display")
def sheet() -> str:
    return render_template("home/display.html")
