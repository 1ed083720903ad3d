"""The manual's examples work as written, and all that it points to exists."""

import importlib.util
import re
import shlex
import textwrap
from contextlib import suppress
from functools import cache

import pytest

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.rulebook.feature_files import feature_paths, load_feature
from engine.core.rulings import Verdict
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws.catalog import LAWS
from tests.support.helpers import ROOT, failures, house

DOCS = ROOT / "docs"
PAGES = ["../README.md", "../CHANGELOG.md", *sorted(page.name for page in DOCS.glob("*.md"))]
GUIDES = {
    "merchants": ["whole-game.md", "battles.md"],
    "stevie": ["stevie.md"],
    "piratewars": ["piratewars.md"],
    "pyrates": ["pyrates.md"],
    "reckoning": ["reckoning.md"],
}
# The game and the variant that the manual builds as examples.
MADE_BY_THE_READER = ("grog", "harbours")


def text_of(page):
    return (DOCS / page).read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"(?s)```.*?```", "", text_of(page))


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", text_of(page), re.S)[1]


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", ["sentences.md", "battles.md"])
def test_the_scenario_passes(page):
    assert failures(block(page, "gherkin")) == []


def test_the_house_rule_loads():
    assert house(block("house-rules.md", "toml")).names == ("A merciful crown",)


def test_the_lines_at_the_table_take_a_port():
    prompt = Prompt(Umpire(GAMES))
    rulings = [prompt.hear(line)[-1] for line in block("table.md", "text").splitlines()]
    assert "Havana is English" in rulings[-1].outcome


@pytest.mark.parametrize(
    ("page", "command"),
    [
        ("../README.md", "ask"),
        pytest.param("../README.md", "prove", marks=pytest.mark.slow),
        ("commands.md", "ask"),
        ("desk.md", "ask"),
        ("desk.md", "odds"),
    ],
)
def test_the_command_prints_what_is_shown(sealawyer, page, command):
    """Three dots end an answer that is cut short."""
    line, answer = re.search(rf"(?s)```console\n\$ sealawyer ({command} .*?)\n(.*?)```", text_of(page)).groups()
    shown, cut, _ = answer.partition("...\n")
    printed = sealawyer(*shlex.split(line)).stdout
    assert (printed[: len(shown)] if cut else printed) == shown


def test_the_rule_in_the_readme_is_in_the_rulebook():
    file = re.search(r"`(features/\S+\.feature)`", text_of("../README.md"))[1]
    assert textwrap.indent(block("../README.md", "gherkin"), "  ") in (ROOT / file).read_text(encoding="utf-8")


def test_the_python_example_runs():
    names = {}
    exec(block("commands.md", "python"), names)
    assert names["ruling"].verdict == "allowed"


def test_every_law_is_listed():
    manual = "".join(map(text_of, PAGES))
    assert [law.id for law in LAWS if f"| `{law.id}` |" not in manual] == []


def test_the_python_names_that_are_kept_are_where_the_manual_says():
    rows = re.findall(r"(?m)^\| `(\w+\.[\w.]+)` \| (.*) \|$", text_of("commands.md").partition("### From Python")[2])
    kept = [(module, name) for module, names in rows for name in re.findall(r"\w+", names)]
    assert kept
    assert [(module, name) for module, name in kept if not hasattr(importlib.import_module(module), name)] == []


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    def resolves(link):
        file, _, anchor = link.partition("#")
        target = (DOCS / page).parent / file if file else DOCS / page
        return target.exists() and (not anchor or anchor in anchors_of(target))

    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose_of(page))
    assert [link for link in links if not resolves(link)] == []


def test_the_readme_links_to_every_page():
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name}" not in text_of("../README.md")] == []


@pytest.mark.parametrize("page", PAGES)
def test_every_path_and_module_exists(page):
    """A <placeholder> stands for any name."""
    text = re.sub(r"<\w+>", "*", text_of(page))
    paths = re.findall(r"(?<![\w/.])(?:\.ci|docs|engine|examples|features|proofs|scripts|tests|tui)/[\w/.*-]*", text)
    if page == "house-rules.md":
        paths += [f"examples/{name}" for name in re.findall(r"`([\w-]+\.toml)`", text)]
    shipped = [path.rstrip("/.") for path in paths if not any(name in path for name in MADE_BY_THE_READER)]
    assert [path for path in shipped if not any(ROOT.glob(path))] == []
    modules = re.findall(r"python -m ([a-z_]+(?:\.[a-z_]+)*)", text)
    assert [module for module in modules if not importlib.util.find_spec(module)] == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_sentence_in_a_guide_can_be_played(game):
    """Some scenario plays the same words, with any names and numbers. A fact that none uses is set here."""
    reader = Umpire([game])
    reader.hear("Anne is already playing")
    reader.hear("Marie is already playing")

    @cache
    def form_of(text):
        return reader.read(text)[0].form

    def may_help(step):
        # A sentence that names a player who is not seated may be unreadable outside its own scenario.
        with suppress(InputError):
            return form_of(step.text) in unplayed

    quoted = [" ".join(text.split()) for page in GUIDES[game.id] for text in re.findall(r"`([^`]+)`", prose_of(page))]
    unplayed = {form_of(text): text for text in quoted if " " in text and not text.startswith("sealawyer")}
    assert len(unplayed) > 20
    files = feature_paths([ROOT / "features" / game.id])
    for scenario in (scenario for file in files for scenario in load_feature(file).scenarios):
        if any(map(may_help, scenario.steps)):
            umpire = Umpire(GAMES)
            for step in scenario.steps:
                form = umpire.read(step.text)[0].form
                if not umpire.hear(step.text, checking=step.checks)[-1].turned_down and not step.checks:
                    unplayed.pop(form, None)
    assert [text for text in unplayed.values() if reader.copy().hear(text)[0].verdict is not Verdict.SET] == []
