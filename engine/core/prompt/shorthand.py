"""The table's prompt: "a hav" or "Anne heads for Havana" for "Anne sails to Havana".

It only proposes whole sentences, and plays nothing.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from engine.core.errors import InputError
from engine.core.parameters import Newcomer
from engine.core.prompt.abbreviations import Scraps
from engine.core.prompt.clause_names import by_its_words, wording_in
from engine.core.prompt.newcomers import roll_call, seating_for
from engine.core.prompt.own_words import OwnWords
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.ranking import MOST_OFFERS, Ranker, Spelling, sure
from engine.core.prompt.short_answers import answers
from engine.core.prompt.stories import Story
from engine.core.prompt.trials import PLAYS, trials_at, would_be_refused
from engine.core.reading.builtin_sentences import without_anyway
from engine.core.sentences import Form, Kind, Said
from engine.core.text import fold, tidy
from engine.core.umpire import Umpire
from engine.core.wordings.lessons import as_taught
from engine.core.wordings.lexicon import lexicon_of
from engine.core.wordings.line import Line
from engine.core.wordings.scene import scene_of
from engine.core.wordings.tokens import words_of

__all__ = ["Habits", "Spelling", "expand", "sure"]

_MOST_SCRAPS, _MOST_PARTS = 12, 12
# What scraps may cost and still be taken, when each is a whole word: about one word of a move left out.
_PLAINLY = 1.45

_FACTS = (Kind.FACT, Kind.CHECK)

_REMARK = re.compile(r'\s+["\u201c]([^"\u201c\u201d]*)["\u201d]?$')
_ENDING = re.compile(r"(?i)\s*(\?|!|\banyway)$")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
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


def expand(line: str, prompt: Prompt, habits: Habits) -> list[Spelling]:
    """Likeliest first. A semicolon joins several sentences, and words in quotes at the end are a remark."""
    text, remark, table = tidy(line), "", prompt.umpire.table
    before: tuple[str, ...] = ()
    if not _whole(text, prompt):
        text = _THOUSANDS.sub("", text)
        if seatings := roll_call(text, prompt):
            return [_after_a_roll_call(seatings, text, prompt, habits)]
        before, text = scene_of(table.game).in_plain_words(table, text, prompt.umpire.forms)
    if (quoted := _REMARK.search(text)) and not _whole(text, prompt):
        text, remark = text[: quoted.start()], quoted[1].strip()
    parts = [part.strip() for part in text.split(";") if part.strip()]
    if not 0 < len(parts) <= _MOST_PARTS:
        return []
    if parts[1:]:
        last_named, prompt = prompt.last_named, Prompt(prompt.umpire.copy())
        prompt.last_named = last_named
    for part in parts[:-1]:
        if not (taken := sure(_told(part, prompt, habits))):
            return []
        try:
            for sentence in taken.lines:
                prompt.hear_at_the_table(sentence)
        except InputError:
            return []
        before += taken.lines
    found = _told(parts[-1], prompt, habits)
    return [replace(each, lines=before + each.lines, remark=remark or each.remark) for each in found]


def _after_a_roll_call(seatings: tuple[str, ...], text: str, prompt: Prompt, habits: Habits) -> Spelling:
    """The line may say more, as "placement order Grace, Anne" does. If that cannot be read, it is kept as a remark."""
    seated = Prompt(prompt.umpire.unwatched())
    for sentence in seatings:
        seated.hear_at_the_table(sentence)
    for part in dict.fromkeys((text, *re.split(r"[,:] | - ", text))):
        if " " in part and (taken := sure(expand(part, seated, habits))) and not taken.refused:
            return replace(taken, lines=tuple(dict.fromkeys((*seatings, *taken.lines))))
    return Spelling(seatings, remark=text.replace('"', "'").replace(";", ","))


def _told(text: str, prompt: Prompt, habits: Habits) -> list[Spelling]:
    """In a game whose players tell stories, a line that is not one sentence may be several."""
    found = _expand(text, prompt, habits)
    if sure(found) or text.endswith(("?", " anyway")) or not lexicon_of(prompt.umpire.table.game).stories:
        return found
    text = as_taught(text, prompt.umpire.table)
    taken = _about_a_newcomer(text, prompt) or Story(text, prompt, _part).reading()
    return [taken] if taken else found


def _part(text: str, prompt: Prompt) -> Spelling | None:
    return sure(OwnWords(prompt).readings(text)) or _about_a_newcomer(text, prompt)


def _about_a_newcomer(text: str, prompt: Prompt) -> Spelling | None:
    if not (seating := seating_for(text, prompt)):
        return None
    seated = Prompt(prompt.umpire.unwatched())
    if seated.hear_at_the_table(seating)[-1].turned_down:
        return None
    taken = sure(OwnWords(seated).readings(text)) or Story(text, seated, _part).reading()
    if not taken or not taken.lines[0].startswith(seated.last_named):
        return None
    return replace(taken, lines=tuple(dict.fromkeys((seating, *taken.lines))))


def _expand(text: str, prompt: Prompt, habits: Habits) -> list[Spelling]:
    umpire, ending = prompt.umpire, _ENDING.search(text)
    mark = {"": "", "?": "?"}.get(ending[1] if ending else "", " anyway")
    bare = as_taught(text[: ending.start()] if ending else text, umpire.table)
    scraps = _scraps(bare, habits)
    if not mark and len(scraps) <= _MOST_SCRAPS and (replies := answers(text, scraps, prompt)):
        return sorted((Spelling((line,), cost) for line, cost in replies.items()), key=lambda each: each.cost)
    said = _whole(text, prompt)
    if not (said and wording_in(said, umpire.table)) and (offers := by_its_words(text, umpire)):
        return [Spelling((line,), hint=True) for line in offers]
    if said:
        refused = not mark and trials_at(prompt).refused(said)
        return [Spelling((_spelt(said, prompt.in_full(text)),), refused=refused, said=said)]
    kinds = _FACTS if mark == "?" else PLAYS if mark else (*PLAYS, Kind.FACT)
    forms = [form for form in umpire.forms if form.sentence.kind in kinds and not form.sentence.automatic]
    found = [] if mark or umpire.waiting else list(_in_turn(scraps, forms, umpire, habits))
    ranker = Ranker(prompt)
    if 0 < len(scraps) <= _MOST_SCRAPS:
        found += ranker.rank(list(Scraps(scraps, umpire.table).matches(forms, habits.usual)))
    words = OwnWords(prompt, kinds if mark else tuple(Kind), ranker)
    clipped, found = found, _merged(found, words, bare)
    # After a person's own words, "!" is only punctuation.
    if not mark or (text.endswith("!") and found is not clipped and not _whole(bare, prompt)):
        return found
    return [replace(each, lines=(*each.lines[:-1], each.lines[-1] + mark), refused=False) for each in found]


def _spelt(said: Said, typed: str) -> str:
    """As the log will have it. A line with an ending is left as it is."""
    return typed if typed.endswith("?") or without_anyway(typed) != typed else str(said)


def _merged(clipped: list[Spelling], words: OwnWords, text: str) -> list[Spelling]:
    """Scraps of words are read first as shorthand, and whole words first as a person's own."""
    line, taken = words.line(text), sure(clipped)
    terse = _is_terse(line)
    if taken and (terse or taken.in_turn):
        return clipped
    worded = words.readings(text)
    if (terse and clipped and not clipped[0].hint) or (taken and worded and worded[0].lines == taken.lines):
        return clipped
    initialled = bool(line.tokens) and len(line.tokens[0].text) == 1
    plain = taken and (initialled or (taken.cost < _PLAINLY and _is_plain(taken, line)))
    if plain and all(each.hint for each in worded):
        return clipped
    first, others = (clipped, worded) if terse and not sure(worded) else (worded, clipped)
    spelt, dearest = {each.lines for each in first}, max((each.cost for each in first), default=0)
    more = [replace(each, hint=True, cost=dearest + 1) for each in others if each.lines not in spelt]
    return [*first, *more][:MOST_OFFERS]


