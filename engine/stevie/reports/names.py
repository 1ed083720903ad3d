"""The names of ships and of Captain figures: finding them when they are given, and knowing whose they are later."""

import re

from engine.core.text import fold
from engine.core.wordings.tokens import stem
from engine.stevie.colour import Names
from engine.stevie.pieces import Captain
from engine.stevie.reports.marks import CAPTAIN, Report, words_for

_WORD = re.compile(r"[^\W_]+(?:['\u2019-][^\W_]+)*|\S")
_QUOTES = ('"', "\u201c", "\u201d")
# Words that may stand between "calls" or "ship" and the name.
_BETWEEN = ("the", "it", "her", "him", "his", "is", "'s", "=", ":", "herself", "himself", "a", "an", *_QUOTES)
_LONGEST = 4


def by_their_owners(report: Report) -> Report:
    """In "the Revenge takes 3 hits", the Revenge is Anne."""
    text = report.text
    if report.has("naming"):
        return report
    for captain in report.table.players:
        for bare in _short_names(captain):
            line = report.of(bare).line
            # A name that is also a word of the game counts only with its capital.
            spelt = re.escape(bare.title()) if all(map(line.knows, line.tokens)) else f"(?i:{re.escape(bare)})"
            owner = rf"(?:{re.escape(captain.name)}(?:'s)? )?(?:the |captain )?"
            text = re.sub(rf"\b(?i:{owner}){spelt}\b", captain.name.replace("\\", ""), text)
    return report if text == report.text else report.of(text)


def _short_names(captain: Captain) -> list[str]:
    """The Merry Widow is also the Widow, unless that could mean another ship or a player."""
    names = [re.sub(r"(?i)^(the|captain) ", "", each) for each in _names_of(captain)]
    others = [word for each in captain.table.players if each is not captain for word in (each.name, *_names_of(each))]
    taken = fold(" ".join(others)).split()
    return [each for each in (*names, *(name.split()[-1] for name in names if " " in name)) if fold(each) not in taken]


def _names_of(captain: Captain) -> list[str]:
    return [name for name in (Names(captain).ship_name, Names(captain).figure_name) if name]


def take_out_names(report: Report) -> tuple[Report, dict[str, str]]:
    """The rest of the line, and the names that it gives to a "ship" and a "captain"."""
    words = _WORD.findall(report.text)
    names: dict[str, str] = {}
    kept: list[str] = []
    at = 0
    while at < len(words):
        whose, end = _name_at(report, words, at)
        if end > at and whose not in names:
            name = " ".join(words[at:end])
            names[whose], at = name.title() if name.islower() else name, end
        else:
            is_a_cue = stem(fold(words[at])) in words_for("naming") or words[at] in _QUOTES
            kept += [words[at]] * (not is_a_cue)
            at += 1
    return (report.of(" ".join(kept)), names) if names else (report, {})


def _name_at(report: Report, words: list[str], at: int) -> tuple[str, int]:
    """Whose name begins there, and where it ends."""
    if not at or fold(words[at]) in _BETWEEN or fold(words[at - 1]) in ("player", "for"):
        return "", at
    before = [stem(fold(each).removesuffix("'s")) for each in words[:at] if fold(each) not in _BETWEEN]
    last, cues = before[-1] if before else "", set(before[-2:])
    is_told = words[at - 1] in _QUOTES or (bool(cues & words_for("naming")) and last not in (",", "and"))
    if words[at - 1] in (",", ":", "and") and not (
        words[at - 1] == ":" and last in words_for("craft") | words_for("naming")
    ):
        return "", at
    end, stops = at, words_for("no_name") | words_for("naming")
    while end < min(len(words), at + _LONGEST) and words[end][0].isalpha():
        word = words[end]
        is_plain = not word[0].isupper() or (end == at and stem(fold(word)) in words_for("rank"))
        if (is_plain and stem(fold(word)) in stops) or report.of(word).has(CAPTAIN):
            break
        if is_plain and end == at and stem(fold(word)) in words_for("craft") | words_for("rank"):
            break
        if is_plain and (words[at][0].isupper() or not (is_told or last in words_for("craft") | words_for("rank"))):
            break
        end += 1
    name = report.of(" ".join(words[at:end]))
    is_a_thing = any(not each.start for kind in ("ability", "card") for each in name.spans(kind))
    is_capitalised = end - at > 1 and words[at][0].isupper() and not name.has("ability", "card", "class")
    is_strange = not all(map(name.line.knows, name.line.tokens)) and not is_a_thing
    if end == at or not (is_told or is_strange or is_capitalised):
        return "", at
    figure = bool(cues & words_for("rank")) and last not in words_for("craft") and fold(words[at - 1]) != "the"
    figure |= last in ("as", "play") or fold(words[at - 1]) in ("herself", "himself")
    if figure or is_told or report.has("craft"):
        return "captain" if figure else "ship", end
    return "", at
