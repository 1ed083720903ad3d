"""The manual's examples work as written."""

import re
import shlex

import pytest

from engine.core.prompt.prompt import Prompt
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws import LAWS
from tests.support.helpers import ROOT, failures, house


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.S)[1]


@pytest.mark.parametrize("page", ["sentences.md", "battles.md"])
def test_the_scenario_passes(page):
    assert failures(block(page, "gherkin")) == []


def test_the_house_rule_loads():
    assert house(block("house-rules.md", "toml")).names == ("A merciful crown",)


def test_the_lines_at_the_table_take_a_port():
    prompt = Prompt(Umpire(GAMES))
    rulings = [prompt.hear(line)[-1] for line in block("table.md", "text").splitlines()]
    assert "Havana is English" in rulings[-1].outcome


def test_the_question_gets_the_answer_shown(sealawyer):
    command, answer = block("commands.md", "console").split("\n", 1)
    assert sealawyer(*shlex.split(command)[2:]).stdout == answer


def test_the_python_example_runs():
    names = {}
    exec(block("commands.md", "python"), names)
    assert names["ruling"].verdict == "allowed"


def test_every_law_is_listed():
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    assert [law.id for law in LAWS if f"| `{law.id}` |" not in manual] == []


@pytest.mark.parametrize("page", ["whole-game.md", "battles.md"])
def test_every_sentence_in_a_guide_can_be_read(page):
    umpire = Umpire(GAMES)
    quoted = re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", (ROOT / "docs" / page).read_text(encoding="utf-8")))
    sentences = [text for text in quoted if " " in text and not text.startswith(("sealawyer", "python"))]
    assert len([umpire.read(text) for text in sentences]) > 40
