"""List what can be said, or search it."""

from engine.core.parameters import OneOf
from engine.core.rulebook.text_search import SearchDocument, ranked
from engine.core.sentences import Kind, Sentence
from engine.core.text import listed
from engine.core.umpire import Umpire
from engine.games import GAMES
from tui.cli.options import Houses, Json, Words, house_of
from tui.cli.output import FINE, say, say_json


def sentences(words: Words = None, houses: Houses = None, as_json: Json = False) -> int:
    house = house_of(houses)
    umpire = Umpire(GAMES, house)
    found = list(dict.fromkeys(form.sentence for form in umpire.forms))
    if words:
        entries = {each: SearchDocument(" ".join(_spellings(each)), each.help, each.kind) for each in found}
        found = ranked(" ".join(words), entries)
    if as_json:
        say_json([{"kind": each.kind, "forms": _spellings(each), "help": each.help} for each in found])
        return FINE
    for each in found if words else sorted(found, key=lambda each: list(Kind).index(each.kind)):
        for spelling in _spellings(each):
            say(spelling, "bold")
        say(f"{each.kind.capitalize()}. {each.help}", indent=2)
    lists = {b.label: b for each in found for form in each.forms for b in form.blanks if isinstance(b, OneOf)}
    for label, blank in lists.items():
        say(f"{label} is {listed(blank.phrases(umpire.table), 'or')}.", "dim")
    if not found:
        say("No sentence matches. `sealawyer sentences` lists them all.")
    return FINE


def _spellings(sentence: Sentence) -> list[str]:
    return [form.spell({}) for form in sentence.forms]
