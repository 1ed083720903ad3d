"""What acts when an event happens, however deep inside a move. This is rule code: the prover reads it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.core.clauses import Clause
from engine.core.house.conditions import Cast, Conditions, Held, Term
from engine.core.house.outcomes import Outcome
from engine.core.house.rules import Plans, Premise
from engine.core.house_rules import NamedEvent
from engine.core.markers import settled
from engine.core.parameters import Parameter
from engine.core.pieces import Piece
from engine.core.sentences import Form, Sentence
from engine.core.table import Table


class EventSentence(Sentence):
    """An event as a rule says it. Its arguments are the hook's roles."""

    event: NamedEvent

    @cached_property
    def argument_names(self) -> tuple[str, ...]:
        return tuple(self.parameters[role].fills if role in self.parameters else role for role in self.event.hook.roles)

    @cached_property
    def by_name(self) -> tuple[bool, ...]:
        """For each role, whether its blank takes a piece's name in place of the piece."""
        blanks = (self.parameters.get(role) for role in self.event.hook.roles)
        kinds = self.event.hook.roles.values()
        pieces = (isinstance(kind, type) and issubclass(kind, Piece) for kind in kinds)
        return tuple(piece and not (blank and blank.takes_pieces) for piece, blank in zip(pieces, blanks, strict=True))

    @property
    def spellings(self) -> list[str]:
        """Ready to paste, so no two blanks have one name."""
        return list(map(_with_distinct_names, self.forms))

    @property
    def help(self) -> str:
        return self.event.help


def _with_distinct_names(form: Form) -> str:
    words = form.spell({})
    for blank in form.blanks:
        if " " in blank.label or sum(other.label == blank.label for other in form.blanks) > 1:
            words = words.replace(blank.label, f"<{blank.name}>", 1)
    return words


@settled
def _called(piece: Piece) -> object:
    return piece.called


@dataclass(frozen=True, eq=False)
class When:
    """A rule on an event. With an `amount`, it acts in place of a gain, and that much of the gain is left."""

    clause: Clause
    move: EventSentence
    premise: Premise
    afterwards: Conditions
    outcome: Outcome
    amount: Term | None = None

    def hear(self, t: Table[Any], *values: Any) -> None:
        self.after(t, self.before(t, values))

    def changed(self, t: Table[Any], values: Cast) -> Any:
        count = values[1]
        for applies, cast in () if self.amount is None else self._plans(t, values):
            if self.amount is not None and applies and self.outcome.allowed(t, cast, self.clause):
                skulls = self._act(t, cast)
                count = max(0, self.amount.value(t, (*cast, skulls))) if skulls > 0 else count
                if count != values[1]:
                    t.remind(f"By a house rule, {values[0]} gets {count} in place of {values[1]}.")
        return count

    def before(self, t: Table[Any], values: Cast) -> Plans:
        return self._plans(t, values) if self.amount is None else ()

    def after(self, t: Table[Any], plans: Plans) -> None:
        for applies, cast in plans:
            if applies and self.afterwards.holds(t, cast) and self.outcome.allowed(t, cast, self.clause):
                self._act(t, cast)

    def _plans(self, t: Table[Any], values: Cast) -> Plans:
        if not t.setup.watching[self.clause]:
            return ()
        named = zip(values, _by_name(self.move), strict=True)
        return self.premise.plans(t, tuple(_called(value) if by_name else value for value, by_name in named))

    def _act(self, t: Table[Any], cast: Cast) -> int:
        t.cite(self.clause)
        t.setup.watching[self.clause] = False
        skulls = self.outcome.bring_about(t, cast)
        t.setup.watching[self.clause] = True
        return skulls


@settled
def _by_name(event: EventSentence) -> tuple[bool, ...]:
    return event.by_name


@dataclass(frozen=True, eq=False)
class Lapse:
    """Clears a counter when its time is up. If it is `personal`, that is for the player whom the event is about."""

    cell: Held
    holders: Parameter | None
    personal: bool

    def hear(self, t: Table[Any], *values: Any) -> None:
        for holder in (values[0],) if self.personal else _choices(t, self.holders):
            self.cell.put(t, (holder,), 0)


@settled
def _choices(t: Table[Any], blank: Parameter | None) -> tuple[Any, ...]:
    return tuple(blank.choices(t)) if blank else (None,)
