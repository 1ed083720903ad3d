"""List what can be said, or search it. For any game but the main one, give --game."""

from collections.abc import Iterator

from engine.core.game import Game
from engine.core.parameters import OneOf
from engine.core.reading.reader import listing_command
from engine.core.rulebook.text_search import search_sentences
from engine.core.sentences import Kind
from engine.core.text import listed
from engine.games import GAMES
from tui.cli.options import GameName, Houses, Json, Words, game_of, house_of, umpire_for
from tui.cli.output import FINE, say, say_json


def sentences(words: Words = None, houses: Houses = None, as_json: Json = False, game: GameName = None) -> int:
    umpire = umpire_for(game_of(game), house_of(houses))
    found = list(dict.fromkeys(form.sentence for form in umpire.forms))
    if words:
        found = search_sentences(" ".join(words), found, GAMES)
    if as_json:
        say_json([{"kind": each.kind, "forms": each.spellings, "help": each.help} for each in found])
        return FINE
    for each in found if words else sorted(found, key=lambda each: list(Kind).index(each.kind)):
        for spelling in each.spellings:
            say(spelling, "bold")
        say(f"{each.kind.capitalize()}. {each.help}", indent=2)
    lists = {b.label: b for each in found for form in each.forms for b in form.blanks if isinstance(b, OneOf)}
    for label, blank in lists.items():
        say(f"{label} is {listed(blank.phrases(umpire.table), 'or')}.", "dim")
    if not found:
        say(f"No sentence of {umpire.table.game} matches. `{listing_command(umpire.table.game)}` lists them all.")
    for pointer in () if game else _elsewhere(umpire.table.game, words or []):
        say(pointer, wrap=False)
    return FINE


def _elsewhere(shown: Game, words: list[str]) -> Iterator[str]:
    """The other games, or those of them in which the search finds something."""
    others = [each for each in GAMES if each is not shown]
    others = [each for each in others if not words or search_sentences(" ".join(words), each.sentences, GAMES)]
    if others:
        yield f"This is {shown}. For another game:"
    yield from (f"  {' '.join((listing_command(each), *words))}  ({each})" for each in others)
