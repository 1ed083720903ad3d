"""Telling prose from a mistyped heading or step. Gherkin takes both for description, and would skip the step."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.parameters import Newcomer
from engine.core.reading.builtin_sentences import without_anyway
from engine.core.reading.reader import LONGEST_LINE, try_reading
from engine.core.text import fold, tidy
from engine.core.umpire import Umpire

_HEADING_HINT = 'Write a heading just so, with its colon next to the keyword: "Scenario: A pardon", or "Examples:".'
_STEP_HINT = "Start a step with Given, When, Then or And, spelt just so, and one plain space."
_STRAY_STEP_HINT = 'A step goes below a line like "Scenario: A pardon". If it is prose, write it as a whole sentence.'
_TABLE_HINT = 'An outline\'s table goes below its steps, under "Examples:".'

_BULLET = re.compile(r"(?:[\W_]|\d+[.):]?\s)*")
_FULL_STOP = re.compile(r"[.!?][\"'\u201d\u2019)*_]*$")
# What stands between a heading's keyword and its colon: "Scenario 1:", "Scenario #2b:", "**Scenario**:".
_LABEL = re.compile(r"([^\W\d_]+(?:[ _-][^\W\d_]+)??)[\W_]*?(?:\d[\w.]*|\b[A-Z])?[\W_]*?(?:[:;\uff1a]|$)")
# A step that has run on from a scenario's name.
_RUN_ON = re.compile(r"\s(?:Given|When|Then)\s")
_FIRST_WORD = re.compile(r"([^\W\d_]+)[\W_]*(.*)")
# Prose starts with these. They are no one's name, and no slip for a keyword.
_PLAIN_WORDS = frozenset(
    "a an any anybody anyone each even every give he her his it its no nobody one she some somebody someone than "  # noqa: SIM905
    "that the their them there these they this what where whoever you your".split()
)


def lost_lines(
    kind: str, title: str, description: str, language: str, games: Sequence[Game]
) -> Iterator[tuple[str, str]]:
    """Each line of a description that was meant to be run, with a hint. `kind` is the heading that it stands under."""
    lines = [tidy(line) for line in description.split("\n")]
    in_scenario = kind not in ("feature", "rule")
    # A rule's wording runs on from its title.
    befores = [title if kind == "rule" else "", *lines]
    if in_scenario and any(_is_sentence(title[keyword.end() :], games) for keyword in _RUN_ON.finditer(title)):
        yield title, "Put the step on a line of its own, below the scenario's name."
    for line, before, reaches_a_stop in zip(lines, befores, _reach_a_stop(lines), strict=False):
        wrapped = line[:1].islower() and before and not _FULL_STOP.search(before) and reaches_a_stop
        if not line or wrapped:
            continue
        if _is_heading(line[:LONGEST_LINE], language):
            yield line, _HEADING_HINT
        elif in_scenario and line.startswith("|"):
            yield line, _TABLE_HINT
        elif _is_step(line[:LONGEST_LINE], in_scenario, reaches_a_stop, language, games):
            yield line, _STEP_HINT if in_scenario else _STRAY_STEP_HINT
        elif before.endswith(":") and not reaches_a_stop and _is_sentence(_unbulleted(line[:LONGEST_LINE]), games):
            yield line, _STRAY_STEP_HINT


def _reach_a_stop(lines: list[str]) -> list[bool]:
    """For each line, whether it or a later one of its paragraph ends as prose does."""
    reach = [False]
    for line in reversed(lines):
        reach.append(bool(line) and (reach[-1] or bool(_FULL_STOP.search(line))))
    return reach[:0:-1]


def _is_heading(line: str, language: str) -> bool:
    text, keywords = _unbulleted(line), _keywords(language)[0]
    if not _FULL_STOP.search(text) and re.match(r"(?i)scenario\b", text):
        return True
    label = _LABEL.match(text)
    return bool(label and get_close_matches(fold(label[1]), keywords, 1, 0.82))


def _is_step(line: str, in_scenario: bool, reaches_a_stop: bool, language: str, games: Sequence[Game]) -> bool:
    text = _unbulleted(line)
    if keyword := _step_keyword(language).match(text):
        rest = text[keyword.end() :]
        if in_scenario or ":" in keyword["mark"] or _is_sentence(rest, games):
            return True
        # "When a captain dies" may open prose that lacks its full stop.
        may_be_prose = "," in rest or (fold(keyword["word"]) in ("when", "but") and rest[:1].islower())
        return not (reaches_a_stop or may_be_prose)
    words = _FIRST_WORD.match(text)
    misspelt = words and _is_misspelt_keyword(fold(words[1]), language)
    if words and misspelt and ((in_scenario and not reaches_a_stop) or _is_sentence(words[2], games)):
        return True
    if words and in_scenario and not reaches_a_stop and words[2][:1].isupper() and _is_sentence(words[2], games):
        # One stray word before a whole sentence, such as "An".
        return True
    has_no_keyword = (in_scenario or line.startswith("* ")) and not _FULL_STOP.search(text)
    return has_no_keyword and (bool(re.search(r"<\w+>", text)) or _is_sentence(text, games))


def _is_misspelt_keyword(word: str, language: str) -> bool:
    keywords = _keywords(language)[1]
    swapped = any(sorted(word) == sorted(keyword) for keyword in keywords)
    return word not in _PLAIN_WORDS and (swapped or bool(get_close_matches(word, keywords, 1, 0.75)))


def _is_sentence(text: str, games: Sequence[Game]) -> bool:
    """Whether one of the games would read it, whoever is at the table."""
    if text.endswith(","):
        return False
    for umpire in map(_umpire, games):
        try:
            said = try_reading(without_anyway(text), umpire.forms, umpire.table)
        except InputError:
            continue
        names = (value.name for value in said.arguments.values() if isinstance(value, Newcomer)) if said else ()
        if said and _PLAIN_WORDS.isdisjoint(word for name in names for word in fold(name).split()):
            return True
    return False


@cache
def _umpire(game: Game) -> Umpire:
    return Umpire([game])


def _unbulleted(line: str) -> str:
    return _BULLET.sub("", line, count=1)


@cache
def _keywords(language: str) -> tuple[frozenset[str], frozenset[str]]:
    """Those of headings and those of steps, in the file's language and in English."""
    from gherkin.dialect import DIALECTS

    def of(*parts: str) -> frozenset[str]:
        specs: tuple[Any, ...] = (DIALECTS[language], DIALECTS["en"])
        return frozenset(fold(word) for spec in specs for part in parts for word in spec[part]) - {"*"}

    return (
        of("feature", "rule", "background", "scenario", "scenarioOutline", "examples"),
        of("given", "when", "then", "and", "but"),
    )


@cache
def _step_keyword(language: str) -> re.Pattern[str]:
    """In any case, and whether a space follows it, or a mark, or at once a name."""
    words = "|".join(map(re.escape, sorted(_keywords(language)[1], key=len, reverse=True)))
    return re.compile(rf"(?P<word>(?i:{words}))(?P<mark>\W+|$|(?=[A-Z][a-z]))")
