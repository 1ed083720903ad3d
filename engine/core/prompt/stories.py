"""A line that tells several things, as in "melee, Marie loses 4 and Anne 2, what a fight".

It finds where the semicolons would go. Each part is read in the position that the parts before it leave.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from engine.core.errors import InputError
from engine.core.prompt.own_words import OwnWords
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.ranking import Spelling
from engine.core.prompt.trials import trials_at
from engine.core.sentences import Kind
from engine.core.wordings.tokens import english

_MOST_PIECES, _MOST_TRIES, _LONGEST_REMARK = 6, 60, 9

# What a part is surely read as: the sentences that seat a newcomer come first.
Reader = Callable[[str, Prompt], Spelling | None]


@dataclass(frozen=True)
class _Told:
    """The parts so far. `text`, `last` and `changed` are of the latest one that was read."""

    prompt: Prompt
    lines: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    text: str = ""
    last: Spelling | None = None
    refused: bool = False
    changed: frozenset[str] = frozenset()


class Story:
    def __init__(self, text: str, prompt: Prompt, read: Reader) -> None:
        self._text, self._prompt, self._read = text.rstrip(".!"), prompt, read
        self._words = OwnWords(prompt)
        names = "|".join(re.escape(player.name) for player in prompt.umpire.table.players) or "(?!)"
        self._name = re.compile(rf"(?i)\b(?:{names})\b")
        links = "|".join(english()["links"].split())
        joints = rf"(?i)\s*[,:!.]\s+(?:(?:{links}) )*|\s+(?:(?:{links}|[-/+&]) )+|(?<=\d) (?=(?:{names})\b)"
        cuts = [found.span() for found in re.finditer(joints, self._text)]
        self._starts = [0, *(end for _, end in cuts)]
        self._ends = [*(start for start, _ in cuts), len(self._text)]
        self._tries = 0

    def reading(self) -> Spelling | None:
        """It passes over as few parts as it can."""
        if not 1 < len(self._starts) <= _MOST_PIECES:
            return None
        start = _Told(self._at(self._prompt))
        for remarks in range(3):
            if (told := self._from(0, start, remarks)) and told.last:
                return replace(told.last, lines=told.lines, refused=told.refused, remark=", ".join(told.remarks))
        return None

    def _at(self, prompt: Prompt) -> Prompt:
        """A copy that knows no secret."""
        copy = Prompt((trials_at(prompt).public if prompt is self._prompt else prompt.umpire).unwatched())
        copy.last_named = prompt.last_named
        return copy

    def _from(self, at: int, told: _Told, remarks: int) -> _Told | None:
        count = len(self._starts)
        if at == count:
            return told if told.last else None
        for end in range(count - (at == 0), at, -1):
            part = self._text[self._starts[at] : self._ends[end - 1]]
            if (further := self._with(told, part)) and (whole := self._from(end, further, remarks)):
                return whole
        part = self._text[self._starts[at] : self._ends[at]]
        if not (remarks and self._is_a_remark(part)):
            return None
        return self._from(at + 1, replace(told, remarks=(*told.remarks, part)), remarks - 1)

    def _with(self, told: _Told, part: str) -> _Told | None:
        for text in dict.fromkeys(self._completed(told, part)):
            self._tries += 1
            taken = self._read(text, told.prompt) if self._tries <= _MOST_TRIES else None
            # With the earlier part's words before it, this one must not pass for an aside.
            if not taken or (taken.unused and taken.lines[-1] in told.lines):
                continue
            if text != part and _goes_on_about_one_deed(told.last, taken):
                continue
            # After a deed, a bare "3 men" does not say how many there are in all.
            if not (_is_a_fact(taken) and not _is_a_fact(told.last) and not self._name.search(part)):
                return self._played(told, text, taken)
        return None

    def _completed(self, told: _Told, part: str) -> Iterator[str]:
        """The part as it stands, or with the words that it shares with the one before."""
        own, earlier = self._name.match(part), self._name.match(told.text)
        if own and earlier and re.fullmatch(r" \d+", count := part[own.end() :]):
            # As in "Marie loses 4 and Anne 2".
            words, counts = re.subn(r" \d+", count, told.text[earlier.end() :])
            yield from [own[0] + words] * (counts == 1)
            return
        if not own and told.last:
            yield from OwnWords(told.prompt).completed(part, told.text, told.last)
        yield part
        if own and earlier:
            shared = told.text[earlier.end() :].split()
            for length in range(len(shared) - 1, 0, -1):
                if not any(map(str.isdigit, "".join(shared[:length]))):
                    yield " ".join((own[0], *shared[:length])) + part[own.end() :]

    def _played(self, told: _Told, text: str, taken: Spelling) -> _Told | None:
        if told.lines[-len(taken.lines) :] == taken.lines:
            return None if taken.said and int in map(type, taken.said.arguments.values()) else told
        prompt, before = self._at(told.prompt), told.prompt.umpire.table.cells.values
        try:
            rulings = [prompt.hear_at_the_table(line)[-1] for line in taken.lines]
        except InputError:
            return None
        after = prompt.umpire.table.cells.values
        changed = frozenset(cell for cell, value in after.items() if before.get(cell) != value)
        if _may_restate(told, taken, changed):
            return None
        refused = told.refused or any(each.turned_down for each in rulings)
        remarks = (*told.remarks, *[taken.remark] * bool(taken.remark))
        return _Told(prompt, told.lines + taken.lines, remarks, text, taken, refused, changed)

    def _is_a_remark(self, part: str) -> bool:
        """It holds no number, no player, nothing that could undo another part, and at most one word of the game."""
        line = self._words.line(part)
        lexicon = line.lexicon
        doubts, idle = lexicon.spoilers | lexicon.grave, lexicon.small | lexicon.auxiliaries | lexicon.mild
        idle |= lexicon.articles | lexicon.filler | lexicon.pronouns
        if len(line.tokens) > _LONGEST_REMARK or self._name.search(part):
            return False
        if any(
            each.number is not None or each.text in lexicon.negatives or each.stem in doubts for each in line.tokens
        ):
            return False
        return sum(line.knows(each) and idle.isdisjoint((each.text, each.stem)) for each in line.tokens) <= 1


def _is_a_fact(taken: Spelling | None) -> bool:
    return bool(taken and taken.said and taken.said.sentence.kind is Kind.FACT)


def _goes_on_about_one_deed(before: Spelling | None, taken: Spelling) -> bool:
    """In "drives the crew, rolling 5", the second part is no second deed."""
    if not (before and before.said and before.said.sentence.kind is Kind.MOVE):
        return False
    earlier, later = (each.lines[-1].replace(",", "").split()[:3] for each in (before, taken))
    return earlier == later and int not in map(type, before.said.arguments.values())


def _may_restate(told: _Told, taken: Spelling, changed: frozenset[str]) -> bool:
    """In "sells the prize and gets 300 gold", the gold is what the move itself gives. It must not be given twice."""
    kinds = tuple(each.said.sentence.kind for each in (told.last, taken) if each and each.said)
    return kinds == (Kind.MOVE, Kind.EFFECT) and not changed.isdisjoint(told.changed)
