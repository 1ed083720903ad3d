"""The book's page ranks clauses as the command line does."""

import json
import re
import shutil
import subprocess

import pytest

from engine.core.house_rules import NO_HOUSE
from engine.games import GAMES
from tests.support.helpers import ROOT
from tui.views.clauses import find_clauses

LINES = (ROOT / "tests" / "data" / "questions.tsv").read_text(encoding="utf-8").splitlines()[1:]
QUESTIONS = [*(line.split("\t")[0] for line in LINES), "favuor cpa", "Curaçao shi", "constructor", "can't re-roll"]


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node.js to run the page's script")
def test_the_page_finds_what_rules_finds(sealawyer):
    script = re.search(r"(?s)// The ranking.*const find = [^\n]*", sealawyer("book").stdout)[0]
    script += f"console.log(JSON.stringify({json.dumps(QUESTIONS)}.map(each => find(each).slice(0, 5))));"
    found = subprocess.run(["node"], input=script, capture_output=True, text=True, check=True).stdout
    assert json.loads(found) == [[c.id for c in find_clauses([each], NO_HOUSE, GAMES[:1])[:5]] for each in QUESTIONS]
