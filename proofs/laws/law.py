"""A law: a short predicate on a position or on a step, with its claim in plain words."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.core.cells import Unsettled
from engine.core.clauses import Clause
from engine.core.game import Game
from engine.core.pieces import Attribute
from engine.core.sentences import Said

Predicate = Callable[..., bool]
Move = Callable[..., None]


@dataclass(frozen=True)
class Step:
    """The move that was played. Its arguments are pieces of the table after it.

    It came `by_itself` if it is one of the steps that follow a move, and no die was thrown for it.
    """

    move: Move
    arguments: Mapping[str, Any]
    by_itself: Any = False


@dataclass(frozen=True, eq=False)
class Law:
    """`predicate` takes a table, or if `on_steps` the tables before and after a step and the step.

    `helpers` are facts about every position that the proof needs, and that are proved with it. `about` are the
    clauses that it speaks of. `tries` and `opening` guide the search for a game, and no proof depends on them.
    One that is `false` is a tempting claim, kept to be refuted. `words` stand in for the predicate's docstring.
    One that is `broken_by_a_crash` is refuted only by a game in which the engine raises an error.
    """

    book: LawBook
    id: str
    predicate: Predicate
    helpers: tuple[Predicate, ...] = ()
    on_steps: bool = False
    about: tuple[Clause, ...] = ()
    tries: tuple[Move, ...] = ()
    opening: tuple[str, ...] = ()
    false: bool = False
    words: str = ""
    broken_by_a_crash: bool = False

    @property
    def game(self) -> Game:
        return self.book.game

    @property
    def says(self) -> str:
        return self.words or claim(self.predicate)

    @property
    def on_crashes(self) -> bool:
        return self.predicate is no_crash

    @property
    def invariants(self) -> tuple[Predicate, ...]:
        """What the proof shows of every position."""
        return self.helpers if self.on_steps else (self.predicate, *self.helpers)

    def leaning_on(self, laws: Sequence[Law]) -> Law:
        """The same law, to be proved together with these."""
        helpers = (*self.helpers, *(predicate for law in laws for predicate in law.invariants))
        return replace(self, helpers=tuple(dict.fromkeys(helpers)))

    def broken(self, *position: Any) -> bool:
        """A law that turns on an unknown fact is not known to be broken."""
        try:
            return not self.predicate(*position)
        except Unsettled:
            return False


def no_crash(before: Any, t: Any, step: Step) -> bool:
    """No move, effect or step raises anything but a refusal or a question."""
    # A step that came to its end has kept it. The prover and the replay watch for one that does not.
    return True


def claim(predicate: Predicate) -> str:
    return " ".join((inspect.getdoc(predicate) or predicate.__name__).split())


class LawBook:
    def __init__(
        self,
        game: Game,
        staples: tuple[Move, ...],
        drawn: tuple[Attribute, ...] = (),
        quiet: Collection[Attribute] = (),
        dealt: Mapping[Attribute, type] = {},
        in_turns: Callable[[Any], bool] = lambda table: False,
        setting_up: tuple[Move, ...] = (),
        alive: str = "",
    ) -> None:
        """`staples` are the few moves and effects that a search tries first. No proof depends on them.

        `drawn` are cells that set-up gives by a fact, such as where a token lies. A game may start with any of them.
        `quiet` are the cells of long procedures. A search first tries games that leave them alone.
        `dealt` are cells that only a card or the referee fills in, at any time, each with the kind of piece.
        `in_turns` says whether the order of turns binds at a table. Until it does, real players are `setting_up`.
        `alive` is the fact that a player, `{}`, has a captain. Without one, the ship and its place could be anything.
        """
        self.game = game
        self.staples = staples
        self.drawn = drawn
        self.quiet = frozenset(quiet)
        self.in_turns = in_turns
        self.setting_up = setting_up
        self.alive = alive
        self._dealt = dealt
        self.laws: list[Law] = []
        self.claims: list[Law] = []
        self.lemmas: list[Law] = []
        self._helpers: dict[Predicate, tuple[Predicate, ...]] = {}

    def law(
        self,
        *helpers: Predicate,
        on_steps: bool = False,
        about: Sequence[Clause] = (),
        tries: Sequence[Move] = (),
        opening: str = "",
        broken_by_a_crash: bool = False,
    ) -> Callable[[Predicate], Predicate]:
        """The function's name is the law's id, and its docstring is the claim. A helper may be an earlier law.

        Should the proof fail, the search for a game begins with the moves in `tries`, after the `opening`: sentences,
        one a line, that are replayed on the engine. They may start with "a game of ...".
        """

        def register(predicate: Predicate) -> Predicate:
            self._lean(predicate, helpers)
            law = self._entry(predicate, on_steps, about, tries, opening, false=False)
            self.laws.append(replace(law, broken_by_a_crash=broken_by_a_crash or law.on_crashes))
            return predicate

        return register

    def lemma(self, *helpers: Predicate) -> Callable[[Predicate], Predicate]:
        """A plain fact about every position. It is proved with a law that it helps, or when `can` needs it."""

        def register(predicate: Predicate) -> Predicate:
            self._lean(predicate, helpers)
            self.lemmas.append(self._entry(predicate, False, (), (), "", false=False))
            return predicate

        return register

    def _lean(self, predicate: Predicate, helpers: Sequence[Predicate]) -> None:
        self._helpers[predicate] = tuple(dict.fromkeys(p for each in helpers for p in self.with_helpers(each)))

    def claim(
        self, *, on_steps: bool = False, about: Sequence[Clause] = (), tries: Sequence[Move] = (), opening: str = ""
    ) -> Callable[[Predicate], Predicate]:
        """Something that sounds like a law and is false. It is written as a law is, and `prove` refutes it."""

        def register(predicate: Predicate) -> Predicate:
            self.claims.append(self._entry(predicate, on_steps, about, tries, opening, false=True))
            return predicate

        return register

    def is_dealt(self, fact: Said) -> bool:
        subject = next(iter(fact.arguments[blank.fills] for blank in fact.form.blanks), None)
        about = fact.sentence.about
        return bool(about) and all(each in self._dealt and isinstance(subject, self._dealt[each]) for each in about)

    def gives(self, fact: Said, at_set_up: bool) -> bool:
        """Whether set-up or a card may give the fact, so that stating it is no override."""
        about = fact.sentence.about
        return self.is_dealt(fact) or (at_set_up and bool(about) and set(about) <= set(self.drawn))

    def with_helpers(self, predicate: Predicate) -> tuple[Predicate, ...]:
        return (predicate, *self._helpers.get(predicate, ()))

    def _entry(
        self,
        predicate: Predicate,
        on_steps: bool,
        about: Sequence[Clause],
        tries: Sequence[Move],
        opening: str,
        false: bool,
    ) -> Law:
        id = f"{self.game.id}.{predicate.__name__.replace('_', '-')}"
        if any(id == other.id for other in (*self.laws, *self.claims, *self.lemmas)):
            raise ValueError(f"there is already a law or a claim called {id}")
        lines = tuple(filter(None, map(str.strip, opening.splitlines())))
        helpers = self.with_helpers(predicate)[1:]
        return Law(self, id, predicate, helpers, on_steps, tuple(about), tuple(tries), lines, false)
