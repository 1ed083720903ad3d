"""List what can be said, or search it."""

from engine.core.parameters import OneOf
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
        say("No sentence matches. `sealawyer sentences` lists them all.")
    return FINE
