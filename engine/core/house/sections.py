"""The keys of one [[section]]: which it may have, and which it must."""

import re
from collections.abc import Iterable
from dataclasses import replace

from engine.core.errors import nearest
from engine.core.game import Game
from engine.core.house.document import LONGEST_TEXT, Value
from engine.core.text import fold, listed

LONGEST_TITLE = 100
MOST_SENTENCES = 20

_ANY = re.compile(r"(?i)\bany (?:other )?(npc pirate|\w+)\b")
_SENTENCE_KEYS = ("forbid", "after", "during", "when", "if", "unless", "if_after", "never")


class Section:
    """`kind` is its heading. One with no `name` key is called `usual_name`. It may be part of a `card`."""

    def __init__(self, kind: str, value: Value, game: Game, usual_name: str, card: str = "") -> None:
        self.card = card
        self.kind = kind
        self.value = value
        self.game = game
        self.keys = {key: self._with_names(key, each) for key, each in value.entries().items()}
        self.name = self.keys["name"].text() if "name" in self.keys else usual_name
        self.slug = "-".join(re.findall(r"[^\W_]+", fold(self.name).replace("'", "")))
        if not self.slug or len(self.name) > LONGEST_TITLE:
            hint = f"Give it a name of up to {LONGEST_TITLE} letters or digits."
            raise self.keys.get("name", value).error(f"This {kind} cannot be called that.", hint)

    def _with_names(self, key: str, value: Value) -> Value:
        """Words such as "any navy" are another way to write <navy>."""
        labels = {fold(blank.label.strip("<>")): blank.name for blank in reversed(self.game.parameters.values())}

        def name(found: re.Match[str]) -> str:
            word = fold(found[1])
            if word in ("captain", "player", "rival"):
                return "<rival>" if found.start() else "<captain>"
            return f"<{labels[word]}>" if word in labels and word != "number" else found[0]

        def named(raw: object) -> object:
            return _ANY.sub(name, raw) if isinstance(raw, str) and len(raw) <= LONGEST_TEXT else raw

        if key not in _SENTENCE_KEYS:
            return value
        return replace(value, raw=list(map(named, value.raw)) if isinstance(value.raw, list) else named(value.raw))

    def allow(self, keys: Iterable[str], what: str = "") -> None:
        known = ("name", *keys)
        for key, value in self.keys.items():
            if key in known:
                continue
            if key in ("off", "game") or "." in key:
                hint = "Move it above the first [section]." if "." not in key else "Put it below [numbers]."
                raise value.error(f'"{value.key}" has slipped into [[{self.kind}]].', hint)
            hint = f'Did you mean "{nearest(key, known)}"? It can have {listed(known)}.'
            raise value.error(f'{what or f"A {self.kind}"} has no key "{value.key}".', hint)

    def need(self, key: str, example: str) -> Value:
        if self.keys.get(key) is None or self.keys[key].raw == []:
            raise self.value.error(f'This {self.kind} needs "{key}".', f"Add a line like {key} = {example}.")
        return self.keys[key]

    def sentences(self, key: str) -> list[Value]:
        found = self.keys[key].texts("a sentence") if key in self.keys else []
        if len(found) > MOST_SENTENCES:
            raise self.keys[key].error(f'"{key}" has too many sentences.', f"Keep it to {MOST_SENTENCES}.")
        return found

    def choice(self, key: str, what: str, known: Iterable[str]) -> str:
        return self.keys[key].one_of(what, known) if key in self.keys else ""
