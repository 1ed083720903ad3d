"""Sentences that every game shares. Each turns its words into a request to the umpire."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Protocol

from engine.core.cells import UNKNOWN, Unsettled
from engine.core.clauses import Variant, no_such_reading
from engine.core.dice import SKULL, Roll
from engine.core.errors import InputError, not_found
from engine.core.game import Game, Language
from engine.core.parameters import Count, Faces, Newcomer, PlayerName, Verbatim
from engine.core.pieces import Player
from engine.core.reading.cells_to_facts import cells_of, tell
from engine.core.reading.opening import game_named, offers, read_choice
from engine.core.rulings import Ruling
from engine.core.sentences import Form, Kind, Said, form
from engine.core.table import Table
from engine.core.text import fold

_ENDINGS = re.compile(r"(?i)(,? (anyway|catching up)){1,2}\.?$")


class Listener(Protocol):
    """What these sentences ask of the umpire."""

    games: Sequence[Game]
    table: Table[Any]

    @property
    def forms(self) -> list[Form]: ...
    def begin(self, game: Game, variants: Sequence[Variant]) -> Ruling: ...
    def override(self, sentence: str, write: Callable[[], None]) -> list[Ruling]: ...
    def answer(self, roll: Roll) -> Ruling: ...
    def read(self, text: str) -> tuple[Said, bool]: ...
    def meet(self, said: Said, may_introduce: bool) -> Said: ...
    def insist(self) -> list[Ruling]: ...
    def play_on(self) -> Ruling: ...
    def drop(self) -> Ruling: ...


TALK = Language(
    [
        PlayerName("captain"),
        Faces("dice"),
        Count("skulls", 0, Faces.most_words),
        # "2 skull" is two faces, a 2 and a skull, so only a count under two may be singular.
        Count("lone", 0, 1, fills="skulls"),
        Count("total", 1),
        Verbatim("purpose", lambda table: sorted(table.game.ability_kit.usual_rolls), label="skill"),
        Verbatim("game", lambda table: [str(table.game)], most_words=8),
        Verbatim("variants", lambda table: offers(table.game), most_words=100),
        Verbatim("left_out", lambda table: offers(table.game), most_words=100, label="variants"),
        Verbatim("dispute", lambda table: [dispute.id for dispute in table.game.disputes]),
        Verbatim("reading", lambda table: []),
        Verbatim("fact", lambda table: [], most_words=20),
        Verbatim("word", lambda table: [], most_words=3),
        Verbatim("meaning", lambda table: [], most_words=6, label="known words"),
    ]
)


@TALK.declare(Kind.TALK, "a game of {game}", "a game of {game} with {variants}", "a game of {game} without {left_out}")
def begin(umpire: Listener, game: str, variants: str = "", left_out: str = "") -> list[Ruling]:
    """Clears the table and starts a game. "With" names variants or modules, and "without" turns them off."""
    chosen = game_named(game, umpire.games)
    words = f"with {variants}" if variants else f"without {left_out}" if left_out else ""
    switches, note = read_choice(chosen, words)
    ruling = umpire.begin(chosen, switches)
    return [replace(ruling, reason=f"{ruling.reason} {note}".strip()) if ruling.opens_game else ruling]


@TALK.declare(Kind.TALK, "the table reads {dispute} as {reading}")
def choose_reading(umpire: Listener, dispute: str, reading: str) -> list[Ruling]:
    """Settles a disputed passage for the rest of this game."""
    disputes = {each.id: each for each in umpire.table.game.disputes}
    if fold(dispute) not in disputes:
        raise not_found("dispute", dispute, disputes)
    chosen, reading = disputes[fold(dispute)], fold(reading).strip("\"'")
    if reading not in chosen.readings:
        raise no_such_reading(chosen, reading)

    def settle() -> None:
        umpire.table.setup.readings[chosen] = reading

    return umpire.override(f"the table reads {chosen.id} as {reading}", settle)


@TALK.declare(
    Kind.TALK,
    "{captain} rolls {dice}",
    "{captain} rolls {skulls} skulls",
    "{captain} rolls {lone} skull",
    "{captain} rolls a total of {total}",
    form("{captain} passes the roll", passed=True),
    form("{captain} fails the roll", passed=False),
    form("{captain} passes the {purpose} roll", passed=True),
    form("{captain} fails the {purpose} roll", passed=False),
)
def answer_roll(umpire: Listener, captain: object, **roll: Any) -> list[Ruling]:
    """Gives the dice that a move is waiting for: their faces, the number of skulls, the total, or pass or fail."""
    return [umpire.answer(roll_of(captain, **roll))]


def in_the_singular(said: Said) -> Said:
    """For "rolls 1 skulls". Any other sentence is left as it is."""
    if said.sentence.function is answer_roll and said.arguments.get("skulls") == 1:
        return Said(next(each for each in said.sentence.forms if "{lone}" in each.expression), said.arguments)
    return said


def roll_of(captain: object, dice: tuple[str, ...] = (), skulls: int = 0, **rest: Any) -> Roll:
    return Roll(str(captain), skulls or dice.count(SKULL), dice, **rest)


@TALK.declare(Kind.TALK, "nobody knows whether {fact}")
def forget(umpire: Listener, fact: str) -> list[Ruling]:
    """Makes what a fact tells of unknown, so that it is asked for when a ruling needs it."""
    said = umpire.meet(umpire.read(fact)[0], may_introduce=False)
    table = umpire.table
    refusal = InputError(f'"{said}" cannot be left unknown.', "Name one plain fact, such as a number or a place.")
    if not said.sentence.about:
        raise refusal

    def write() -> None:
        cells = cells_of(table, said)
        for cell in cells:
            cell.put(UNKNOWN)
        try:
            # Who is alive, on the board or in a battle is needed to say anything at all.
            table.game.due(table)
            tell(table, (cell.name for cell in cells))
        except Unsettled:
            raise refusal from None

    return umpire.override(f"nobody knows whether {said}", write)


@TALK.declare(Kind.TALK, "{captain} is already playing", introduces=True)
def join(umpire: Listener, captain: Player | Newcomer) -> list[Ruling]:
    """Seats a player in a game that is under way. What nobody gives is unknown until a ruling needs it."""
    if not isinstance(captain, Newcomer):
        raise InputError(f"{captain} has a seat already.", "Give another name.")
    return umpire.override(f"{captain} is already playing", lambda: umpire.table.seat(captain.name).join_as_stranger())


def endings(text: str) -> tuple[str, bool, bool]:
    """The sentence itself, whether it ends in "anyway", and whether in "catching up". Both may come, in any order."""
    found = _ENDINGS.search(text)
    ending = found[0].casefold() if found else ""
    return text[: found.start()] if found else text, "anyway" in ending, "catching" in ending


def without_anyway(text: str) -> str:
    """Without "catching up", too."""
    return endings(text)[0]


@TALK.declare(
    Kind.TALK, form("the table enters every step", every_step=True), form("the table catches up", every_step=False)
)
def choose_pace(umpire: Listener, every_step: bool) -> list[Ruling]:
    """Whether the prompt insists on every token, move and turn, or assumes those that were not entered."""

    def settle() -> None:
        umpire.table.setup.every_step = every_step

    return umpire.override(f"the table {'enters every step' if every_step else 'catches up'}", settle)


@TALK.declare(Kind.TALK, "{word} means {meaning}")
def teach_a_word(umpire: Listener, word: str, meaning: str) -> list[Ruling]:
    """Teaches the prompt a word for the rest of this game. One that "means nothing" is forgotten."""
    from engine.core.wordings.lessons import teach

    return umpire.override(f"{word} means {meaning}", lambda: teach(umpire.table, word, meaning, umpire.forms))


@TALK.declare(Kind.TALK, "anyway")
def insist(umpire: Listener) -> list[Ruling]:
    """Plays the move that was just refused, as the referee's call. It may also end any move's sentence."""
    return umpire.insist()


@TALK.declare(Kind.TALK, "play on")
def play_on(umpire: Listener) -> list[Ruling]:
    """Takes the next step of a battle, passing up whatever was offered before it."""
    return [umpire.play_on()]


@TALK.declare(Kind.TALK, "never mind")
def drop(umpire: Listener) -> list[Ruling]:
    """Gives up the move that is waiting for an answer."""
    return [umpire.drop()]
