"""Lines that go round the table: what all start with, who begins, and what each has scored."""

import re
from collections.abc import Sequence

from engine.reckoning.following.clauses import clauses_of
from engine.reckoning.pieces import Ocean

_SCORING = r"(?i)\b(?:final\w*|scor\w+|tall\w+|totals?|count\w*|done|over|end\w*|results?|wins|won)\b"
_ALL = frozenset(("everyone", "everybody", "all", "each", "every", "apiece", "nobody"))
# Nobody ends a game with less than a chest starts with.
_LEAST_SCORE = 16


def is_setting_up(t: Ocean) -> bool:
    """That lasts into the first round only if the players are being named as they first act."""
    return t.turn.round == 0 or (t.turn.round == 1 and all(each.has_played for each in t.players))


def first_player(t: Ocean, text: str) -> str:
    """In "order Marie, Anne, Grace", the first who is named begins."""
    names = "|".join(re.escape(each.name) for each in t.players)
    named = re.findall(rf"(?i)\b(?:{names})\b", text) if names and not t.turn.round else []
    is_an_order = len(named) == len(t.players) > 1 and re.search(r"(?i)\b(?:order|first|starts)\b", text)
    return f"{named[0]} begins a turn" if is_an_order else ""


def outfits(t: Ocean, text: str, players: Sequence[str]) -> list[str]:
    """As in "everyone starts as a merchant with 15 coins and 1 cannon"."""
    clauses = clauses_of(re.sub(r"(?i)^all \d\b", "all", text), players)
    words = [word for c in clauses for word in c.words]
    if t.turn.round > 1 or _ALL.isdisjoint(words) or any(c.who or c.whom or c.owner or c.island for c in clauses):
        return []
    counted = re.findall(r"(?i)\b(\d+) (coin|gold|cannon|sail|cargo)", text)
    deeds = any(c.tells("attack raid shift buy put lose letter win") and not c.says("chest chests") for c in clauses)
    deeds |= bool(t.turn.round) and any(c.tells("get") and not c.says("got") for c in clauses)
    if deeds or "not" in words or len(counted) != sum(map(str.isdigit, words)):
        return []
    honest = any(c.tells("merchant") or (c.tells("pirate") and c.says("no nobody none")) for c in clauses)
    return ["everyone is in Merchant Mode"] * honest + [f"everyone has {count} {thing}" for count, thing in counted]


def scores(t: Ocean, text: str, players: Sequence[str]) -> list[str]:
    clauses = clauses_of(text, players)
    counted = [(c.who or c.whom or c.owner, c) for c in clauses if c.number is not None]
    if len(counted) < 2 or not all(who and c.noun in ("", "coin", "point") for who, c in counted):
        return []
    cued = t.ending.triggered or re.search(_SCORING, text) or not any(c.noun for _, c in counted)
    if not cued or max(c.number or 0 for _, c in counted) < _LEAST_SCORE:
        return []
    told = (f"{who} {'wins' if c.tells('win') else 'finishes'} with {c.number} coins" for who, c in counted)
    return ["the game ends"] * (not t.ending.over) + list(told)
