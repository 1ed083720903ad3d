"""A typed line cut into words, with tense, contractions and number words dealt with."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.parameters import _NUMBER_WORDS as NUMBER_WORDS
from engine.core.text import fold

_WORD = re.compile(r"<\w+>|\d+(?:\.\d+)+|(?<![\w-])-?\d+|\d+|[^\W\d_]+|'s\b|[+,]|[^\w\s.:;!?'\"()&/-]")
_CONTRACTIONS = (
    (r"\b(?:can'?t|cannot)\b", "can not"),
    (r"\bwon'?t\b", "will not"),
    (r"\bain'?t\b", "is not"),
    (r"\b(is|are|was|were|has|have|had|do|does|did|could|would|should|must)n'?t\b", r"\1 not"),
    (r"'(?:re|m)\b|(?<=\bit)'s\b(?! got)", " is"),
    (r"'ve\b", " has"),
    (r"'ll\b", " will"),
    (r"'d\b", " would"),
    (r"(?:'s|\b(?:has|have))( not| only| still| now|) got\b", r" has\1"),
    (r"\bw/o\b", "without"),
    (r"\bw/|(?<=\w )w(?= \w)", "with "),
    (r"-+>|=>|(?<= )>|\u2192", " to "),
    (r"(?<= )-(?=\d)", "minus "),
    (r"^(?:oh no|no wait)\b", ""),
    # Its stem is that of the harmless "near".
    (r"\bnearly\b", "almost"),
    (r"\beachother\b", "each other"),
    (r"[=&]", lambda found: " is " if found[0] == "=" else " and "),
    (r"\bx(?=\d)|(?<=\d)x\b", ""),
)


class Token(NamedTuple):
    """`number` is set for digits and number words, and `capital` if it was typed with one inside a sentence."""

    text: str
    stem: str
    number: int | None = None
    capital: bool = False
    after_comma: bool = False


@cache
def english() -> Mapping[str, Any]:
    return tomllib.loads((Path(__file__).parent / "english.toml").read_text(encoding="utf-8"))


@cache
def _stemmer() -> Any:
    import Stemmer

    return Stemmer.Stemmer("english")


@cache
def irregular() -> dict[str, str]:
    return {form: verb for verb, forms in english()["irregular"].items() for form in forms.split()}


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    return str(_stemmer().stemWord(irregular().get(word, word)))


def is_past(word: str) -> bool:
    return word.endswith("ed") or (word in irregular() and stem(word) not in ("be", "have", "man"))


def words_of(text: str) -> list[str]:
    return [word for word in _WORD.findall(fold(text)) if word != ","]


def tokens_of(line: str) -> list[Token]:
    capitals = {fold(word) for word in re.findall(r"(?<=\s)[^\W\d_]{2,}", line) if word.istitle()}
    text = " , ".join(fold(part) for part in line.replace(":", ": ").split(","))
    for pattern, meaning in _CONTRACTIONS:
        text = re.sub(pattern, meaning, text)
    tokens: list[Token] = []
    comma = False
    for word in _WORD.findall(text):
        if word == ",":
            comma = True
            continue
        number = _number(word)
        last = tokens[-1] if tokens and not comma else None
        if last and last.text.isalpha() and (joined := _number(f"{last.text} {word}")):
            tokens[-1] = last._replace(text=f"{last.text} {word}", number=joined)
        else:
            tokens.append(Token(word, stem(word), number, word in capitals, comma))
        comma = False
    return tokens


def _number(word: str) -> int | None:
    if re.fullmatch(r"-?[0-9]{1,12}", word):
        return int(word)
    return None if word in ("a", "an", "no") else NUMBER_WORDS.get(word)
