"""The parts of a question in English: what kind it is, what it asks about, and the conditions around that."""

import re
from collections.abc import Sequence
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
_WHO_ELSE = (
    r"(?:another|other|a different|a rival|an enemy|an opposing|the other) (?:player|captain)s?"
    r"|(?:an|my|the) (?:opponent|rival|friend|loser|enemy)|some(?:one|body)(?: else)?"
    r"|(?<=\w )(?:an?|the) (?:(?:beaten|defeated) )?(?:player|captain)(?! card)"
)
_CONTRACTED = {
    r"i'?m": "i is",
    r"i'?ve": "i has",
    r"(you|we|they)'re": r"\1 is",
    r"(s?he)'?s": r"\1 is",
    r"(what|that)'?s": r"\1 is",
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


def with_names(text: str, asker: str, rival: str, someone_is_i: bool) -> str:
    """Pronouns give way to names. If the question has an "I", then "she" is somebody else."""
    third = rival if someone_is_i else asker
    if not someone_is_i:
        text = re.sub(r"^(?:someone|somebody|anyone|one)\b(?! else)", asker, text)
    text = re.sub(rf"(?<!\bis )(?<!\bas )\b(?:{_WHO_ELSE})\b", rival, text)
    text = re.sub(rf"\b{rival} (?:who|that)('s)?\b", lambda who: f"{rival} if {rival}{' is' * bool(who[1])}", text)
    # In "a player who found him", it is the asker who was found.
    acted_on = asker if not someone_is_i and re.search(rf"if {rival}|(?:navy|ship) (?:who|that)\b", text) else rival
    for words, name in (
        (r"we(?: is| are)? both|both of us", f"{asker} and {rival}"),
        (r"i|me|you|we|myself", asker),
        (r"he|she|they", third),
        (r"him|them|her(?= ,|$| (?:if|when|while|in|at|with|and)\b)", acted_on),
        (r"(?:his|her|their)(?= \w)", f"{rival}'s" if someone_is_i else "her"),
        (r"my|your|our", "her"),
    ):
        text = re.sub(rf"(?i)\b(?:{words})\b", name, text)
    return text


def has_an_i(texts: Sequence[str]) -> bool:
    return any(re.search(r"\b(?:i|me|my|you|your|we)\b", text) for text in texts)


def as_conditions(statements: str) -> list[str]:
    """Sentences that come before a question, each as an "if"."""
    parts = (
        each.strip() for each in re.split(r",|\b(?:and|but|so)\b(?= (?:ASKER|RIVAL|her|it|this|the|an?)\b)", statements)
    )
    bare = (re.sub(r"^(?:and|but|so)\b ?", "", each) for each in parts)
    return [
        each if re.match(r"(?:if|when|while|after|as|with|in|at)\b", each) else f"if {each}" for each in bare if each
    ]
