"""A typed line cut into clauses, each with the players, the count and the notions that it holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from engine.core.text import fold
from engine.core.wordings.lexicon import data_of, lexicon_of
from engine.core.wordings.tokens import stem
from engine.reckoning.game import GAME

COUNTED = ("cube", "influence", "permanent", "ability", "cannon", "damage", "coin", "cargo", "prime", "point")

_LINK = "(?:(?:and|but|so|then|plus) )"
_JOINT = re.compile(rf"(?i)(\s*(?:[,:!=]|\.(?=\s)|\s-\s|\s[+&](?=\s|$))\s*{_LINK}*|\s+{_LINK}+)")
_WORDS = (
    r"island [1-8]\b|\d+ crowns? to \d+|pirate abilit\w+|permanent cubes?|prime cargo|\d+|[^\W\d_]+|'s|(?<!\w)[+-]|>"
)
_ONE = ("a", "an", "another", "last", "final", "single", "second", "third", "fourth", "fifth", "sixth")
_ARMS = ("cannon", "cube")
_BEFORE_AN_OBJECT = ("to", "on", "off", "from", "of", "for", "over", "v", "vs", "against", "by", "with", "at")


@dataclass
class Clause:
    """`who` is its subject and `whom` any other player. `strange` are the words that tell of no notion."""

    joint: str
    text: str = ""
    who: str = ""
    whom: str = ""
    owner: str = ""
    island: str = ""
    crowns: str = ""
    number: int | None = None
    one: bool = False
    noun: str = ""
    words: list[str] = field(default_factory=list)
    notions: set[str] = field(default_factory=set)
    strange: list[str] = field(default_factory=list)

    @property
    def count(self) -> int | None:
        return 1 if self.number is None and self.one else self.number

    def tells(self, notions: str) -> bool:
        return not self.notions.isdisjoint(notions.split())

    def only(self, notions: str = "") -> bool:
        """Whether it holds nothing but these and what it counts."""
        return not self.strange and self.notions <= {*notions.split(), self.noun, "now"}

    def says(self, words: str) -> bool:
        return any(word in self.words for word in words.split())


@cache
def weighty() -> str:
    return str(data_of(GAME, "notions.toml")["weighty"])


@cache
def _notions() -> dict[str, str]:
    data = {notion: words for notion, words in data_of(GAME, "notions.toml").items() if notion != "weighty"}
    return {stem(word): notion for notion, words in reversed(data.items()) for word in words.split()}


def _notion_of(word: str) -> str:
    """Empty for a word that is strange."""
    lexicon = lexicon_of(GAME)
    if word.startswith(("pirate abilit", "permanent", "prime")):
        return "ability" if word.startswith("pirate") else word.split()[0]
    # The stem of "hers" is that of "her", and "gone" is no "go".
    exact = {"her": "idle", "their": "idle", "hers": "control", "gone": "off", "goes": "turn", "good": "idle"}
    idle = word in lexicon.articles | lexicon.filler | lexicon.pronouns or stem(word) in lexicon.small | {"be"}
    found = exact.get(word) or ("turn" if stem(word) == "go" else _notions().get(stem(word)))
    return found or ("idle" if idle else "")


def clauses_of(text: str, players: Sequence[str]) -> list[Clause]:
    """It cuts at commas and links, and wherever a second count begins."""
    names = {fold(name): name for name in players}
    words = re.compile("|".join((*(rf"\b{re.escape(name)}\b" for name in players), _WORDS)), re.IGNORECASE)
    pieces, clauses = ["", *_JOINT.split(text)], list[Clause]()
    for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
        if clauses and (named := clauses[-1].whom or clauses[-1].owner):
            piece = re.sub(r"^who\b", named, piece)
        found = list(words.finditer(piece))
        texts = [fold(each[0]) for each in found]
        cuts = [0, *_second_counts(texts, names), len(texts)]
        for start, end in pairwise(cuts):
            if start < end:
                typed = piece[found[start].start() if start else 0 : found[end].start() if end < len(found) else None]
                clauses.append(_clause(" " if start else joint, typed.strip(), texts[start:end], names))
    return clauses


def _second_counts(words: Sequence[str], names: dict[str, str]) -> list[int]:
    cuts, counted = [], False
    for at, word in enumerate(words):
        before = words[at - 1] if at else ""
        armed = before == "with" and "attacks" in words[:at] and _notion_of("".join(words[at + 1 : at + 2])) in _ARMS
        if word.isdigit() and counted and before == "'s" and words[at - 2] in names:
            cuts.append(at - 2 - (words[at - 3] in ("to", "v", "vs", "against")))
        elif word.isdigit() and (counted or armed):
            cuts.append(at - (before in ("+", "-", "for", "v", "vs", "against", "with") or before in names))
        elif counted and word in names and before not in _BEFORE_AN_OBJECT and not before.isdigit():
            cuts.append(at)
            counted = False
        counted |= word.isdigit()
    return cuts


def _clause(joint: str, text: str, words: list[str], names: dict[str, str]) -> Clause:
    c = Clause(joint, text, words=words)
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1 : at + 3]
        notion = _notion_of(word)
        if word in names:
            first = not (c.who or c.notions - {"now"} or c.number is not None or before in _BEFORE_AN_OBJECT)
            if after[:1] == ["'s"] and not (
                first and not c.island and after[1:] and _notion_of(after[1]) not in ("building", "cube")
            ):
                c.owner = names[word]
            elif first:
                c.who = names[word]
            else:
                c.whom = names[word]
        elif word in ("she", "he") and not c.who:
            c.who = "she"
        elif word.startswith("island "):
            c.strange += [word] * bool(c.island)
            c.island = word
        elif " to " in word:
            c.crowns = word
        elif word.isdigit():
            c.number = int(word)
        elif notion in COUNTED and not (c.noun and c.noun != "point"):
            c.noun = notion
            c.one = any(each in _ONE for each in words[max(0, at - 2) : at]) and not word.endswith("s")
            c.notions = (c.notions - {"point"}) | {notion}
        elif not notion:
            c.strange.append(word)
        elif notion != "idle":
            c.notions.add(notion)
    return c
