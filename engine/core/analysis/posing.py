"""A question in a person's own words, posed as facts and one move. It is posed only if no word that matters is left."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

from engine.core.analysis.prompt_wordings import PromptWordings
from engine.core.errors import InputError
from engine.core.house.patterns import NAME, Compared, Name, PatternReader
from engine.core.parameters import Count, Newcomer
from engine.core.reading.comparisons import split_comparison
from engine.core.reading.reader import try_reading
from engine.core.sentences import Said
from engine.core.umpire import Umpire
from engine.core.wordings.fitting import line_of
from engine.core.wordings.phrasebook import phrasebook_of
from engine.core.wordings.plain_question import ASKER, RIVAL, plainly
from engine.core.wordings.question_line import QuestionLine
from engine.core.wordings.question_parts import Asks, Parts
from engine.core.wordings.question_readings import Readings
from engine.core.wordings.reading import Mark, Reading

MOST_WORDS = 50
# Readings that cost at most this much more than the best are as likely, and each is put to the solver.
_AS_LIKELY, _MOST_READINGS, _MOST_TRIED = 0.05, 3, 12
# Marks before a sentence of the phrasebook.
_MARKS = ("else ", "rather ", "maybe ", "first ", "after ", "then ")
_PLAYING, _UNROLLED = "playing ", "with no roll"
_NO_PLAIN_FACT = (*_MARKS, _PLAYING, _UNROLLED)


@dataclass(frozen=True)
class Posed:
    """Any of the `moves` will do. The `others` are readings that are as likely, and an answer has to hold for them all.

    The moves in `done` come just before. Those in `first` have to be possible, as a visit must for what is done on it.
    If it is `loose`, the words leave room for more to happen before the move, so that only a yes may be said.
    The facts in `then` have to hold after the move. The `variants` are the titles of those that the question names.
    If it is `unrolled`, the move has to be made without dice.
    """

    facts: tuple[Said, ...] = ()
    moves: tuple[Said, ...] = ()
    done: tuple[Said, ...] = ()
    first: tuple[Said, ...] = ()
    loose: bool = False
    by_an_npc: bool = False
    others: tuple["Posed", ...] = ()
    then: tuple[Said, ...] = ()
    variants: tuple[str, ...] = ()
    unrolled: bool = False

    @property
    def sentences(self) -> frozenset[str]:
        more = (*(f"then {fact}" for fact in self.then), *(_PLAYING + title for title in self.variants))
        return frozenset(map(str, (*self.facts, *self.done, *self.moves, *more, *[_UNROLLED] * self.unrolled)))

    @property
    def is_simple(self) -> bool:
        """It is some facts and a move, and nothing else."""
        return not (self.done or self.others or self.moves[1:] or self.then or self.variants or self.unrolled)


class Poser:
    """The `asker` is whom "I" or "a pirate" stands for, and the `rival` is "another player". Both have seats."""

    def __init__(self, umpire: Umpire, asker: str, rival: str) -> None:
        self._table, self._forms = umpire.table, umpire.forms
        self._asker, self._rival = asker, rival
        self._wordings, self._strict = PromptWordings(umpire), cache(self._read)

    def move(self, parts: Parts) -> Posed | None:
        if not (question := self._question(parts)):
            return None
        readings = Readings(question, phrasebook_of(self._table.game), self._rival)
        any_tense, wordings = parts.asks is not Asks.MAY, self._wordings
        move = partial(wordings.move, results=any_tense)
        now = bool(question.stretches) or parts.tells_of_now
        # The prompt's wordings take longer and leave more in doubt, so they come second.
        return self._likeliest(readings.of_a_move(any_tense), now) or self._likeliest(
            readings.of_a_move(any_tense, wordings.fact, move), now
        )

    def facts(self, parts: Parts) -> Posed | None:
        if not (question := self._question(parts)):
            return None
        readings = Readings(question, phrasebook_of(self._table.game), self._rival)
        posed = self._likeliest(readings.of_facts(self._wordings.fact), now=True)
        return replace(posed, others=()) if posed and (posed.facts or posed.variants) and not posed.done else None

    def _question(self, parts: Parts) -> QuestionLine | None:
        book = phrasebook_of(self._table.game)
        text = plainly(parts, book.rewrites, book.early_rewrites)
        if RIVAL in text and not self._rival:
            return None
        line = line_of(text.replace(ASKER, self._asker).replace(RIVAL, self._rival), self._forms, self._table)
        return QuestionLine(line, self._asker) if len(line.tokens) <= MOST_WORDS else None

    def _likeliest(self, readings: Sequence[Reading], now: bool) -> Posed | None:
        found: dict[frozenset[str], Posed] = {}
        dearest = float("inf")
        for reading in readings[:_MOST_TRIED]:
            if reading.cost > dearest:
                break
            stand_ins = phrasebook_of(self._table.game).stand_ins
            if posed := self._posed(reading, now) or self._posed(reading.renamed(stand_ins), now):
                found.setdefault(posed.sentences, posed)
                dearest = min(dearest, reading.cost + _AS_LIKELY)
        if not 0 < len(found) <= _MOST_READINGS or any(_gainsays_itself(each.facts) for each in found.values()):
            return None
        best, *others = found.values()
        return replace(best, others=(*best.others, *others))

    def _posed(self, reading: Reading, now: bool) -> Posed | None:
        """None if a sentence cannot be said of those whom it names, or if somebody who is named has no part in it."""
        marked = {mark: [each for each in map(str, reading.facts) if each.startswith(mark)] for mark in _MARKS}
        try:
            facts = self._all(each for each in reading.facts if not str(each).startswith(_NO_PLAIN_FACT))
            weak, rather, maybe, first, after, then = (
                self._all(each.removeprefix(mark) for each in texts) for mark, texts in marked.items()
            )
            moves, done = self._all(reading.moves), self._all(reading.done)
        except InputError:
            return None
        # None gives way to its denial, which names fewer.
        for fact in (*(each for each in rather if not _unsaid([each], weak)), *weak):
            facts += tuple(_unsaid([fact], [each for each in facts if len(each.form.blanks) == len(fact.form.blanks)]))
        # The other facts rest on these, as a round of battle does on who attacks.
        order = [fact.sentence for fact in weak]
        facts = tuple(
            sorted(facts, key=lambda fact: order.index(fact.sentence) if fact.sentence in order else len(order))
        )
        marks = reading.marks
        loose = (Mark.AND in marks and Mark.THEN not in marks) or (bool(done or Mark.TOLD in marks) and not now)
        variants = sorted(
            {each.removeprefix(_PLAYING) for each in map(str, reading.facts) if each.startswith(_PLAYING)}
        )
        by_an_npc = Mark.BY_AN_NPC in marks
        posed = Posed(facts, moves, (*after, *done), first, loose, by_an_npc, then=then, variants=tuple(variants))
        posed = replace(posed, unrolled=_UNROLLED in reading.facts)
        if more := _unsaid(maybe, facts):
            posed = replace(posed, others=(replace(posed, facts=(*facts, *more)),))
        said = " ".join(posed.sentences)
        return posed if Mark.TO_ANYBODY in marks or all(name in said for name in reading.named) else None

    def _all(self, sentences: Iterable[Said | str]) -> tuple[Said, ...]:
        saids = (each if isinstance(each, Said) else self._strict(each) for each in sentences)
        return tuple({str(said): said for said in saids}.values())

    def _read(self, sentences: str) -> Said:
        """The first of some alternatives that is a sentence."""
        for text in sentences.split(" | "):
            with suppress(InputError):
                is_open = NAME.search(text) or split_comparison(text)[1]
                said = self._open.read(text) if is_open else try_reading(text, self._forms, self._table)
                if said and not any(isinstance(value, Newcomer) for value in said.arguments.values()):
                    return said
        raise InputError(f'"{sentences}" is no sentence.')

    @cached_property
    def _open(self) -> PatternReader:
        return PatternReader(self._table, self._table.sentences)


def _unsaid(more: Sequence[Said], facts: Sequence[Said]) -> list[Said]:
    """Those of a kind that none of the facts is."""
    return [each for each in more if all(each.sentence is not fact.sentence for fact in facts)]


def _gainsays_itself(facts: Sequence[Said]) -> bool:
    """If it says a thing and its opposite, then what was said of one person has been put to another."""
    stated: dict[object, object] = {}
    for said in facts:
        values = [(isinstance(blank, Count), said.arguments[blank.fills]) for blank in said.form.blanks]
        if not any(isinstance(value, Name | Compared) for _, value in values):
            key = (said.sentence, *(str(value) for is_a_number, value in values if not is_a_number))
            meaning = (said.form.implied, [value for is_a_number, value in values if is_a_number])
            if stated.setdefault(key, meaning) != meaning:
                return True
    return False
