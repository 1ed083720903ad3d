"""The whole rulebook under pytest-bdd, through the same sentences as `sealawyer run`."""

import pytest
from pytest_bdd import given, parsers, scenarios, then, when

from engine.core.rulebook.scenarios import StrictPlay
from engine.core.rulebook.wording import ROOT
from engine.core.scenario import ScenarioStep
from engine.games import GAMES

ANY = parsers.re(r"(?P<sentence>.+)")

scenarios(str(ROOT), "../data/smaller-games.feature")


@pytest.fixture(autouse=True)
def strict_play():
    return StrictPlay(GAMES)


@given(ANY)
@when(ANY)
def say(strict_play, sentence):
    strict_play.step(ScenarioStep(sentence, checks=False))


@then(ANY)
def check(strict_play, sentence):
    strict_play.step(ScenarioStep(sentence, checks=True))
