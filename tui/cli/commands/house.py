"""Start a house-rule file, or list the numbers and events that one can use."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from engine.core.clauses import LARGEST_NUMBER
from engine.core.hooks import Gain
from engine.core.house.starter import write_starter
from engine.core.house.triggers import events_of
from engine.core.house.watchers import EventSentence
from engine.core.parameters import OneOf
from engine.core.rulebook.wording import wording
from engine.core.text import fold, listed
from engine.games import GAMES
from tui.cli.options import GameName, Houses, Json, Words, game_of, house_of
from tui.cli.output import FINE, say, say_json
from tui.views.clauses import find_clauses

house = typer.Typer(rich_markup_mode=None, no_args_is_help=True)


@house.command()
def new(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Where to write it.")] = None,
    clause: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A clause to start from. It can be given again.")
    ] = None,
    as_json: Json = False,
) -> int:
    """Write a commented house-rule file to start from. No file is overwritten."""
    path = write_starter(file, clause or [], GAMES)
    if as_json:
        say_json({"file": str(path)})
    else:
        say(f"Wrote {path}. Edit it, and then see what it changes with `sealawyer check {path}`.")
    return FINE


@house.command()
def numbers(words: Words = None, houses: Houses = None, as_json: Json = False) -> int:
    """List or search the numbers that a house rule can change, each with its clause."""
    rules = house_of(houses)
    clauses = [each for each in find_clauses(words or [], rules) if each.numbers and each.id not in rules.clauses]
    rows = []
    for clause in clauses:
        values = rules.numbers_of(clause)
        text = wording(clause.id).text(values)
        limits = {"least": clause.least, "most": LARGEST_NUMBER}
        rows += [
            {"id": clause.number_id(n), "value": values[n], "clause": clause.id, "text": text, **limits} for n in values
        ]
        if not as_json:
            # It can be pasted below [numbers] as it is.
            say(f"# {text}", "dim", wrap=False)
            say("".join(f'"{clause.number_id(name)}" = {value}\n' for name, value in values.items()), wrap=False)
    if as_json:
        say_json(rows)
    elif not clauses:
        say("No clause with a number matches. `sealawyer house numbers` lists them all.")
    return FINE


@house.command()
def events(words: Words = None, game: GameName = None, as_json: Json = False) -> int:
    """List or search the events that a rule's "when" can name."""
    every = events_of(game_of(game) or GAMES[0])
    found = [each for each in every if _has_all(words or [], each)]
    if as_json:
        say_json([{"event": each.spellings[0], "help": _help(each), "forms": each.spellings} for each in found])
        return FINE
    for each in found:
        say("\n".join(f'when = "{spelling}"' for spelling in each.spellings), "bold", wrap=False)
        say(_help(each), indent=4)
    if not found:
        say("No event matches. `sealawyer house events` lists them all." if every else "This game names no events.")
    say('"when" also takes any move, which `sealawyer sentences` lists.', "dim")
    return FINE


def _help(event: EventSentence) -> str:
    blanks = dict.fromkeys(blank for form in event.forms for blank in form.blanks if isinstance(blank, OneOf))
    own = (blank for blank in blanks if any(blank in game.house_kit.blanks for game in GAMES))
    sources = "".join(f" {blank.label} is {listed(map(blank.spell, blank.values), 'or')}." for blank in own)
    return f"{event.help}{sources}" + ' "instead" can change it.' * isinstance(event.event.hook, Gain)


def _has_all(words: Sequence[str], event: EventSentence) -> bool:
    text = fold(" ".join((*event.spellings, _help(event))))
    return all(word.removesuffix("s") in text for word in fold(" ".join(words)).split())
