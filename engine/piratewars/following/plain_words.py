"""Putting a line so that the wordings can fit it: its turn, its subject and its afterthought."""

from contextlib import suppress
from typing import Any

from engine.core.cells import Unsettled
from engine.core.text import fold
from engine.core.wordings.line import Line
from engine.core.wordings.tokens import tokens_of
from engine.piratewars.following.unnamed import foes_of, is_named, sites_of
from engine.piratewars.game import GAME
from engine.piratewars.pieces import Place, World
from engine.piratewars.set_up import Model, Ship

_TURNS, _THEIRS = ("t", "turn", "round"), ("her", "his", "their")
# Words that open a last clause which only explains, and words by which it would matter after all.
_AFTERTHOUGHTS = frozenset(("which", "as", "since", "because", "though"))
_ASIDES = (["folks"], ["everybody"], ["everyone"], ["can", "not", "load"], ["can", "not", "reload"])
_DEEDS = frozenset(("board", "dock", "crane", "kill", "sink", "lose", "die", "dead", "hit", "eat", "eaten", "captur"))


def has_begun(t: Any) -> bool:
    """A referee may never enter the first turn."""
    if t.world.knows(World.turn) and t.world.turn:
        return True
    return any(each.busy[Place.DECK] or each.moved[Place.DECK] for each in t.players)


def _turn_apart(text: str) -> str:
    """In "T3: Anne fires", the turn is a sentence of its own."""
    head = min((text.partition(joint)[0] for joint in (", ", ": ", ". ", " - ")), key=len)
    words = [each.text for each in tokens_of(head) if each.number is None]
    if head == text or not (words and words[-1] in _TURNS and set(words[:-1]) <= {"new", "next"}):
        return text
    return f"{head}; {text[len(head) + 2 :].strip().removeprefix('and ')}"


def _with_plurals(text: str) -> str:
    """The fitting goes by stems, and so cannot tell "her chests" from "her chest"."""
    words = text.split()
    for at in range(1, len(words)):
        if fold(words[at - 1]) in ("the", *_THEIRS) and fold(words[at]).rstrip(",.") in ("chests", "barrels"):
            words[at - 1] += " every"
    return " ".join(words)


def _with_a_subject(text: str, line: Line) -> str:
    """Whoever holds Eldorado fires in "Eldorado fires on Anne", and "her men" are the last named player's."""
    words = [each.text for each in line.tokens]
    t: Any = line.table
    for model in Model:
        with suppress(Unsettled):
            opens = any(span.start == (words[0] == "the") for span in line.naming(str(model)))
            if opens and "falls" not in words and has_begun(line.table) and len(sites := sites_of(t, model)) == 1:
                return f"{sites[0][0]}'s {text}"
    theirs = not {*_THEIRS, "them"}.isdisjoint(words[:4]) and line.lexicon.pronouns.isdisjoint(words[:2])
    return f"she {text}" if theirs and not line.agents else text


def _with_her_name(text: str, line: Line) -> str:
    """In "she fires at Marie", Marie must not pass for the one who fires. With several foes, it is only offered."""
    t: Any = line.table
    named = list(dict.fromkeys(each for span in line.fillings(GAME.parameters["rival"]) for each in span.values))
    if len(named) != 1 or line.tokens[0].text not in ("she", "he"):
        return text
    with suppress(Unsettled):
        if len(foes := foes_of(t, named[0])) == 1:
            return f"{foes[0]} {text.partition(' ')[2]}"
    return f"maybe {text}"


def _with_her_own_ship(text: str, line: Line) -> str:
    """In "Grace hauls it aboard the Barracuda", the ship may be Grace's, and no sentence names a player twice."""
    t = line.table
    for ship in Ship if has_begun(t) else ():
        seats = [each for each in t.players if is_named(t, each, ship)]
        spans = [span for span in line.naming(str(ship)) if span.start > 2]
        if spans and len(seats) == 1 and any(span.start == 0 for span in line.naming(seats[0].name)):
            return text.replace(line.as_typed(max(spans, key=lambda span: span.end - span.start)), "ship")
    return text


def _afterthought_apart(text: str) -> str:
    """In "..., which fills the boat" and "..., they can't load it yet", the last clause is the entry's remark."""
    head, _, tail = text.rstrip(".").rpartition(", ")
    tokens = [each for each in tokens_of(tail) if each.text not in ("he", "she", "they", "so", "but")]
    explains = bool(head and tokens) and tokens[0].text in _AFTERTHOUGHTS
    explains |= bool(head) and [each.text for each in tokens[:3]] in _ASIDES
    matters = any(each.number is not None or each.stem in _DEEDS for each in tokens)
    return f'{head} "{tail}"' if explains and not matters and '"' not in text and not text.endswith("?") else text


def plainly(text: str, line: Line) -> str:
    if not line.tokens:
        return text
    # Only a bare "Anne wins" is about the whole game.
    if line.agents == 1 and [each.stem for each in line.tokens[1:]] == ["win"]:
        return f"{text.rstrip('.!')} the game"
    for step in (_with_her_own_ship, _with_her_name, _with_a_subject):
        text = step(text, line)
    return _turn_apart(_afterthought_apart(_with_plurals(text)))
