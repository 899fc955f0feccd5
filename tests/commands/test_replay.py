import subprocess
import sys
from pathlib import Path

from scorekeeper.cli import main

SAMPLE = str(Path(__file__).parents[1] / "notation" / "version-1.txt")


def test_it_itemises_each_deal_without_the_web_stack():
    script = (
        f"import sys; from scorekeeper.cli import main; main(['replay', {SAMPLE!r}]);"
        "sys.exit(bool({'flask', 'uvicorn', 'sqlite3'} & set(sys.modules)))"
    )
    command = [sys.executable, "-X", "utf8", "-c", script]
    output = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert {"Deal 2: Ann deals", "Ann’s hand: 15 17-4", "and nobs is 15: J"} <= set(lines)
    assert lines[-1] == "Won by Ann: Ann 61, Bob 25 (skunked)"


def test_a_missing_file_is_one_line(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "absent.txt")]) == 2
    output, error = capsys.readouterr()
    assert (output, error.count("\n")) == ("", 1)
    assert "absent.txt" in error
