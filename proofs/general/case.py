"""Reading a question in general: some facts, then one move. Either may leave a blank open."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.core.errors import InputError, RestsOnAnotherFact
from engine.core.game import Game
from engine.core.house.patterns import NAME, NUMBER, Compared, Name, Pattern, PatternReader, values_of
from engine.core.house_rules import House
from engine.core.parameters import Newcomer, Parameter, PlayerName
from engine.core.pieces import Player
from engine.core.reading.builtin_sentences import begin, choose_reading, join
from engine.core.reading.comparisons import split_comparison
from engine.core.reading.expectations import summary
from engine.core.sentences import VENUE, Kind, Said
from engine.core.table import Table
from engine.core.text import listed
from engine.core.umpire import Umpire
from engine.core.wordings.scene import scene_of
from engine.games import GAMES

MOST_SENTENCES = 200
_PLAYS = (Kind.MOVE, Kind.EFFECT)


@dataclass(frozen=True)
class Case:
    """`table` has the plain facts set, as `ask` would set them. `opening` chose its game and readings.

    Those that are `unset` rest on something that was not stated, so only the solver takes them into account.
    The moves in `done` are made between the facts and the move. The facts in `then` have to hold after it.
    If it is `unrolled`, it counts only where no dice are rolled for it.
    """

    table: Table[Any]
    opening: tuple[str, ...]
    facts: tuple[Said, ...]
    move: Said
    unset: tuple[Said, ...] = ()
    done: tuple[Said, ...] = ()
    then: tuple[Said, ...] = ()
    unrolled: bool = False

    def is_set(self, fact: Said) -> bool:
        return is_plain(fact) and fact not in self.unset

    @property
    def sentences(self) -> tuple[str, ...]:
        """All but the move."""
        return (*self.opening, *map(str, self.facts), *(f"just before, {move}" for move in self.done))

    @property
    def asked(self) -> str:
        """The move, with what has to come of it."""
        move = f"{self.move}{' with no roll' * self.unrolled}"
        return f"{move}, so that {listed(self.then)}" if self.then else move

    @property
    def asks_for_more(self) -> bool:
        """It is not enough that the move is allowed."""
        return bool(self.then) or self.unrolled


def is_plain(said: Said) -> bool:
    return said.sentence.kind is not Kind.CHECK and not any(
        isinstance(value, Name | Compared) for value in said.arguments.values()
    )


def values_for(name: Name, blank: Parameter, table: Table[Any]) -> Sequence[Any]:
    """<navy> is only a navy, even in a blank that would take any ship."""
    own = table.game.parameters.get(name.word.rstrip("0123456789-"), blank)
    if NUMBER in values_of(blank, table):
        return blank.choices(table)
    return [value for value in blank.choices(table) if value in own.choices(table)] or blank.choices(table)


def read_case(
    sentences: Sequence[str | Said],
    house: House,
    game: Game | None = None,
    done: Sequence[Said] = (),
    then: Sequence[Said] = (),
) -> Case:
    if len(sentences) > MOST_SENTENCES:
        raise InputError(f"That is more than {MOST_SENTENCES} sentences.", "Give only the facts that matter.")
    umpire = Umpire(GAMES, house, strangers=True)
    opening, heard, unset = list[str](), list[Said](), list[Said]()
    if game and game is not umpire.table.game:
        umpire.begin(game, game.default_variants)
        opening.append(game.opening(game.default_variants))
    for number, sentence in enumerate(sentences, 1):
        try:
            if heard and heard[-1].sentence.kind in _PLAYS:
                raise InputError("Nothing may follow the move.", "Give the facts first, and then one move.")
            said = _read(umpire, sentence) if isinstance(sentence, str) else _seated(umpire, sentence)
            if said.sentence.kind is Kind.TALK:
                if _talk(umpire, said, str(sentence)):
                    opening, heard = [], []
                opening.append(str(said))
                continue
            heard.append(said)
            if said.sentence.kind is Kind.FACT and is_plain(said):
                try:
                    umpire.hear(str(said))
                except InputError as error:
                    if isinstance(error, RestsOnAnotherFact) or said.sentence.holds:
                        unset.append(said)
                    else:
                        raise
            if VENUE in said.arguments:
                heard[-1:] = _with_the_place_as_a_fact(umpire, said)
        except InputError as error:
            raise error.at(f"sentence {number}") from None
    if not heard or heard[-1].sentence.kind not in _PLAYS:
        raise InputError("There is no move to judge.", 'End with one, such as "Anne buys 2 Spanish favors".')
    earlier, outcome = (tuple(_seated(umpire, said) for said in each) for each in (done, then))
    return Case(umpire.table, tuple(opening), tuple(heard[:-1]), heard[-1], tuple(unset), earlier, outcome)


def real_moves(move: Said, game: Game) -> list[Said]:
    """The moves that a shortcut stands for, in each of their forms. What it does not give is left open."""
    if not move.sentence.stands_for:
        return [move]
    people = [move.arguments[blank.fills] for blank in move.form.blanks if isinstance(blank, PlayerName)]
    found: list[Said] = []
    for form in (form for each in move.sentence.stands_for for form in game.sentence_of(each).forms):
        parts = [blank for blank in form.blanks if isinstance(blank, PlayerName) or blank.fills == "npc"]
        given = {**move.arguments, **dict(zip((blank.fills for blank in parts), people, strict=False))}
        arguments = {blank.fills: given.get(blank.fills) or Name(blank.name) for blank in form.blanks}
        if all(_suits(blank, arguments[blank.fills]) for blank in parts):
            words = form.spell({name: value for name, value in arguments.items() if not isinstance(value, Name)})
            found.append(Pattern(form, {**form.implied, **arguments}, words))
    return found


def _suits(blank: Parameter, value: object) -> bool:
    if isinstance(value, Player):
        return isinstance(blank, PlayerName)
    return isinstance(value, Name) or value in getattr(blank, "values", ()) or blank.name in ("fighter", "foe")


def _seated(umpire: Umpire, said: Said) -> Said:
    """The same at this table, where whoever it names is seated."""
    seated = {player.name: player for player in umpire.table.players}
    names = {key: value.name for key, value in said.arguments.items() if isinstance(value, Player)}
    arguments = {**said.arguments, **{key: seated.get(name) or Newcomer(name) for key, name in names.items()}}
    if said.sentence.introduces and is_plain(said):
        return _read(umpire, str(said))
    met = umpire.meet(Said(said.form, arguments), may_introduce=True)
    return Pattern(met.form, met.arguments, str(said)) if isinstance(said, Pattern) else met


def _talk(umpire: Umpire, said: Said, sentence: str) -> bool:
    """Whether it has cleared the table."""
    if said.sentence.function not in (begin, choose_reading, join):
        raise InputError(f'"{said}" is neither a fact nor a move.', "Give the facts first, and then one move.")
    ruling = umpire.hear(sentence)[0]
    if ruling.turned_down:
        raise InputError(summary(ruling))
    return ruling.opens_game


def _read(umpire: Umpire, sentence: str) -> Said:
    """Whoever it names is seated."""
    said = None
    if not NAME.search(sentence):
        try:
            attempt = umpire.read_attempt(sentence)
        except InputError:
            if not split_comparison(sentence)[1]:
                raise
        else:
            said = attempt.said
            if attempt.anyway or attempt.catching_up or said.sentence.kind is Kind.EXPECTATION:
                raise InputError("That has no meaning in general.", "Give plain facts, and then one plain move.")
    if said is None or (split_comparison(sentence)[1] and _newcomers(said)):
        said = _open(umpire, sentence)
    if said.sentence.kind is Kind.TALK:
        return said
    if said.sentence.introduces and (said.sentence.kind is not Kind.FACT or not is_plain(said)):
        for name in _newcomers(said):
            umpire.table.seat(name)
        umpire.table.cells.commit()
        return _read(umpire, sentence) if _newcomers(said) else said
    met = umpire.meet(said, may_introduce=True)
    return Pattern(met.form, met.arguments, str(said)) if isinstance(said, Pattern) else met


def _newcomers(said: Said) -> list[str]:
    return list(dict.fromkeys(value.name for value in said.arguments.values() if isinstance(value, Newcomer)))


def _open(umpire: Umpire, sentence: str) -> Said:
    table = umpire.table.copy()
    if not table.players:
        # Otherwise <captain> would suit no blank.
        table.seat("<captain>")
    return PatternReader(table, table.sentences).read(sentence)


def _with_the_place_as_a_fact(umpire: Umpire, move: Said) -> list[Said]:
    place = scene_of(umpire.table.game).as_a_fact(umpire.table, move, move.arguments[VENUE])
    assert place
    umpire.hear(str(place))
    arguments = {name: value for name, value in move.arguments.items() if name != VENUE}
    alike = (form for form in move.sentence.forms if form.implied == move.form.implied)
    form = next(form for form in alike if arguments.keys() == {*form.implied, *(each.fills for each in form.blanks)})
    return [place, Said(form, arguments)]
