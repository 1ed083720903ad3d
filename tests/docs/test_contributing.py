"""The variant on the page for contributors works as it is printed."""

import re
import shutil
import subprocess

from tests.support.helpers import COMMAND, ROOT


def test_the_variant_is_played_and_audited(tmp_path):
    page = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
    # Python finds this copy first, in its own folder.
    for package in ("engine", "features"):
        shutil.copytree(ROOT / package, tmp_path / package)
    files = re.findall(r"`([\w/]+/harbours/[\w.]+)`.*?```\w+\n(.*?)```", page, re.S)
    assert len(files) == 3
    for name, text in files:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    def output(*words):
        return subprocess.run([*COMMAND, *words], cwd=tmp_path, capture_output=True, encoding="utf-8").stdout

    assert "2 passed, 0 failed" in output("run", "features/merchants/harbours")
    assert "Decisive: 2 of 2" in output("audit", "merchants.harbours", "--games", "0")
