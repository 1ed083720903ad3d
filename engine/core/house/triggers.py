"""Reading what sets a rule off, a move or an event, and what happens `instead` of an event."""

from dataclasses import dataclass
from functools import cache, lru_cache

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.hooks import Gain
from engine.core.house.document import Value
from engine.core.house.patterns import Name, PatternReader
from engine.core.house.scope import Scope
from engine.core.house.sections import Section
from engine.core.house.watchers import EventSentence
from engine.core.parameters import LARGEST_COUNT
from engine.core.sentences import Kind, Said
from engine.core.text import fold, listed

_PLAYS = (Kind.MOVE, Kind.EFFECT)
_NOTHING = ("nothing", "none", "cancel", "cancelled", "nothing happens")


@dataclass(frozen=True)
class Instead:
    """How much of a gain is left, the effects that take the place of the rest, and how to say so."""

    amount: Name | int | None = None
    effects: tuple[Value, ...] = ()
    words: str = ""


def trigger_of(section: Section, verb: str, value: Value, reader: PatternReader) -> Said:
    """`when` takes an event or else a move. `after` an effect means the event too, wherever that happens."""
    exactly = "exactly" in section.keys and section.keys["exactly"].flag()
    event = event_in(value, reader) if verb in ("when", "after") and not exactly else None
    if event and verb == "when":
        return event
    with value.blamed():
        try:
            said = Scope(reader).read(value.text(), _PLAYS, f'"{verb}" takes a move. Put facts under "if".')
        except InputError as error:
            if event:
                return event
            if verb == "when":
                raise _no_such_event(error, value, reader) from None
            if event_in(value, reader):
                raise InputError(f'"{value.text()}" is an event, and no move.', 'Name it under "when".') from None
            raise
    if verb == "forbid" and said.sentence.automatic:
        raise value.error(
            f'"{said}" follows by itself, so it cannot be forbidden.', "Forbid the move that leads to it."
        )
    return event if event and said.sentence.kind is Kind.EFFECT else said


def _no_such_event(error: InputError, value: Value, reader: PatternReader) -> InputError:
    """The nearest event is a better guess than the nearest move."""
    if "not a known sentence" not in error.message:
        return error
    near = ""
    try:
        Scope(_events(reader)).read(value.text(), _PLAYS, "")
    except InputError as other:
        near = f"{other.hint} " * other.hint.startswith("Did you mean")
    return InputError(f'"{value.text()}" is not a known event.', f"{near}`sealawyer house events` lists them.")


@lru_cache(maxsize=1)
def _events(reader: PatternReader) -> PatternReader:
    return PatternReader(reader.table, events_of(reader.table.game))


def event_in(value: Value, reader: PatternReader) -> Said | None:
    events = _events(reader)
    with value.blamed():
        return Scope(events).read(value.text(), _PLAYS, "") if events.knows(value.text()) else None


def instead_of(section: Section, said: Said, reader: PatternReader) -> Instead:
    """It may be "nothing", a number, the event with another number, or other effects."""
    value, event = section.keys["instead"], said.sentence
    if not isinstance(event, EventSentence) or not isinstance(event.event.hook, Gain):
        gains = (
            f'"{each.forms[0].spell({})}"' for each in events_of(section.game) if isinstance(each.event.hook, Gain)
        )
        hint = f'It can change {listed(gains, "or") or "no event of this game"}. A move can be stopped with "forbid".'
        raise value.error(f'"instead" cannot change "{said}".', hint)
    if "if_after" in section.keys:
        raise section.keys["if_after"].error('A rule cannot have "instead" and "if_after".', 'Use "if".')
    if value.raw is True or value.raw == [] or (isinstance(value.raw, str) and fold(value.raw) in _NOTHING):
        return Instead(0, (), "that does not happen")
    if not isinstance(value.raw, str | list):
        number = value.number('"instead"', range(LARGEST_COUNT + 1))
        return Instead(number, (), f"the number is {number} instead")
    found, effects, count = Instead(0, (), "that does not happen"), [], event.argument_names[1]
    for each in section.sentences("instead"):
        other = event_in(each, reader)
        given = {name: v for name, v in other.arguments.items() if name != count} if other else {}
        if other and other.sentence is event and given.items() <= said.arguments.items() and count in other.arguments:
            if not isinstance(other.arguments[count], int | Name):
                raise each.error(f'"{other.arguments[count]}" cannot stand here.', 'Give a number, or a sum by "let".')
            found = Instead(other.arguments[count], (), f"{other} instead")
        else:
            effects.append(each)
    return Instead(found.amount, tuple(effects), found.words)


@cache
def events_of(game: Game) -> tuple[EventSentence, ...]:
    """The events that a rule's `when` can name, as sentences."""
    kit, sentences = game.house_kit, []
    blanks = {**game.parameters, **{blank.name: blank for blank in kit.blanks}}
    for event in kit.events:
        sentence = EventSentence(Kind.EFFECT, _never_said, blanks)
        sentence.event = event
        sentence.phrase(*event.phrasings or [event.hook.phrase])
        sentences.append(sentence)
    return tuple(sentences)


def _never_said() -> None:
    """An event happens inside some other sentence."""
