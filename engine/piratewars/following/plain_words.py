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
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_BEFORE_A_TURN = frozenset(("new", "next", "another", "following", "the", "on", "to", "ok", *_ORDINALS))
_AROUND_ENTRANTS = frozenset(("this", "is", "the", "tournament", "tonight", "with", "between", "and", "vs", "minus"))
# Words that open a last clause which only explains, and words by which it would matter after all.
_AFTERTHOUGHTS = frozenset(("which", "as", "since", "because", "though"))
_ASIDES = (["folks"], ["everybody"], ["everyone"], ["can", "not", "load"], ["can", "not", "reload"])
_LOOT = frozenset(("chest", "barrel", "rum", "loot"))
_DEEDS = frozenset(("board", "dock", "crane", "kill", "sink", "lose", "die", "dead", "hit", "eat", "eaten", "captur"))


def has_begun(t: Any) -> bool:
    """A referee may never enter the first turn."""
    if t.world.knows(World.turn) and t.world.turn:
        return True
    return any(each.busy[Place.DECK] or each.moved[Place.DECK] for each in t.players)


def _is_a_turn(head: str) -> bool:
    words = [each.text for each in tokens_of(head) if each.number is None]
    return bool(words) and words[-1] in _TURNS and _BEFORE_A_TURN.issuperset(words[:-1])


def _turn_apart(text: str, line: Line) -> str:
    """In "T3: Anne fires" and "next turn they climb", the turn is a sentence of its own."""
    head = min((text.partition(joint)[0] for joint in (", ", ": ", ". ", " - ")), key=len)
    if head != text and _is_a_turn(head):
        return f"{head}; {text[len(head) + 2 :].strip().removeprefix('and ')}"
    words, names = text.split(), (fold(each.name) for each in line.table.players)
    openings = {"and", "he", "she", "they", "the", *names}
    for at, word in enumerate(words[2:5], 2):
        if fold(word).removesuffix("'s") in openings and _is_a_turn(head := " ".join(words[:at])):
            return f"{head}; {' '.join(words[at:]).removeprefix('and ')}"
    return text


def _with_entrants(text: str, line: Line) -> str:
    """In "Final round - Anne, Marie", the rounds by which they reached it may never have been entered."""
    t: Any = line.table
    rest = {each.text for at, each in enumerate(line.tokens) if not line.agents >> at & 1 and each.number is None}
    numbers = sum(each.number is not None for each in line.tokens)
    if has_begun(t) or line.agents.bit_count() < 2 or numbers > 1 or not rest - {"final", "round"} <= _AROUND_ENTRANTS:
        return text
    if "final" in rest:
        return "".join(f"{each} is in the final; " for each in t.players if line.naming(each.name)) + "the final begins"
    return "a round of the tournament begins" if "round" in rest else text


def _with_plurals(text: str) -> str:
    """The fitting goes by stems, and so cannot tell "her chests" from "her chest"."""
    words = text.split()
    for at in range(1, len(words)):
        if "behind" in words[max(at - 2, 0) : at]:
            continue
        if fold(words[at - 1]) in ("the", *_THEIRS) and fold(words[at]).rstrip(",.") in ("chests", "barrels"):
            words[at - 1] += " every"
    return " ".join(words)


def _is_a_forts_gun(words: list[str]) -> bool:
    fort, gun, *_ = (*(each for each in words if each not in ("the", "'s")), "", "")
    return fort in ("fort", "fortress") and gun in ("cannon", "cannons", "gun", "guns", "fires")


def _with_damage(text: str, line: Line) -> str:
    """In "hits the Clipper for 3", the 3 would pass for a price."""
    *before, last = line.tokens
    hits = any(each.stem == "hit" for each in before) and before[-1].text == "for"
    return f"{text.rstrip('.!')} hull" if hits and last.number else text


def _with_a_subject(text: str, line: Line) -> str:
    """Whoever holds Eldorado fires in "Eldorado fires on Anne", and "her men" are the last named player's."""
    words = [each.text for each in line.tokens]
    t: Any = line.table
    for model in Model:
        with suppress(Unsettled):
            opens = any(span.start == (words[0] == "the") for span in line.naming(str(model)))
            opens |= model is Model.ELDORADO and _is_a_forts_gun(words)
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


def _guards_apart(text: str) -> str:
    """In "stores 2 chests in her base with 3 guards", leaving them is a deed of its own."""
    for joint in (" with ", " under a guard of "):
        head, _, tail = text.rpartition(joint)
        if _LOOT.isdisjoint(each.stem for each in tokens_of(head)) or not (tokens := tokens_of(tail)):
            continue
        guards = "guard" in joint or any(each.stem in ("guard", "watch") for each in tokens)
        if guards and tokens[0].number and not any(each.after_comma or each.text == "and" for each in tokens):
            return f"{head}, leaves {tokens[0].number} guards"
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
    for step in (_with_entrants, _with_damage, _with_her_own_ship, _with_her_name, _with_a_subject):
        text = step(text, line)
    return _turn_apart(_afterthought_apart(_guards_apart(_with_plurals(text))), line)
