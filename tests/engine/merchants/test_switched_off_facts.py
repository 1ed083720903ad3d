"""A fact cannot bring in what the game is played without."""

import pytest

from engine.core.errors import InputError
from engine.core.umpire import Umpire
from engine.games import GAMES


def plain_game():
    umpire = Umpire(GAMES)
    umpire.hear("a game of Merchants & Marauders without Seas of Glory")
    umpire.hear("Anne is an English captain in a sloop")
    return umpire


@pytest.mark.parametrize(
    ("fact", "part"),
    [
        ("the French navy is fitted with a cannon port", "NPC upgrades"),
        ("the French navy has a hidden mod", "NPC upgrades"),
        ("Anne has 2 plain favors", "favors module"),
        ("Anne has a happy crew", "loyalty"),
        ("the wind points north", "weather"),
        ("the storm token is in Havana", "weather"),
        ("Anne holds 2 Slaves cards", "(?i)slave"),
        ("Anne has 1 French favor", "Favors 2.0"),
        ("Anne is a traitor", "Piracy 2.0"),
    ],
)
def test_a_fact_about_a_missing_part_is_rejected(fact, part):
    umpire = plain_game()
    with pytest.raises(InputError, match=part) as error:
        umpire.hear(fact)
    assert "is played without" in error.value.message
    assert umpire.hear(fact, checking=True)[0].verdict == "fails"


@pytest.mark.parametrize(
    "fact",
    [
        "the French navy has no hidden mod",
        "Anne has 0 plain favors",
        "Anne holds 0 Slaves cards",
        "Anne is fitted with a cannon port",
    ],
)
def test_a_fact_that_needs_no_missing_part_is_set(fact):
    assert plain_game().hear(fact)[0].verdict == "set"
