"""A game's other words and wordings, read from its `words.toml` and `wordings.toml` files when first needed.

docs/wordings.md describes the files.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from engine.core.game import Game
from engine.core.parameters import Parameter
from engine.core.sentences import Form, Word
from engine.core.wordings.tokens import english, stem, words_of

# Words that must stand together: stems, and at most one blank. A stem that starts with "=" takes no other word.
Phrase = tuple[str | Parameter, ...]

_FIXED = re.compile(r"\{(\w+)=([^}]*)\}")
_ENGINE = Path(__file__).parents[2]


@dataclass(frozen=True, eq=False)
class Slot:
    """A place in a wording, which any one of its phrases fills. One that is `small` may be left out cheaply.

    A line has one of its `keys`, if it has any, or cannot fill it. What fills a `remark` is kept as one.
    """

    phrases: tuple[Phrase, ...]
    blank: Parameter | None = None
    small: bool = False
    auxiliary: bool = False
    negative: bool = False
    remark: bool = False
    noun: bool = False
    keys: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Wording:
    """One way to say a form. `fixed` gives the blanks that it fills itself. One that is `loose` is only offered."""

    form: Form
    slots: tuple[Slot, ...]
    needed: tuple[Slot, ...]
    optional: tuple[Slot, ...]
    fixed: tuple[tuple[Parameter, str], ...]
    grave: bool
    strict: bool
    loose: bool


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def data_of(game: Game, file: str) -> dict[str, Any]:
    return _read(_ENGINE / game.id / file)


def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, words_of(text)))


class Lexicon:
    def __init__(self, game: Game) -> None:
        self.game = game
        folder = _ENGINE / game.id
        sources = (english(), data_of(game, "words.toml"))

        def listed(kind: str) -> frozenset[str]:
            return frozenset(word for source in sources for word in source.get(kind, "").split())

        def stems(kind: str) -> frozenset[str]:
            return frozenset(map(stem, listed(kind)))

        self.articles, self.pronouns, self.intransitive = listed("articles"), listed("pronouns"), listed("intransitive")
        self.small, self.auxiliaries, self.negatives = stems("small"), stems("auxiliaries"), listed("negatives")
        self.filler, self.mild, self.attempts = listed("filler"), stems("mild"), stems("attempts")
        self.grave, self.paying, self.money = stems("grave"), stems("paying"), stems("money") - stems("not_money")
        self.receiving, self.spoilers = stems("receiving"), stems("spoilers")
        self._counted = stems("counted") | self.money
        self.prepositions, self.asides = listed("prepositions"), listed("asides")
        # The blank that takes all who may roll dice, if they are more than the players.
        self.rollers: str = sources[1].get("rollers", "")
        self.compounds = [_stems(each) for each in sources[1].get("compounds", "").split(",") if each]
        # How many words that mean nothing here a line may hold besides, where players tell their moves as a story.
        self.chatter: int = sources[1].get("chatter", 0)
        # Whether a line may tell several things, and leave it to the lines before to say whom it is about.
        self.stories: bool = sources[1].get("stories", False)
        self.settings: Sequence[str] = sources[1].get("settings", ())
        # Every word that means something here, as it is spelt.
        self.spellings = set(listed("hedges") | listed("mild") | listed("attempts") | self.negatives)
        # By the first stem of a phrase that players use: the phrase, and the word that it stands for.
        self.same: dict[str, list[tuple[tuple[str, ...], str]]] = {}
        for source in sources:
            for word, others in source.get("same", {}).items():
                self.spellings.update(words_of(others))
                for phrase in map(_stems, others.split(",")):
                    self.same.setdefault(phrase[0], []).append((phrase, key_of(word)))
        self._things: dict[str, str] = sources[1].get("things", {})
        self.spellings.update(word for names in self._things.values() for word in words_of(names))
        self.entries: dict[str, list[str]] = {}
        for path in (Path(__file__).with_name("wordings.toml"), *sorted(folder.rglob("wordings.toml"))):
            for expression, wordings in _read(path).items():
                self.entries.setdefault(expression, []).extend(wordings)
        self._slots: dict[tuple[str, int], Slot] = {}
        self._names: dict[str, tuple[Phrase, ...]] = {}
        self._wordings: dict[Form, tuple[Wording, ...]] = {}

    def names(self, name: str) -> tuple[Phrase, ...]:
        """The ways to name a thing. The first is its own name."""
        if name not in self._names:
            names = (words_of(each) for each in (name, *filter(None, self._other_names(name).split(","))))
            bare = ([word for word in words if word not in self.articles] or words for words in names)
            self._names[name] = tuple(tuple(map(stem, words)) for words in bare if words)
        return self._names[name]

    def _other_names(self, name: str) -> str:
        """A key that ends in "{}" stands for every name that begins as it does."""
        for key, others in self._things.items():
            if key.endswith("{}") and name.startswith(key[:-2]):
                return others.replace("{}", name[len(key) - 2 :])
        return self._things.get(name, "")

    def wordings(self, form: Form) -> tuple[Wording, ...]:
        if form not in self._wordings:
            self._wordings[form] = tuple(self._compile(form))
        return self._wordings[form]

    def _compile(self, form: Form) -> Iterator[Wording]:
        entries, blanks = self.entries.get(form.expression, ()), form.sentence.parameters
        shared = [part for entry in entries if entry.startswith("+ ") for part in entry.split()[1:]]
        shared += self.settings if blanks is self.game.parameters else ()
        grave = any(stem(spelling) in self.grave for word in form.words for spelling in word.folded)
        own = [self._strict(each) if isinstance(each, Word) else f"{{{each.name}}}" for each in form.tokens]
        for n, entry in enumerate((" ".join(own), *(entry for entry in entries if not entry.startswith("+ ")))):
            parts = _FIXED.sub("", entry.removeprefix("? ")).split()
            slots = tuple(self._slot(part, form) for part in parts if not part.startswith("["))
            optional = [*(part.strip("[]") for part in parts if part.startswith("[")), *shared]
            yield Wording(
                form,
                slots,
                needed=tuple(slot for slot in slots if not slot.small and not (slot.blank and _is_bare(slot))),
                # A phrase with a blank comes first, or a lone word might take its preposition.
                optional=tuple(sorted((self._slot(part, form) for part in optional), key=_has_no_preposition)),
                fixed=tuple((blanks[name], text) for name, text in _FIXED.findall(entry)),
                grave=grave,
                strict=not n,
                loose=entry.startswith("? "),
            )

    def _strict(self, word: Word) -> str:
        spellings = ("_".join(words_of(spelling)) for spelling in sorted(word.folded))
        return "/".join(spelling for spelling in spellings if spelling not in self.articles)

    def _slot(self, part: str, form: Form) -> Slot:
        key = (part, id(form.sentence.parameters) if "{" in part else 0)
        if key not in self._slots:
            # In "in/at+{port}", any of the words comes just before the blank.
            before, _, last = part.lstrip("~").rpartition("+")
            texts = [f"{each}_{end}".lstrip("_") for each in before.split("/") for end in last.split("/")]
            phrases = tuple(tuple(self._phrase(text, form)) for text in texts)
            first = phrases[0]
            keys = [next((each for each in reversed(phrase) if isinstance(each, str)), "") for phrase in phrases]
            self._slots[key] = Slot(
                phrases,
                blank=next((each for each in first if isinstance(each, Parameter)), None),
                small=len(first) == 1 and (first[0] in self.small or first[0] in self.auxiliaries),
                auxiliary=len(first) == 1 and first[0] in self.auxiliaries,
                negative=texts[0] in self.negatives,
                remark=part.startswith("~"),
                noun=len(phrases) == 1 and first[0] in self._counted,
                keys=frozenset(keys if all(keys) else ()),
            )
        return self._slots[key]

    def _phrase(self, text: str, form: Form) -> Iterator[str | Parameter]:
        for word in re.findall(r"\{\w+\}|[^_]+", text):
            if word.startswith("{"):
                yield form.sentence.parameters[word[1:-1]]
            else:
                self.spellings.add(word.lstrip("="))
                yield f"={stem(word[1:])}" if word.startswith("=") else key_of(word)


def key_of(word: str) -> str:
    """A word in "ing" keeps it, since "is raiding" is not "raids"."""
    return f"{stem(word)}+ing" if word.endswith("ing") and stem(word) != word else stem(word)


def _has_no_preposition(slot: Slot) -> bool:
    return not slot.blank or _is_bare(slot)


def _is_bare(slot: Slot) -> bool:
    return len(slot.phrases[0]) == 1


@cache
def lexicon_of(game: Game) -> Lexicon:
    return Lexicon(game)


@dataclass(frozen=True)
class Vocabulary:
    """The wordings of some forms, and every word in them."""

    lexicon: Lexicon
    wordings: tuple[Wording, ...]
    spellings: tuple[str, ...]
    stems: frozenset[str]


@lru_cache(maxsize=8)
def vocabulary_of(game: Game, forms: tuple[Form, ...]) -> Vocabulary:
    lexicon = lexicon_of(game)
    # A place is read as a setting, which the game's scene turns into the form that has it.
    plain = (f for f in forms if not (f.sentence.automatic or f.adds_a_price or f in f.sentence.placed_forms))
    wordings = tuple(each for form in plain for each in lexicon.wordings(form))
    return Vocabulary(lexicon, wordings, tuple(sorted(lexicon.spellings)), frozenset(map(stem, lexicon.spellings)))
