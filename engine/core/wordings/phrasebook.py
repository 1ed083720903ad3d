"""How a question tells of deeds and conditions, from a game's `questions` folder, which docs/wordings.md describes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.core.game import Game
from engine.core.parameters import Parameter
from engine.core.wordings.lexicon import Slot, data_of, key_of
from engine.core.wordings.tokens import is_past, stem

# Whoever a deed is done to, and the marks of a word's tense in a set of stems.
OTHER, PAST, PASSIVE = "OTHER", "did_", "is_"
# Among a deed's company: the rules say in full when an NPC does it.
NPC = "NPC"
_FILES = ("words", "conditions", "deeds", "outcomes")


class Way(NamedTuple):
    """Words that stand together, as they are `spelt`, and the blanks among them."""

    slot: Slot
    spelt: tuple[str, ...]
    blanks: tuple[Parameter, ...]


class Place(NamedTuple):
    """A part of a phrasing, which any one of its `ways` fills. No passive fills one that is `active`."""

    ways: tuple[Way, ...]
    optional: bool
    active: bool


@dataclass(frozen=True, eq=False)
class Topic:
    """Some sentences, and the ways to put them. A deed's last sentence is its move.

    Its `company` are words that add nothing to it, and `theirs` the same for what somebody else does. A deed has `own`
    conditions, which mean something else or nothing beside any other. Once done, it `leaves` some facts behind.
    The question has to hold a word from each set that it `needs`, and to say of its subject one of the conditions that
    are `given`.
    """

    sentences: tuple[str, ...]
    phrasings: tuple[tuple[Place, ...], ...]
    company: frozenset[str] = frozenset()
    theirs: frozenset[str] = frozenset()
    own: tuple["Topic", ...] = ()
    leaves: tuple[str, ...] | None = None
    needs: tuple[frozenset[str], ...] = ()
    given: tuple["Topic", ...] = ()


class Phrasebook:
    def __init__(self, game: Game) -> None:
        self._game = game
        data = {key: value for file in _FILES for key, value in data_of(game, f"questions/{file}.toml").items()}
        self._words: Mapping[str, str] = data.get("words", {})
        self._shared: Mapping[str, Sequence[str]] = data.get("shared", {})
        self._place, self._way, self._own = cache(self._compile), cache(self._compile_way), cache(self._condition)
        self.rewrites: Sequence[Sequence[str]] = data.get("rewrites", ())
        self.early_rewrites: Sequence[Sequence[str]] = data.get("early_rewrites", ())
        self.company = _company([data.get("company", "")])
        self.parties, self.conditions, deeds, self.outcomes = (
            tuple(self._topic(key, entries) for key, entries in data.get(table, {}).items())
            for table in ("parties", "conditions", "deeds", "outcomes")
        )
        self.deeds = deeds + self.outcomes
        # For a name such as <navy>, one of its kind, since not every blank can be left open to just those.
        self.stand_ins = {each.sentences[0]: each.sentences[1] for each in self.parties if each.sentences[1:]}

    def _entries(self, entries: Sequence[str]) -> Iterator[str]:
        for entry in entries:
            yield from self._entries(self._shared[entry[1:]]) if entry.startswith("@") else [entry]

    def _topic(self, key: str, entries: Sequence[str]) -> Topic:
        kinds: dict[str, list[str]] = {mark: [] for mark in ("+", "&", "if", "given", "leaves", "needs", "")}
        for entry in self._entries(entries):
            mark, _, rest = entry.partition(" ")
            kinds[mark if mark in kinds else ""].append(rest if mark in kinds else entry)
        own, given = (tuple(map(self._own, kinds[mark])) for mark in ("if", "given"))
        return Topic(
            _sentences(key),
            tuple(tuple(map(self._place, self._spelt_out(entry).split())) for entry in kinds[""]),
            company=_company(kinds["+"]),
            theirs=_company(kinds["&"]),
            own=own + given,
            leaves=_sentences(kinds["leaves"][0]) if kinds["leaves"] else None,
            needs=tuple(_company([entry]) for entry in kinds["needs"]),
            given=given,
        )

    def _condition(self, entry: str) -> Topic:
        phrasings, _, sentences = entry.partition(" = ")
        return self._topic(sentences, phrasings.split(", "))

    def _spelt_out(self, phrasing: str) -> str:
        """In "her_%NATION", the word before goes with each of those that the name stands for."""

        def each(found: re.Match[str]) -> str:
            return "/".join(f"{found[1]}{word}{found[3]}" for word in self._words[found[2]].split("/"))

        return re.sub(r"([\w=]*)%([A-Z]+)([\w=]*)", each, phrasing)

    def _compile(self, part: str) -> Place:
        before, _, last = part.strip("[]!").rpartition("+")
        texts = [f"{each}_{end}".lstrip("_") for each in before.split("/") for end in last.split("/")]
        return Place(tuple(map(self._way, texts)), part.startswith("["), part.endswith("!"))

    def _compile_way(self, text: str) -> Way:
        words = re.findall(r"\{\w+\}|[^_]+", text)
        phrase = tuple(map(self._word, words))
        keys = [word for word in phrase if isinstance(word, str)]
        blanks = tuple(word for word in phrase if isinstance(word, Parameter))
        spelt = tuple(word.lstrip("=") for word in words if not word.startswith("{"))
        return Way(Slot((phrase,), keys=frozenset(keys[-1:])), spelt, blanks)

    def _word(self, word: str) -> str | Parameter:
        if word.startswith("{"):
            return self._game.parameters[word[1:-1]]
        return f"={stem(word[1:])}" if word.startswith("=") else key_of(word)


def _sentences(text: str) -> tuple[str, ...]:
    return tuple(filter(None, text.split(" ; ")))


def _company(entries: Sequence[str]) -> frozenset[str]:
    """A word stands for its present forms. "Raided" stands for the past too, and "is_raided" for the passive."""
    found: set[str] = set()
    for word in " ".join(entries).split():
        bare = word.removeprefix(PASSIVE)
        found |= {word} if word in (OTHER, NPC) else {stem(bare), PAST * is_past(bare) + stem(bare)}
        found |= {PASSIVE + stem(bare)} if bare != word else set()
    return frozenset(found)


@cache
def phrasebook_of(game: Game) -> Phrasebook:
    return Phrasebook(game)
