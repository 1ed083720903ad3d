"""The rules lawyer's commands: `ask`, `rules`, `disputes` and `book`."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from engine.core.analysis.dispute_examples import situations
from engine.core.analysis.what_if import would_differ
from engine.core.house_rules import NO_HOUSE
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants import GAME
from proofs.laws.catalog import LAWS
from tui.views.book.page import Edition, page
from tui.views.clauses import find_clauses

IN_HAVANA = ("Anne is an English captain in a sloop", "Anne is in port at Havana")
APART = (*IN_HAVANA, "Marie is a French captain in a flute", "Marie is in port at Nassau")


@pytest.mark.parametrize(
    ("sentences", "way"),
    [
        ((*IN_HAVANA, "Anne buys 1 French favor"), "If Havana is French: allowed."),
        ((*IN_HAVANA, "Anne has 3 gold", "Anne invests"), "If Anne has 10 gold: allowed."),
        ((*IN_HAVANA, "Anne buys 6 Spanish favors"), "If instead Anne buys 5 Spanish favors: allowed."),
        (("a game of M&M", *IN_HAVANA, "Anne invests"), "With Investment: allowed."),
        (
            (*IN_HAVANA, "Anne has 5 Spanish favors", "Anne buys 1 Spanish favor"),
            "With merchants.favors.cap switched off by a house rule: allowed.",
        ),
        (
            (*APART, "Anne attacks Marie"),
            "If Anne is at sea off Havana, Marie is at sea off Havana and Anne has found Marie: allowed.",
        ),
        (("Anne is in port at Havana", "Anne invests"), "If Anne has 10 gold or more: allowed."),
    ],
)
def test_ask_says_what_would_have_to_differ(sealawyer, sentences, way):
    assert way in sealawyer("ask", *sentences, "--json").json["would_differ"]


def test_asking_what_would_differ_changes_nothing(umpire):
    refusal, before = umpire.hear("Anne attacks Marie")[-1], dict(umpire.table.cells.values)
    assert would_differ(umpire)
    assert (umpire.last, umpire.table.cells.values) == (refusal, before)


def test_ask_gives_the_numbers_and_the_fact_that_it_needs(sealawyer):
    answer = sealawyer("ask", "Anne is in port at Havana", "Anne invests", "--json").json
    assert (answer["numbers"]["merchants.investment.invest"], answer["needs"]) == (10, ["Anne has … gold"])


@pytest.mark.parametrize(
    ("words", "clause"),
    [
        ("how many favours can I hold", "favors.cap"),
        ("max bounties", "base.bounty-cap"),
        ("give up to the navy", "surrender.navy-bounty-bar"),
        ("can a pirate surrender", "surrender.npc-no-pirates"),
        ("bury money", "base.port-stash"),
        ("hire crew", "base.port-recruit"),
        ("fix my boat", "base.port-repair"),
        ("what happens when I die", "base.death-return"),
        ("invetsment glory", "investment.glory"),
        ("hurricane", "base.event-storm"),
    ],
)
def test_a_search_in_players_words_has_the_clause_near_the_top(words, clause):
    assert f"merchants.{clause}" in [each.id for each in find_clauses(words.split(), NO_HOUSE, [GAME])[:5]]


@pytest.mark.parametrize("words", ["zzzz", "the", "?!"])
def test_a_search_may_find_nothing(sealawyer, words):
    assert sealawyer("rules", words, "--json").json == []


def test_one_clause_is_shown_with_its_disputes_and_the_steps_of_its_scenarios(sealawyer):
    shown = sealawyer("rules", "merchants.favors.war-defeat").stdout
    assert "Disputed, as merchants.favors.war-stacking" in shown
    assert "    Then Anne has 2 Spanish favors\n" in shown


@pytest.mark.slow
@pytest.mark.parametrize("dispute", [d for game in GAMES for d in game.disputes], ids=lambda dispute: dispute.id)
def test_every_reading_has_a_situation_that_tells_it_from_the_default(dispute):
    outcomes = [situation.outcomes for situation in situations(dispute, GAMES, NO_HOUSE)]
    told_apart = {reading for each in outcomes for reading in each if each[reading] != each[dispute.default]}
    assert told_apart == set(dispute.readings) - {dispute.default}


def test_a_situation_can_be_played_and_comes_out_as_it_says(sealawyer):
    dispute = sealawyer("disputes", "wanted", "enemy", "favors", "war", "--json").json[0]
    assert (dispute["id"], dispute["readings"]) == ("merchants.favors.war-stacking", ["two", "one"])
    (situation,) = dispute["situations"]
    assert situation["outcomes"] == {"two": "Anne has 2 Spanish favors.", "one": "Anne has 1 Spanish favor."}
    umpire = Umpire(GAMES)
    assert "Anne has 2 Spanish favors" in [umpire.hear(each)[-1] for each in situation["sentences"]][-1].outcome


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags = []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))


def marks(text, clause):
    article = re.search(rf'<article id="{clause}".*?</article>', text, re.S)[0]
    return re.findall(r'class="mark (\w+)"', article)


def test_the_book_has_the_chosen_variants_under_the_house_rules_and_needs_nothing_else(sealawyer, tmp_path):
    rules = 'name = "<img src=x> \u2620"\noff = ["merchants.favors.buy-last"]\n[numbers]\n"merchants.favors.cap" = 7'
    (tmp_path / "h.toml").write_text(rules, encoding="utf-8")
    text = sealawyer("book", "a game of M&M with Favors 2.0", "--house", "h.toml").stdout
    tags = Page(text).tags
    clauses = sorted(attributes["id"] for tag, attributes in tags if tag == "article")
    assert [id for id in clauses if id.startswith("merchants.")] == sorted(
        id for id in GAME.clauses if id.split(".")[1] in ("base", "favors")
    )
    assert text.isascii()
    assert "at most 7 favors" in text
    assert not [each for _, each in tags if "src" in each or not each.get("href", "#").startswith("#")]
    assert "changed" in marks(text, "merchants.favors.cap")
    assert "tested" not in marks(text, "merchants.favors.cap")
    assert marks(text, "merchants.favors.buy-last") == ["off"]
    assert marks(text, "merchants.base.bounty-cap")[-2:] == ["tested", "unconfirmed"]


@pytest.fixture
def one_law(monkeypatch):
    law = next(law for law in LAWS if law.id == "merchants.favor-cap")
    monkeypatch.setattr("tui.views.clauses.LAWS", [replace(law, about=(GAME.clauses["merchants.favors.cap"],))])


@pytest.mark.usefixtures("one_law")
@pytest.mark.parametrize(
    ("verdict", "proved"), [("proved", True), ("refuted", False), ("unknown", False), (None, False)]
)
def test_a_clause_is_marked_proved_only_by_a_proof_of_its_law(verdict, proved):
    variants = [GAME.clauses["merchants.favors.cap"].variant]
    text = page(Edition(GAME, variants, NO_HOUSE, set(), {"merchants.favor-cap": verdict} if verdict else {}))
    assert ("proved" in marks(text, "merchants.favors.cap")) is proved
    assert f"Law merchants.favor-cap</b> ({verdict or 'not checked for this page'})" in text


@pytest.mark.usefixtures("one_law")
def test_a_law_finds_its_clauses(sealawyer):
    clauses = sealawyer("rules", "merchants.favor-cap", "--json").json
    assert "merchants.favors.cap" in [each["id"] for each in clauses if "merchants.favor-cap" in each["laws"]]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (("book", "--out", "."), "exists already"),
        (("book", "M&M with Surender"), 'Did you mean "Surrender"?'),
        (("book", "M&M with Free Trade"), "needs Simultaneous Turns"),
        (("disputes", "merchants.favors.war-stackin"), 'Did you mean "merchants.favors.war-stacking"?'),
        (("audit", "favros"), 'Did you mean "merchants.favors"?'),
    ],
)
def test_bad_input_gets_a_hint(sealawyer, arguments, told):
    ran = sealawyer(*arguments)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert told in ran.stderr
