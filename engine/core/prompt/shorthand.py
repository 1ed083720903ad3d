"""The fast prompt: "a hav" for "Anne sails to Havana". It only proposes whole sentences, and plays nothing."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from engine.core.errors import InputError
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import is_refused
from engine.core.parameters import Newcomer, PlayerName
from engine.core.prompt.abbreviations import Scraps, shortening
from engine.core.prompt.discretion import covered
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.short_answers import answers
from engine.core.sentences import VENUE, Form, Kind, Said
from engine.core.text import fold, tidy
from engine.core.umpire import Umpire

MOST_OFFERS = 8
_MOST_SCRAPS, _MOST_PARTS = 12, 12

# Costs, in words left out. A reading is taken unasked only if it leads the next by `_LEAD`.
# A fact costs more than a refusal, so that "a att m" never becomes "Anne is attacking Marie".
_KINDS = {Kind.MOVE: 0.0, Kind.EFFECT: 0.3, Kind.FACT: 1.8, Kind.CHECK: 1.8}
_USUAL, _REFUSED, _BOOKKEEPING, _NOT_THAT_PLAYER, _ONLY_A_HINT, _LEAD = -1.2, 1.5, 0.5, 1.6, 1.5, 0.25

_FACTS, _PLAYS = (Kind.FACT, Kind.CHECK), (Kind.MOVE, Kind.EFFECT)

_REMARK = re.compile(r'\s+["\u201c]([^"\u201c\u201d]*)["\u201d]?$')
_ENDING = re.compile(r"(?i)\s*(\?|!|\banyway)$")
_RUN_TOGETHER = re.compile(r"([+-]?)(\d+)([^\W\d]*)")


@dataclass(frozen=True)
class Habits:
    """How a game's referees shorten things.

    `words` are scraps with one fixed meaning. The `usual` expressions win a close call, and `in_turn` is one that
    every player says at once, so that a line may give just its last blank for each. `spans` name the fact that
    ends a reminder, such as one for "this round".
    """

    words: Mapping[str, str] = field(default_factory=lambda: {"+": "gains", "-": "loses"})
    usual: Sequence[str] = ()
    in_turn: str = ""
    spans: Mapping[str, Callable[[Any], str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Spelling:
    """Whole sentences that a line may stand for. One that is only a `hint` is never played unasked.

    One that is `in_turn` has the same sentence for each player.
    """

    lines: tuple[str, ...]
    cost: float = 0
    refused: bool = False
    hint: bool = False
    remark: str = ""
    in_turn: bool = False

    def __str__(self) -> str:
        return "; ".join(self.lines) + (f' "{self.remark}"' if self.remark else "")


def sure(expansions: Sequence[Spelling]) -> Spelling | None:
    """The first, unless another is as likely. One that would be refused is no rival to one that would not."""
    if not expansions or (first := expansions[0]).hint:
        return None
    rivals = (each for each in expansions[1:] if first.refused or not each.refused)
    return None if any(each.cost - first.cost < _LEAD for each in rivals) else first


def expand(line: str, prompt: Prompt, habits: Habits) -> list[Spelling]:
    """Likeliest first. A semicolon joins several sentences, and words in quotes at the end are a remark."""
    text, remark = tidy(line), ""
    if (quoted := _REMARK.search(text)) and not _whole(text, prompt):
        text, remark = text[: quoted.start()], quoted[1].strip()
    parts = [part.strip() for part in text.split(";") if part.strip()]
    if not 0 < len(parts) <= _MOST_PARTS:
        return []
    before: tuple[str, ...] = ()
    prompt = Prompt(prompt.umpire.copy()) if parts[1:] else prompt
    for part in parts[:-1]:
        if not (taken := sure(_expand(part, prompt, habits))):
            return []
        try:
            for sentence in taken.lines:
                prompt.hear(sentence)
        except InputError:
            return []
        before += taken.lines
    return [replace(each, lines=before + each.lines, remark=remark) for each in _expand(parts[-1], prompt, habits)]


def _expand(text: str, prompt: Prompt, habits: Habits) -> list[Spelling]:
    umpire, ending = prompt.umpire, _ENDING.search(text)
    mark = {"": "", "?": "?"}.get(ending[1] if ending else "", " anyway")
    scraps = _scraps(text[: ending.start()] if ending else text, habits)
    if not mark and len(scraps) <= _MOST_SCRAPS and (replies := answers(text, scraps, prompt)):
        return sorted((Spelling((line,), cost) for line, cost in replies.items()), key=lambda each: each.cost)
    if said := _whole(text, prompt):
        return [Spelling((prompt.in_full(text),), refused=not mark and _refused(said, covered(umpire)))]
    kinds = _FACTS if mark == "?" else _PLAYS if mark else (*_PLAYS, Kind.FACT)
    forms = [form for form in umpire.forms if form.sentence.kind in kinds and not form.sentence.automatic]
    found = [] if mark or umpire.waiting else list(_in_turn(scraps, forms, umpire, habits))
    found += _ranked(scraps, forms, umpire, habits)
    return [replace(each, lines=(each.lines[0] + mark,), refused=False) if mark else each for each in found]


def _whole(text: str, prompt: Prompt) -> Said | None:
    """Any words at all could be a new name, but "a passes" is about Anne."""
    said, umpire = prompt.reading(text), prompt.umpire
    for name in (fold(v.name) for v in said.arguments.values() if isinstance(v, Newcomer)) if said else ():
        initial = len(name) < 3 and any(fold(player.name).startswith(name) for player in umpire.table.players)
        if initial or ";" in name or not (said and said.sentence.introduces):
            return None
    return said


def _scraps(text: str, habits: Habits) -> list[str]:
    scraps: list[str] = []
    for word in fold(re.sub(r",|(?<=[^\W\d])-", " ", text)).split():
        scraps += filter(None, parts.groups()) if (parts := _RUN_TOGETHER.fullmatch(word)) else [word]
    # The first scrap is left alone, since "g" there is somebody's initial.
    return [habits.words.get(scrap, scrap) if n or not scrap.isalpha() else scrap for n, scrap in enumerate(scraps)]


def _refused(said: Said, umpire: Umpire) -> bool:
    if said.sentence.kind not in _PLAYS or umpire.waiting:
        return False
    try:
        return is_refused(umpire.table, Attempt(said).on(umpire.table).said)
    except Exception:
        # Overrides can make a position that a rule does not expect, and a mere offer must not fail on it.
        return True


def _ranked(scraps: list[str], forms: list[Form], umpire: Umpire, habits: Habits) -> list[Spelling]:
    if not 0 < len(scraps) <= _MOST_SCRAPS:
        return []
    typed, ways = Scraps(scraps, umpire.table), []
    named = any(shortening((scraps[0],), player.name) is not None for player in umpire.table.players)
    for form in forms:
        sentence, usual = form.sentence, form.expression in habits.usual
        extra = _KINDS[sentence.kind] + _USUAL * usual + _BOOKKEEPING * sentence.aside
        extra += _NOT_THAT_PLAYER * (named and not isinstance(form.tokens[0], PlayerName))
        # A move needs no venue, so one that was not typed is not guessed.
        for fit in (fit for fit in typed.fits(form) if getattr(fit.guessed, "fills", None) != VENUE):
            if sentence.kind is Kind.MOVE or (fit.worded and fit.guessed is None):
                # With nothing but names to go on, a move is merely one that could be made.
                hint = (named and len(scraps) == 1) or not (
                    fit.worded or (usual and fit.guessed in (None, form.tokens[0]))
                )
                # Nor does one letter override the board.
                hint |= sentence.kind is not Kind.MOVE and not usual and max(map(len, scraps[named:] or [""])) < 2
                ways.append((fit.cost + extra + _ONLY_A_HINT * hint, hint, form, fit))
    best: dict[str, Spelling] = {}
    public = covered(umpire)
    for cost, hint, form, fit in sorted(ways, key=lambda way: way[0]):
        if sum(each.cost <= cost for each in best.values()) >= MOST_OFFERS:
            break
        for said in fit.sayings(form, umpire.table):
            # Judged with the secrets in view, trying one number after another would give them away.
            refused = _refused(said, public)
            if not ((hint or fit.guessed) and (refused or _refused(said, umpire))):
                best.setdefault(str(said), Spelling((str(said),), cost + _REFUSED * refused, refused, hint))
    return sorted(best.values(), key=lambda each: each.cost)[:MOST_OFFERS]


def _in_turn(scraps: list[str], forms: list[Form], umpire: Umpire, habits: Habits) -> Iterator[Spelling]:
    """One scrap, or one letter, for each player who is to say it, in seat order."""
    form = next((form for form in forms if form.expression == habits.in_turn), None)
    each = list(scraps[0]) if len(scraps) == 1 else scraps
    if form is None or not 2 <= len(each) <= len(umpire.table.players):
        return
    who, what = form.blanks
    values = [[value for _, value, _ in Scraps([scrap], umpire.table).fillings(what, 0)] for scrap in each]
    if all(len(value) == 1 for value in values):
        trials = (Said(form, {who.fills: player, what.fills: values[0][0]}) for player in umpire.table.players)
        due = [said.arguments[who.fills] for said in trials if not _refused(said, umpire)]
        if len(due) == len(values):
            lines = (form.spell({who.fills: p, what.fills: value}) for p, (value,) in zip(due, values, strict=True))
            yield Spelling(tuple(lines), cost=-2, in_turn=True)
