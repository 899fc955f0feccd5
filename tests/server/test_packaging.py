"""What is built from a checkout runs from anywhere, and never holds or deletes games."""

import re
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from tests.support.api_client import peg
from tests.support.servers import Server

ROOT = Path(__file__).parents[2]


def build(builder, root, folder):
    return next(builder(str(root)).build(directory=str(folder), versions=["standard"]))


@pytest.mark.skipif(sys.platform != "linux", reason="moves the user's data folder by XDG")
def test_a_wheel_runs_from_another_folder_and_a_reinstall_keeps_the_games(tmp_path):
    site, elsewhere, home = tmp_path / "site", tmp_path / "elsewhere", tmp_path / "home"
    elsewhere.mkdir()
    with zipfile.ZipFile(build(WheelBuilder, ROOT, tmp_path)) as wheel:
        tops = {name.partition("/")[0] for name in wheel.namelist()}
        assert {top for top in tops if not top.endswith(".dist-info")} == {"scorekeeper"}
        wheel.extractall(site)
        env = {"PYTHONPATH": str(site), "XDG_DATA_HOME": str(home), "SCOREKEEPER_DATA": ""}
        with Server(None, cwd=elsewhere, env=env) as server:
            game = server.new_game(peg(0, 2))
            page = server.open(game["watch_url"].removeprefix(server.local)).read().decode()
            files = re.findall(r'"(/static/[^"]+)"', page)
            assert {server.open(path).status for path in files} == {200}
            assert f"Games are kept in {home / 'cribbage-scorekeeper'}" in server.kill()
            shutil.rmtree(site)
            wheel.extractall(site)
            assert server.start().scores(game) == [2, 0]
    assert list(elsewhere.iterdir()) == []


def test_a_source_archive_leaves_out_the_checkouts_games(tmp_path):
    for name in ("pyproject.toml", "README.md", ".gitignore", "instance/.gitignore"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "instance" / "scorekeeper.sqlite3").write_text("the secret")
    with tarfile.open(build(SdistBuilder, tmp_path, tmp_path / "dist")) as archive:
        assert [name for name in archive.getnames() if "sqlite" in name] == []
