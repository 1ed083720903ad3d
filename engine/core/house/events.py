"""The events that a rule's `when` can name, as sentences."""

from functools import cache

from engine.core.game import Game
from engine.core.house.watchers import EventSentence
from engine.core.sentences import Kind


@cache
def events_of(game: Game) -> tuple[EventSentence, ...]:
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