def _is_terse(line: Line) -> bool:
    """The first scrap may be an initial in any line."""
    tokens = line.tokens[1:] or line.tokens
    letters = [token.text for token in tokens[:-1] if token.text not in ("a", "+")] + [
        each.text for each in tokens[-1:]
    ]
    return any(len(each) == 1 and not each.isdigit() for each in letters) or not all(map(line.knows, tokens))


def _is_plain(taken: Spelling, line: Line) -> bool:
    """Whole words stand for a sentence only if none of them is taken for the start of a longer one."""
    words = set(words_of(taken.lines[-1]))
    return all(token.text in words for token in line.tokens[1:])


def _whole(text: str, prompt: Prompt) -> Said | None:
    """Any words at all could be a new name, but "a passes" is about Anne."""
    said, umpire = prompt.reading(text), prompt.umpire
    for name in (fold(v.name) for v in said.arguments.values() if isinstance(v, Newcomer)) if said else ():
        if any(name == fold(each.question.player) for each in umpire.pending):
            continue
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
        due = [said.arguments[who.fills] for said in trials if not would_be_refused(said, umpire)]
        if len(due) == len(values):
            lines = (form.spell({who.fills: p, what.fills: value}) for p, (value,) in zip(due, values, strict=True))
            yield Spelling(tuple(lines), cost=-2, in_turn=True)
