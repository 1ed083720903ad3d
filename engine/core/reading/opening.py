"""Reading which variants and modules an opening sentence chooses."""

import re
from collections.abc import Iterator, Sequence

from engine.core.clauses import Module, Variant
from engine.core.errors import InputError, not_found
from engine.core.game import Game
from engine.core.text import fold, listed

EVERY_VARIANT = "every variant"

_TURN = re.compile(r"(?i)\b(with|without|but not|except for|except|but(?! with))\b")
_SEPARATOR = re.compile(r"(?i),|&|\b(?:and|or|but)\b")

Parts = tuple[Variant | Module, ...]


def offers(game: Game) -> list[str]:
    expansion = [game.expansion.title] if game.expansion else []
    return [*map(str, game.variants), EVERY_VARIANT, *expansion, *map(str, game.modules)]


def read_choice(game: Game, words: str) -> tuple[tuple[Variant, ...], str]:
    """The switches for words such as "with Surrender without loyalty", and a note of what else had to go.

    Naming a variant or a module after "with" leaves out the others of its kind. Naming a variant only after
    "without" starts from the usual variants.
    """
    named, unwanted, usual = list[Variant | Module](), list[Variant | Module](), False
    _, *clauses = _TURN.split(words)
    for turn, names in zip(clauses[::2], clauses[1::2], strict=True):
        wanted = fold(turn) == "with"
        for name in filter(None, map(str.strip, _SEPARATOR.split(names))):
            if wanted and fold(name) in (EVERY_VARIANT, "all variants", "every usual variant"):
                usual = True
            else:
                (named if wanted else unwanted).extend(_parts(game, name, wanted))
    modules = [part for part in named if isinstance(part, Module)] or list(game.modules)
    variants = list(dict.fromkeys(part for part in named if isinstance(part, Variant)))
    if both := [variant for variant in variants if variant in unwanted]:
        raise InputError(f"The game is both with and without {both[0]}.", "Name it once.")
    omissions = [module.omission for module in game.modules if module not in modules or module in unwanted]
    usual = usual or (not variants and any(isinstance(part, Variant) for part in unwanted))
    implied = [each for each in game.default_variants if usual and each not in (*variants, *unwanted)]
    possible = game.without_dependents([*implied, *variants, *omissions])
    dropped = listed(variant for variant in implied if variant not in possible)
    note = f"Also left out, for lack of what they need: {dropped}." if dropped else ""
    return (*(variant for variant in implied if variant in possible), *variants, *omissions), note


def _parts(game: Game, name: str, wanted: bool) -> Parts:
    variants, modules = dict(_variant_names(game)), dict(_module_names(game))
    # "Favors" and "mods" each name both. The variant is the one to add, and the module the one to take away.
    known = modules | variants if wanted else variants | modules
    if (key := fold(name).removeprefix("the ")) not in known:
        raise not_found("variant or module" if game.modules else "variant", name, offers(game))
    return known[key]


def _variant_names(game: Game) -> Iterator[tuple[str, Parts]]:
    for variant in game.variants:
        yield from ((fold(name).removeprefix("the "), (variant,)) for name in (variant.title, variant.word))


def _module_names(game: Game) -> Iterator[tuple[str, Parts]]:
    if game.expansion:
        yield from ((name, game.modules) for name in (fold(game.expansion.title), "expansion"))
    for module in game.modules:
        yield from ((fold(f"{name}{end}"), (module,)) for name in module.names for end in ("", " module", " modules"))


def game_named(name: str, games: Sequence[Game]) -> Game:
    """By its id or a title."""
    for game in games:
        if fold(name).removesuffix(" but") in map(fold, (*game.titles, game.id)):
            return game
    raise not_found("game", name, map(str, games))
