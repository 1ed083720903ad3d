"""What the floor adds to a line in a player's own words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from engine.core.cells import Unsettled
from engine.core.sentences import Form, Said
from engine.core.text import fold
from engine.core.wordings.fitting import line_of
from engine.core.wordings.lexicon import data_of
from engine.core.wordings.line import Line
from engine.core.wordings.scene import SCENES, Scene
from engine.core.wordings.tokens import tokens_of
from engine.piratewars.cannon import ShipCannon
from engine.piratewars.following.guns import fire_a_volley, reload_cannon
from engine.piratewars.following.unnamed import is_named, sites_of
from engine.piratewars.game import GAME, SHIP_NAMES
from engine.piratewars.pieces import Captain, Floor, Place, World
from engine.piratewars.set_up import Model, Ship

# Words by which a row of unknown words in set-up is known for the players.
_ROLL_CALL = frozenset(
    ("placement", "placing", "order", "init", "initiative", "ships", "final", "rolled", "tonight", "wars")
)
_TURNS, _THEIRS = ("t", "turn", "round"), ("her", "his", "their")
_BETWEEN_NAMES = frozenset(
    ("and", "then", "first", "second", "third", "last", "playing", "are", "for", "pirate", "wars")
)


@cache
def _other_names(ship: Ship) -> tuple[str, ...]:
    return (str(ship), *data_of(GAME, "words.toml")["things"][str(ship)].split(", "))


def _ships_by_name(t: Floor) -> Iterator[tuple[str, Sequence[Captain]]]:
    for ship in Ship:
        seats = [each for each in t.players if is_named(t, each, ship)]
        if seats:
            yield str(ship), seats
        for seat in seats:
            yield from ((f"{seat} {name}", [seat]) for name in _other_names(ship))


def _has_begun(t: Any) -> bool:
    """A referee may never enter the first turn."""
    if t.world.knows(World.turn) and t.world.turn:
        return True
    return any(each.busy[Place.DECK] or each.moved[Place.DECK] for each in t.players)


def _roll_call(line: Line) -> list[str]:
    """The new names in "placement order Grace, Anne, Marie" or "ships: Anne RR, Grace SES"."""
    if _ROLL_CALL.isdisjoint(each.text for each in line.tokens):
        return []
    seated = {fold(each.name) for each in line.table.players}
    ships = {at for ship in Ship for span in line.naming(str(ship)) for at in range(span.start, span.end)}
    words = [
        each
        for at, each in enumerate(line.tokens)
        if at not in ships and each.number is None and each.text not in _BETWEEN_NAMES
    ]
    row: list[str] = []
    for each in reversed(words):
        if each.text not in seated and (line.knows(each) or not each.text.isalpha() or len(each.text) < 3):
            break
        row.insert(0, each.text)
    return [name.title() for name in dict.fromkeys(row) if name not in seated] if row[1:] else []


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
    for model in Model:
        with suppress(Unsettled):
            opens = any(span.start == (words[0] == "the") for span in line.naming(str(model)))
            if opens and _has_begun(line.table) and len(sites := sites_of(line.table, model)) == 1:
                return f"{sites[0][0]}'s {text}"
    theirs = not {*_THEIRS, "them"}.isdisjoint(words[:4]) and line.lexicon.pronouns.isdisjoint(words[:2])
    return f"she {text}" if theirs and not line.agents & 0b1111 else text


class _Floor(Scene):
    def in_plain_words(self, table: Any, text: str, forms: Sequence[Form]) -> tuple[tuple[str, ...], str]:
        line = line_of(text, forms, table)
        seatings = () if _has_begun(table) else [self.seating(table, name) for name in _roll_call(line)]
        return (), "; ".join((*seatings, _turn_apart(_with_plurals(_with_a_subject(text, line)))))

    def seating(self, table: Any, name: str) -> str:
        return "" if _has_begun(table) else f"{name} joins the game"

    def at_hand(self, table: Any, values: Sequence[Any]) -> Sequence[Any]:
        """In play, the name of a ship on the floor means that ship, and never another from the same sheet."""
        if not any(isinstance(each, Ship) for each in values) or not _has_begun(table):
            return values
        return [each for each in values if not any(is_named(table, seat, each) for seat in table.players)]

    def all_of(self, table: Any, said: Said) -> int | None:
        """As in "fires all her cannon"."""
        move, captain = said.sentence.function, said.arguments.get("captain")
        if captain and move in (fire_a_volley, reload_cannon) and "place" not in said.arguments:
            with suppress(Unsettled):
                empty, cannon = int(ShipCannon(captain).empty), int(captain.cannon[Place.DECK])
                return (empty if move is reload_cannon else cannon - empty) or cannon
        return None


SHIP_NAMES.append(_ships_by_name)
SCENES[GAME] = _Floor()
