"""Prints, as JSON, the order of everything that the games' files declare. Run it in a process of its own."""

import gc
import json
import sys

from engine.core.hooks import Hook
from engine.core.loading import Declared
from engine.core.pieces import Piece
from engine.games import GAMES


def name_of(rule):
    if hasattr(rule, "__code__"):
        return f"{rule.__module__}.{rule.__qualname__}:{rule.__code__.co_firstlineno}"
    return name_of(rule.func) if hasattr(rule, "func") else type(rule).__name__


def kinds_of(kind):
    return {kind}.union(*map(kinds_of, kind.__subclasses__()))


def orders():
    # A hook has no name, and is known by its rules.
    hooks = [each for each in gc.get_objects() if isinstance(each, Hook)]
    return {
        "hooks": sorted([name_of(rule) for rule in hook.rules] for hook in hooks),
        "sentences": [form.expression for game in GAMES for each in game.sentences for form in each.forms],
        "steps": [name_of(each.function) for game in GAMES for each in game.sentences if each.automatic],
        "facets": {f"{kind.__module__}.{kind.__name__}": list(kind.attributes) for kind in kinds_of(Piece)},
        "variants": [each.id for game in GAMES for each in (*game.chapters, *game.switches)],
        "clauses": [id for game in GAMES for id in game.clauses],
        "disputes": [each.id for game in GAMES for each in game.disputes],
    }


if __name__ == "__main__":
    assert list(GAMES)
    declaring = {module for each in gc.get_objects() if isinstance(each, Declared) for _, module in each._places}
    imported = [name for name in sys.modules if name.startswith("engine.")]
    print(json.dumps({"orders": orders(), "declaring": sorted(declaring), "imported": imported}))
