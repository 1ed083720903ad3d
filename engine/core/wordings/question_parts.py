"""The parts of a question in English: what kind it is, what it asks about, and the conditions around that."""

import re
from enum import Enum, auto
from typing import NamedTuple

from engine.core.text import fold, tidy


class Asks(Enum):
    MAY = auto()
    EVER = auto()
    CHANCE = auto()
    FOLLOW_UP = auto()
    RULE = auto()


class Parts(NamedTuple):
    """`before` holds conditions that came first. `rest` opens with the subject, if it has one."""

    asks: Asks
    before: str = ""
    rest: str = ""

    @property
    def tells_of_now(self) -> bool:
        """Whether the deeds that it tells of have only just been done."""
        words = {*self.before.split(), *self.rest.split()}
        return not words.isdisjoint(("just", "already", "after")) and words.isdisjoint(("earlier", "later"))


_LEAVE = r"(?:allowed|permitted|able|legal|ok|okay|possible|alright|within the rules)"
_SUBJECT = r"(?:i|you|we|he|she|they|one|it|(?:a|an|the|my|your)\b[^,.]*?|\S+)"
_KINDS = (
    (
        Asks.FOLLOW_UP,
        r"^()(?:(?:and|but|ok|so) )?(?:what if|what about|how about|even if|suppose|and if|but if|and) (.*)",
    ),
    (
        Asks.CHANCE,
        r"^(.*?)(?:what(?: is| are)? )?(?:the |my )?"
        r"\b(?:chances?|odds|probability|how likely(?: is it)?) (?:that |of |for )?(.*)",
    ),
    (Asks.RULE, r"^()(?:(?:so|and|but|ok) )?(?:how|what|which|who|why|where|when(?= (?:can|do|does|is|may)\b))\b(.*)"),
    (Asks.EVER, r"^(.*?)(?:is it ever possible (?:that|for|to)|can it ever (?:happen|be) that|can there ever be) (.*)"),
    (Asks.MAY, rf"^(.*?)\b(?:is|would) it (?:be |still |ever |even )?{_LEAVE} (?:for ({_SUBJECT}) )?to (.*)"),
    (
        Asks.MAY,
        rf"^(.*?)\b(?:am|is|are|do|does|would) ({_SUBJECT}) (?:be |still |ever |even )?(?:{_LEAVE}|get) to (.*)",
    ),
    (Asks.MAY, r"^(.*?)\b(?:can|may|could) (?!not\b)(.*)"),
)
_OPENERS = re.compile(
    r"(?:can|may|could|am|is|are|do|does|how|what|which|who|why|where|when|will|must|should|odds|chances?)\b"
)
_CONTRACTED = {
    r"i'?m": "i is",
    r"i'?ve": "i has",
    r"(you|we|they)'re": r"\1 is",
    r"(s?he)'?s": r"\1 is",
    r"(what|that|who|there)'s|(what|that)s": r"\1\2 is",
    r"it's|this is": "it is",
    r"(is|does|do|has|have|did|was)n'?t": r"\1 not",
    r"i am": "i is",
    r"(you|we|they)'ve": r"\1 has",
}


def looks_like_a_question(line: str) -> bool:
    text = fold(line)
    return bool(_OPENERS.match(text)) or (text.endswith("?") and parts_of(line).asks is not Asks.RULE)


def parts_of(question: str) -> Parts:
    text = re.sub(r"\s*[?!]+", " ,", tidy(question).lower().replace("\u2019", "'")).strip(" ,.")
    text = re.sub(r"(?<!\bst)\.(?= |$)|[;:()]| - ", " , ", text).replace(",", " , ")
    for short, long in _CONTRACTED.items():
        text = re.sub(rf"\b{short}\b", long, " ".join(text.split()))
    for asks, pattern in _KINDS:
        if found := re.match(pattern, text):
            before, *subject, rest = found.groups()
            return Parts(asks, before.strip(" ,"), f"{subject[0] or 'i'} {rest}" if subject else rest)
    return Parts(Asks.RULE)
