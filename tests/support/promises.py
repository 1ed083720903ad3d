"""What the user docs show and what saves hold. `python -m tests.support.promises` adds new promises to the record."""

import inspect
import re
from collections import Counter
from contextlib import suppress
from pkgutil import resolve_name

from typer import Context
from typer.main import get_command

from engine.core.pieces import Choice, Row
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws.catalog import CLAIMS, LAWS
from tests.support.helpers import ROOT
from tui.cli.command_line import app

RECORD = ROOT / "tests" / "promises.txt"

# The docs show these with their paths. A method has the arguments that the docs give by keyword.
AT_THEIR_PATHS = {
    "engine.games": "GAMES",
    "engine.core.errors": "InputError",
    "engine.core.umpire": "Umpire Umpire.hear",
    "engine.core.game": "Game Game.chapter Game.variant Game.move(under,introduces) Game.fact(about) Game.step(when)",
    "engine.core.table": """Table Table.players Table.under Table.is_off Table.number Table.figure Table.refuse
        Table.withhold Table.roll Table.pips Table.total Table.faces Table.explain Table.reading Table.remind""",
    "engine.core.pieces": "Number(vague) Piece Player",
    "engine.core.parameters": "Count(least) PlayerName",
    "proofs.laws.law": "LawBook(staples) LawBook.law(about,tries,on_steps) LawBook.claim(about,tries,on_steps)",
    "tui.dashboards.dashboard": "Dashboard(news) known",
}
# The docs name these without a path, so they may move.
ANYWHERE = ("Facet", "Event", "Exemption", "Adjustment", "Station", "Caribbean", "Captain", "pay")


def promises():
    yield from commands(get_command(app), "sealawyer")
    yield from python_names()
    yield from (f"law {law.id}" for law in LAWS)
    yield from (f"claim {claim.id}" for claim in CLAIMS)
    for game in GAMES:
        for kind in (ids, sentences, house_words, saved_names):
            yield from kind(game)


def commands(command, words):
    yield f"command {words}"
    yield from (f"command {words} {flag}" for each in command.params for flag in each.opts if flag.startswith("-"))
    for name in list(getattr(command, "commands", ())):
        _, inner, _ = command.resolve_command(Context(command), [name])
        yield from commands(inner, f"{words} {name}")


def python_names():
    for module, names in AT_THEIR_PATHS.items():
        for name, keywords in re.findall(r"([\w.]+)(?:\((.*?)\))?", names):
            with suppress(ImportError, AttributeError):
                found = resolve_name(f"{module}:{name}")
                yield f"python {module}.{name}"
                for keyword in re.findall(r"\w+", keywords):
                    if keyword in inspect.signature(found).parameters:
                        yield f"python {module}.{name}({keyword}=)"
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "engine").rglob("*.py"))
    yield from (f"python {name}" for name in re.findall(r"(?m)^(?:class|def) (\w+)", source) if name in ANYWHERE)


def ids(game):
    yield from (f"game {game.id} {title}" for title in game.titles)
    yield from (f"variant {variant.id} {variant}" for variant in game.variants)
    yield from (f"module {game.id} {name}" for module in game.modules for name in module.names)
    yield from (f"clause {id}" for id in game.clauses)
    yield from (f"number {c.number_id(name)}" for c in game.clauses.values() for name in c.numbers)
    yield from (f"reading {d.id} {reading}" for d in game.disputes for reading in d.readings)


def sentences(game):
    """Blanks have no names here, so sentences that differ only in their blanks are counted."""
    house_only = [form for effect in game.house_kit.effects for form in effect.forms]
    for kind, forms in (("sentence", Umpire([game]).forms), ("house effect", house_only)):
        for words, count in Counter(re.sub(r"\{\w+\}", "_", form.expression) for form in forms).items():
            yield from (f"{kind} {game.id} {words}{f' #{n + 1}' if n else ''}" for n in range(count))


def house_words(game):
    kit = game.house_kit
    keys = {name: (*form.numbers, *form.traits) for name, form in kit.pieces.items()}
    for kind, words in {"roll": kit.rolls, "takes": kit.takes, "limit": kit.limits, **keys}.items():
        yield from (f"house {kind} {game.id} {word}" for word in words)


def saved_names(game):
    """By attribute and not by cell, since the rows that house rules use have no keys in the printed game."""
    table = game.new_table(())
    table.seat("Anne")
    for piece in (table.setup, *table.players, *table.board()):
        yield f"piece {game.id} {piece.id}"
        for name, attribute in piece.attributes.items():
            cell = f"cell {game.id} {piece.id.partition('.')[0]}.{name}"
            field, keys = (attribute.each, attribute.keys(table)) if isinstance(attribute, Row) else (attribute, ())
            yield f"{cell} starts {field.start!r}"
            yield from (f"{cell} for {key.word}" for key in keys)
            yield from (
                f"{cell} holds {each.word}" for each in (field.options(table) if isinstance(field, Choice) else ())
            )


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | set(promises()))), encoding="utf-8")
