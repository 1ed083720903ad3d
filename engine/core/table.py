"""The table as rule code sees it: its pieces, and the means to cite, refuse and ask."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self

from engine.core import abilities
from engine.core.abilities import Ability
from engine.core.cells import Cells, Changes
from engine.core.clauses import MAIN, Clause, Dispute, Module, Variant
from engine.core.dice import (
    HIGHEST_PIP,
    SKULL,
    SKULL_DIE,
    Reroll,
    Roll,
    Tally,
    call_for,
    faces_of,
    read_off,
    skulls_for,
    with_kept,
)
from engine.core.errors import InputError
from engine.core.house_rules import TABLE, Counter, House, Proviso
from engine.core.markers import narration, settled
from engine.core.pieces import Attribute, Cell, Flag, Number, P, Piece, Player, Row, Text
from engine.core.questions import Asking, Question

if TYPE_CHECKING:
    from engine.core.game import Game
    from engine.core.sentences import Sentence

SWITCHED_OFF = "A house rule has switched this off."


# Supplies what was never entered. It is given a `CatchUp`, once the refused move has been rolled back.
Remedy = Callable[[Any], None]


class Refusal(Exception):
    """The move is not played. If `silent`, that is because the texts do not say what it would do.

    One with a `remedy` is only bookkeeping, and catching up gets past it.
    """

    def __init__(self, clause: Clause, reason: str, silent: bool = False, remedy: Remedy | None = None) -> None:
        self.clause = clause
        self.reason = reason
        self.silent = silent
        self.remedy = remedy


class Payment(NamedTuple):
    """An `amount` of None is all that the giver has, which nobody has counted."""

    giver: object
    taker: object
    amount: int | None


@dataclass
class Hearing:
    """One attempt at one move: what the referee supplied, and what the rules said on the way."""

    rolls: list[Roll] = field(default_factory=list)
    anyway: bool = False
    readings: dict[Dispute, str] = field(default_factory=dict)
    cited: list[Clause] = field(default_factory=list)
    waived: list[Clause] = field(default_factory=list)
    reminders: list[str] = field(default_factory=list)
    last_rolls: dict[str, Roll] = field(default_factory=dict)
    reasons: list[str] = field(default_factory=list)
    thrown: list[tuple[int, ...]] = field(default_factory=list)
    payments: list[Payment] = field(default_factory=list)
    # Each price that was paid to the bank.
    prices: list[int] = field(default_factory=list)
    # What was added to each number that stays unknown.
    shifts: dict[str, int] = field(default_factory=dict)
    # The skulls that pass the next roll, or 0 if more than that turns on it.
    pass_mark: int = 0
    catching_up: bool = False
    # That of the refusal that stopped the move.
    remedy: Remedy | None = None
    # Who makes the move, the abilities that had a say, and those that any roll was made with.
    mover: Piece | None = None
    abilities: list[Ability] = field(default_factory=list)
    rolled_with: list[Ability] = field(default_factory=list)
    # The rollers and kinds of roll whose extra dice rule code has counted in already.
    counted: set[tuple[str, str]] = field(default_factory=set)


class Setup(Piece):
    game = Text()
    variants = Row[Variant, bool](lambda table: table.game.switches, Flag(kept=True))
    readings = Row[Dispute, str](lambda table: table.game.disputes, Text())
    # The prompt does not catch up unless it is told to.
    every_step = Flag(kept=True)
    # The names of the cells that are in doubt, with spaces between. See `engine.core.doubt`.
    doubts = Text()
    # The words that the table has taught the prompt. See `engine.core.wordings.lessons`.
    lessons = Text()
    # See `engine.core.abilities`.
    abilities = Text()
    # The house rules that make an exception of the move being played. Between moves there are none.
    excepting = Row[Clause, bool](lambda table: [proviso.clause for proviso in table.house.exceptions], Flag())
    # The house rules that wait for an event: during a move, and not while their own effects are being played.
    watching = Row[Clause, bool](lambda table: table.house.watching, Flag())
    house_counters = Row[Counter, int](lambda table: table.house.counters.get(TABLE, ()), Number(kept=True))


class Table(Generic[P]):
    """Each game subclasses this with its own pieces."""

    player_kind: ClassVar[type[Player]]
    seat_count: ClassVar[int]
    # Whether a 5 or a 6 is read as a skull.
    skull_dice: ClassVar[bool] = False
    # The clause that refuses a move which would take a number past what its fact can say.
    number_limit: ClassVar[Clause | None] = None

    def __init__(self, game: Game, house: House, cells: Cells | None = None) -> None:
        self.game: Game = game
        self.house: House = house
        self.cells = cells or Cells()
        self.hearing = Hearing()
        self.setup = Setup(self, "setup")
        seats: tuple[Any, ...] = tuple(self.player_kind(self, n + 1) for n in range(self.seat_count))
        self.seats: tuple[P, ...] = seats
        # Both go by the number of players, with which the board may grow.
        self._layouts: dict[int, dict[str, Cell]] = {}
        self._pieces: dict[int, dict[str, Piece]] = {}

    @property
    def clauses(self) -> Mapping[str, Clause]:
        """The game's, and the house's own."""
        return {**self.game.clauses, **self.house.clauses} if self.house.clauses else self.game.clauses

    @property
    def own_sentences(self) -> list[Sentence]:
        """Those that the house adds to this game."""
        return [each for each in (*self.house.moves, *self.house.facts) if each.game is self.game]

    @property
    def sentences(self) -> list[Sentence]:
        return [*self.game.sentences, *self.own_sentences]

    @property
    def facts(self) -> Mapping[Attribute, Sentence]:
        """The fact that tells of each kind of cell."""
        own = {fact.about[0]: fact for fact in self.house.facts if fact.game is self.game}
        return {**self.game.facts, **own} if own else self.game.facts

    def board(self) -> Iterator[Piece]:
        """The pieces other than the players."""
        raise NotImplementedError

    def lay_out(self) -> None:
        """Write what is printed on the board."""

    @property
    @settled
    def players(self) -> tuple[P, ...]:
        # Rules ask this all the time, so it looks at the cells directly.
        values, taken = self.cells.values, 0
        while taken < len(self.seats) and values.get(self.seats[taken].name_cell):
            taken += 1
        return self.seats[:taken]

    def layout(self) -> dict[str, Cell]:
        """Every cell by name."""
        players = self.players
        if len(players) not in self._layouts:
            pieces: tuple[Piece, ...] = (self.setup, *players, *self.board())
            self._layouts[len(players)] = {cell.name: cell for piece in pieces for cell in piece.cells()}
        return self._layouts[len(players)]

    def cell(self, name: str) -> Cell | None:
        """One cell by name, without laying out all the rest."""
        if (taken := len(self.players)) not in self._pieces:
            pieces: tuple[Piece, ...] = (self.setup, *self.seats, *self.board())
            self._pieces[taken] = {piece.id: piece for piece in pieces}
        for id in accumulate(name.split(".")[:-1], "{}.{}".format):
            if piece := self._pieces[taken].get(id):
                attribute, _, word = name[len(id) + 1 :].partition(".")
                found = piece.attributes.get(attribute)
                if isinstance(found, Row):
                    return next((piece.cell(found, key) for key in found.keys(self) if key.word == word), None)
                return None if found is None else piece.cell(found)
        return None

    def seat(self, name: str) -> P:
        taken = len(self.players)
        if taken == len(self.seats):
            raise InputError(f"All {taken} seats are taken.", f"There is no room for {name}.")
        self.seats[taken].sit_down(name)
        return self.seats[taken]

    def copy(self) -> Self:
        return type(self)(self.game, self.house, Cells(self.cells.values))

    def playing(self, variant: Variant) -> bool:
        return variant.base or self.setup.variants[variant]

    @property
    def switches(self) -> tuple[Variant, ...]:
        """The variants in play, and the omission of each module that is not."""
        return tuple(filter(self.playing, self.game.switches))

    def has(self, module: Module | None) -> bool:
        return module is None or not self.setup.variants[module.omission]

    def in_play(self, clause: Clause) -> bool:
        """Whether the game that was chosen has this clause, whatever the house rules say."""
        return self.playing(clause.variant) and (clause.module is None or self.has(clause.module))

    @settled
    def has_abilities(self) -> bool:
        return bool(self.cells.values.get(abilities.CELL))

    def _exempts(self, clause: Clause) -> bool:
        return self.in_play(clause) and abilities.applying(self, abilities.EXEMPTION, clause.id) is not None

    def in_force(self, clause: Clause) -> bool:
        if (self.house.exceptions and self._excepted(clause)) or (self.has_abilities() and self._exempts(clause)):
            return False
        return not self._always_off(clause) and self.in_play(clause)

    def is_off(self, clause: Clause) -> bool:
        """Whether a house rule has switched it off. What the game does instead costs a proof nothing."""
        if (self.house.exceptions and self._excepted(clause)) or (self.has_abilities() and self._exempts(clause)):
            return True
        return self._always_off(clause)

    @settled
    def _always_off(self, clause: Clause) -> bool:
        return clause.id in self.house.off

    def _excepted(self, clause: Clause) -> bool:
        return any(self._excepting(proviso) for proviso in self._provisos_on(clause) if clause.id in proviso.off)

    @settled
    def _provisos_on(self, clause: Clause) -> tuple[Proviso, ...]:
        ids = {clause.id, *map(clause.number_id, clause.numbers)}
        return tuple(each for each in self.house.exceptions if not ids.isdisjoint((*each.off, *each.numbers)))

    def _excepting(self, proviso: Proviso) -> bool:
        applies = self.setup.excepting[proviso.clause] if proviso.card is None else self._subject_holds(proviso.card)
        if applies:
            self.cite(proviso.clause)
        return applies

    def _subject_holds(self, card: Counter) -> bool:
        subject = abilities.subject(self)
        return any(player is subject and player.house_cards[card] > 0 for player in self.players)

    def under(self, clause: Clause) -> bool:
        """Whether the clause is in force, citing it if so. Test it last, once it is sure to matter."""
        self.cite(clause)
        return self.in_force(clause)

    def number(self, clause: Clause, name: str = MAIN) -> int:
        """The clause's number under the house rules, citing it."""
        self.cite(clause)
        return self.figure(clause, name)

    def figure(self, clause: Clause, name: str = MAIN) -> int:
        """The same number with no citation, for a limit that may turn out not to matter."""
        number = self._usual(clause, name)
        for proviso in self._provisos_on(clause) if self.house.exceptions else ():
            instead = self._instead(proviso, clause, name)
            if instead >= 0 and self._excepting(proviso):
                number = instead
        if self.has_abilities():
            own = abilities.applying(self, abilities.NUMBER, clause.number_id(name))
            number = own.amount if own else number
        return number

    @settled
    def _instead(self, proviso: Proviso, clause: Clause, name: str) -> int:
        return proviso.numbers.get(clause.number_id(name), -1)

    @settled
    def _usual(self, clause: Clause, name: str) -> int:
        return self.house.numbers.get(clause.number_id(name), clause.numbers[name])

    def refuse(self, clause: Clause, reason: str, *, remedy: Remedy | None = None) -> None:
        """The clause forbids this. Returns only if the clause is not in force, or is waived."""
        if self.in_force(clause):
            self.withhold(clause, reason, remedy=remedy)

    def require(self, clause: Clause) -> None:
        """What follows rests on the clause, so the move is refused if a house rule has switched it off."""
        if self.is_off(clause):
            self.withhold(clause, SWITCHED_OFF)

    def rely_on(self, clause: Clause) -> None:
        """As `require`, for a clause that the ruling is to cite."""
        if not self.under(clause):
            self.withhold(clause, SWITCHED_OFF)

    def withhold(self, clause: Clause, reason: str, silent: bool = False, *, remedy: Remedy | None = None) -> None:
        """The clause would have to grant this and does not. Returns only if the referee insists."""
        provisos = self._provisos_on(clause) if self.house.exceptions else ()
        exempt = any(self._excepting(proviso) for proviso in provisos if clause.id in proviso.exempt)
        if not exempt and not self._waives(clause, remedy):
            raise Refusal(clause, reason, silent, remedy)

    @settled
    def _waives(self, clause: Clause, remedy: Remedy | None) -> bool:
        if self.has_abilities() and self._exempts(clause):
            return True
        if self.hearing.anyway and not clause.firm and not (remedy and self.hearing.catching_up):
            self.hearing.waived.append(clause)
            return True
        return False

    @settled
    def reading(self, dispute: Dispute) -> str:
        chosen = self.setup.readings[dispute] or self.house.readings.get(dispute.id, dispute.default)
        return self.hearing.readings.setdefault(dispute, chosen)

    @narration
    def cite(self, clause: Clause) -> None:
        if clause not in self.hearing.cited and self.in_force(clause):
            self.hearing.cited.append(clause)

    @narration
    def remind(self, chore: str) -> None:
        if chore not in self.hearing.reminders:
            self.hearing.reminders.append(chore)

    @narration
    def explain(self, reason: str) -> None:
        """Why the next roll has the dice that it has."""
        self.hearing.reasons.append(reason)

    @narration
    def pass_on(self, skulls: int) -> None:
        """The next roll only passes or fails, so its result will do in place of its dice."""
        self.hearing.pass_mark = skulls

    def roll(self, player: object, dice: int, purpose: str) -> int:
        """The skulls on that many dice, rolled by a player or by anything else with a name."""
        return self.throw(player, dice, purpose, SKULL_DIE, Tally.SKULLS)[0]

    def pips(self, player: object, dice: int) -> int:
        """The total of the `dice` that showed no skull in this player's last roll. Faces, once given, tell it."""
        return self.throw(player, dice, "pips", HIGHEST_PIP, Tally.PIPS)[0]

    def shown_pips(self, player: object, dice: int) -> int:
        """The same total if the faces were given, or else 0, to keep against a tie."""
        return self.throw(player, dice, "pips", HIGHEST_PIP, Tally.SHOWN)[0]

    def total(self, player: object, dice: int, purpose: str, sides: int = 6) -> int:
        """The sum of that many plain dice."""
        return self.throw(player, dice, purpose, sides, Tally.TOTAL)[0]

    def faces(self, player: object, dice: int, purpose: str, sides: int = 6) -> tuple[int, ...]:
        """How many dice show each face, lowest first. A `SKULL_DIE` has five faces, of which the skull is last."""
        return self.throw(player, dice, purpose, sides, Tally.FACES)

    def throw(self, player: object, dice: int, purpose: str, sides: int, tally: Tally) -> tuple[int, ...]:
        """The one way in to the dice, for the table and for the prover."""
        hearing = self.hearing
        if self.has_abilities() and tally not in (Tally.PIPS, Tally.SHOWN):
            dice, by_an_ability = abilities.dice_to_throw(self, player, dice, purpose)
            hearing.reasons += ["a card"] * (by_an_ability and "a card" not in hearing.reasons)
        purpose, hearing.reasons = f"{purpose} ({', '.join(hearing.reasons)})" if hearing.reasons else purpose, []
        pass_mark, hearing.pass_mark = hearing.pass_mark, 0
        name, last = str(player), hearing.last_rolls.get(str(player))
        # A result needs no number of dice, which may be unknown.
        by_result = bool(hearing.rolls) and hearing.rolls[0].passed is not None and tally is not Tally.SHOWN
        if not by_result and dice <= 0:
            return (0,) * (len(faces_of(sides)) if tally is Tally.FACES else 1)
        if tally is Tally.SHOWN or (tally is Tally.PIPS and last and last.faces):
            numbers: tuple[int, ...] = (sum(int(face) for face in (last.faces if last else ()) if face != SKULL),)
        else:
            roll = self._take_roll(lambda less, what: call_for(name, dice - less, what, sides, tally), purpose)
            if roll.passed is None:
                hearing.last_rolls[name] = roll
                numbers = read_off(call_for(name, dice, purpose, sides, tally), roll)
            else:
                numbers = (skulls_for(roll, name, purpose, pass_mark),)
        hearing.thrown.append(numbers)
        return numbers

    def _take_roll(self, call: Callable[[int, str], Question], purpose: str) -> Roll:
        """The next that was given, after any rerolls. `call` asks for the dice, less so many."""
        rolls = self.hearing.rolls
        if not rolls:
            raise Asking(call(0, purpose))
        roll = rolls.pop(0)
        while rolls and isinstance(reroll := rolls[0], Reroll):
            del rolls[0]
            kept = reroll.keeps(call(0, purpose), roll)
            reroll.pay(self, purpose)
            again = call(len(kept), f"the reroll of {purpose}")
            if not rolls:
                raise Asking(again)
            if (new := rolls.pop(0)).passed is None:
                read_off(again, new)
            roll = with_kept(new, kept) if new.passed is None else new
        return roll


def difference(old: Table[Any], new: Table[Any]) -> Changes:
    """The changes that would turn one table into the other."""
    changes: Changes = {}
    for name in old.cells.values | new.cells.values:
        if cell := old.cell(name) or new.cell(name):
            before, after = (table.cells.values.get(name, cell.field.start) for table in (old, new))
            changes |= {name: (before, after)} if before != after else {}
    return changes
