"""Two captains at a table with some house rules."""

from engine.core.rulings import Verdict
from engine.core.umpire import Umpire
from engine.games import GAMES
from tests.support.helpers import ROOT, house

SETTING = (
    "Anne is an English captain in a sloop",
    "Marie is a French captain in a flute",
    "Anne is in port at Havana",
    "Marie is in port at Nassau",
    "Anne has 30 gold",
    "Marie has 10 gold",
)


def played(rules, *sentences):
    umpire = Umpire(GAMES, house(rules))
    for sentence in (*SETTING, *sentences):
        umpire.hear(sentence)
    return umpire


def holds(umpire, *facts):
    return all(umpire.hear(fact, checking=True)[0].verdict is Verdict.HOLDS for fact in facts)


def example(name):
    return (ROOT / "examples" / f"{name}.toml").read_text(encoding="utf-8")


def sample(name):
    return (ROOT / "tests/data/house" / f"{name}.toml").read_text(encoding="utf-8")
