"""Lines that go round the table: who plays, and what each has scored."""

import re
from collections.abc import Callable, Sequence

from engine.core.text import fold
from engine.reckoning.following.clauses import clauses_of
from engine.reckoning.pieces import Ocean

_LINKS = ("and", "then", "goes", "going", "first", "starts", "second", "third", "last")
_SEATING = r"(?i)\b(?:play|game|order|first|start|begin|tonight|table|join|sit|seat|us\b|set ?up|reckoning|variant)"
_SCORING = r"(?i)\b(?:final\w*|scor\w+|tall\w+|totals?|count\w*|done|over|end\w*|results?|wins|won)\b"
# Nobody ends a game with less than a chest starts with.
_LEAST_SCORE = 16


def is_setting_up(t: Ocean) -> bool:
    """That lasts into the first round only if the players are being named as they first act."""
    return t.turn.round == 0 or (t.turn.round == 1 and all(each.has_played for each in t.players))


def seats(t: Ocean, text: str, may_be_a_name: Callable[[str], bool]) -> list[str]:
    """For a row of names among any other words. Core's roll call takes only a line that says nothing else."""
    seated = {fold(each.name) for each in t.players}
    if t.turn.round or not re.search(_SEATING, text) or re.search(r"(?i)\bislands?\b|\bEmpire\b", text):
        return []
    rows: list[list[str]] = [[]]
    for word in re.findall(r"[^\W\d_]+(?:'\w+)?|\d+", text):
        if fold(word) in seated or (word.isalpha() and may_be_a_name(word)):
            rows[-1].append(word)
        elif fold(word) not in _LINKS:
            rows.append([])
    row = max(rows, key=len)
    capitals = list(filter(str.istitle, row))
    names = [name[0].upper() + name[1:] for name in (capitals if capitals[1:] else row)]
    if not 1 < len(names) <= t.seat_count:
        return []
    joining = [f"{name} joins the game" for name in names if fold(name) not in seated]
    if not joining and re.search(r"(?i)\b(?:order|first|starts)\b", text):
        return [f"{names[0]} begins a turn"]
    rest = re.search(r"(?i)\b(?:playing|game|players|tonight)\b", text)
    return joining or [f"{name} joins the game" for name in names if rest]


def scores(t: Ocean, text: str, players: Sequence[str]) -> list[str]:
    clauses = clauses_of(text, players)
    counted = [(c.who or c.whom, c) for c in clauses if c.number is not None]
    if len(counted) < 2 or not all(who and c.noun in ("", "coin", "point") for who, c in counted):
        return []
    cued = t.ending.triggered or re.search(_SCORING, text) or not any(c.noun for _, c in counted)
    if not cued or max(c.number or 0 for _, c in counted) < _LEAST_SCORE:
        return []
    told = (f"{who} {'wins' if c.tells('win') else 'finishes'} with {c.number} coins" for who, c in counted)
    return ["the game ends"] * (not t.ending.over) + list(told)
