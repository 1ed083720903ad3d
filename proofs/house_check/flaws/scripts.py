"""A game that was found, as its lines: played again, cut down, and written as a feature file."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from engine.core.cells import UNKNOWN
from engine.core.errors import InputError
from engine.core.house_rules import House
from engine.core.rulebook.transcript import feature_text, steps_of
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Kind, Said
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.bots.guide import guide_to
from proofs.bots.playout import Position, Trail
from proofs.bots.recorded import plays_of
from proofs.laws import book_of

# Each move with the facts that it needs before it, and its rolls after.
Script = tuple[tuple[str, ...], ...]

_CUTS = (8, 4, 3, 2, 1)
_MOST_REPLAYS = 150


@dataclass(frozen=True)
class Replay:
    """`stated` are the facts that overrode the table, and `effects` what a card or the referee had to give."""

    umpire: Umpire
    rulings: list[Ruling]
    stated: list[str]
    effects: list[str]
    in_turns: bool

    @property
    def position(self) -> Position:
        trail = None
        for text in (text for ruling in self.rulings for keyword, text in steps_of(ruling, False) if keyword != "Then"):
            trail = Trail(trail, trail.length + 1 if trail else 1, text)
        return Position(dict(self.umpire.table.cells.values), trail)

    @property
    def is_real(self) -> bool:
        return self.in_turns and not self.stated


@dataclass(frozen=True)
class ShownGame:
    """`feature` passes `run` under the house rules. `stated` and `effects` are as for a `Replay`."""

    feature: str
    lines: tuple[str, ...]
    stated: tuple[str, ...]
    effects: tuple[str, ...]


def script_of(trail: Trail | None) -> Script:
    if trail is None:
        return ()
    return ((trail.lines()[0].text,), *((*play.facts, play.sentence, *play.rolls) for play in plays_of(trail)))


def replay(script: Script, house: House, lenient: bool = False) -> Replay | None:
    """None if a line is not allowed. A `lenient` replay passes over such a line."""
    umpire, rulings = Umpire(GAMES, house), list[Ruling]()
    stated, effects, early = list[str](), list[str](), list[str]()
    for text in (text for line in script for text in line):
        try:
            said = umpire.read(text)[0]
            kind, table = said.sentence.kind, umpire.table
            out_of_turn = kind in (Kind.MOVE, Kind.EFFECT) and not guide_to(table.game).admits(table, said.sentence)
            at_set_up = not table.players
            heard = umpire.hear(text)
        except InputError:
            if lenient:
                continue
            return None
        if heard[-1].turned_down:
            if lenient:
                continue
            return None
        rulings += heard
        early += [text] * out_of_turn
        effects += [text] * (kind is Kind.EFFECT)
        stated += [text] * (kind is Kind.FACT and _overrides(umpire, said, heard[0], at_set_up))
    return None if umpire.waiting and not lenient else Replay(umpire, rulings, stated, effects, not early)


def _overrides(umpire: Umpire, fact: Said, ruling: Ruling, at_set_up: bool) -> bool:
    """A fact that was unknown, or that a card or the set-up gives, is part of a real game."""
    known = any(old != UNKNOWN for old, _ in ruling.changes.values())
    return known and not book_of(umpire.table.game).gives(fact, at_set_up=at_set_up)


def shortened(script: Script, house: House, shows: Callable[[Replay], bool]) -> Script:
    """Without the lines that it does not need. A game that is in turns stays so."""
    whole, replays = replay(script, house), 0
    for size in _CUTS if whole else ():
        at = len(script) - size
        while at > 0 and replays < _MOST_REPLAYS:
            shorter = (*script[:at], *script[at + size :])
            played, replays = replay(shorter, house), replays + 1
            assert whole
            no_worse = played and played.in_turns >= whole.in_turns and len(played.stated) <= len(whole.stated)
            if played and no_worse and shows(played):
                script = shorter
            at = min(at - 1, len(script) - size)
    return script


def shown(title: str, played: Replay, checked: int, ending: Iterable[tuple[str, str]] = ()) -> ShownGame:
    """The outcomes of the last so many rulings are `checked`."""
    rulings = [each for each in played.rulings if each.verdict is not Verdict.DEPENDS]
    lines = [line for n, each in enumerate(rulings) for line in steps_of(each, n >= len(rulings) - checked)]
    lines += ending
    said = tuple(text for keyword, text in lines if keyword != "Then")
    return ShownGame(feature_text(title, [(title, lines)]), said, tuple(played.stated), tuple(played.effects))


def own_clauses(rulings: Sequence[Ruling], house: House) -> tuple[str, ...]:
    return tuple(dict.fromkeys(id for ruling in rulings for id in ruling.clauses if id in house.clauses))
