"""The ways to account for every word of a question: one deed, and conditions around it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from engine.core.sentences import Said
from engine.core.wordings.phrasebook import OTHER, Phrasebook, Topic
from engine.core.wordings.plain_question import words_for
from engine.core.wordings.question_line import NOBODY, Fit, QuestionLine
from engine.core.wordings.tokens import stem

# Costs, in words left out. A word is read as a fact if it can be, before it is taken to add nothing.
_IDLE, _OWN_COMPANY, _OWN_CONDITION, _CONDITION, _LEAD = 0.01, 0.25, 0.1, 0.2, 0.15
_DONE, _COMPANY, _LOOSE_PRONOUN, _IGNORED = 0.3, 0.5, 1.0, 20.0
# A deed is likelier for each of its blanks that is filled.
_NAMED = 0.1
_KEPT = 6
# In a deed's company, this lets whomever it is done to go unsaid.
ANYBODY = OTHER
# Before a fact that is stated only if its blank is filled.
_IF_NAMED = "named "
_GAPS = re.compile(r"\{(?P<blank>\w+)\}|WHO|ASKER|OTHER(?:\((?P<usual>.+?)\))?")


@dataclass(frozen=True)
class Reading:
    """`facts` and `moves` are strict sentences. Those in `done` are moves that have just been made.

    `ignored` are conditions that could not be read. `marks` are the kinds of phrase that it has, such as "again".
    Those who are `named` outside any condition must have a part in some sentence.
    """

    facts: tuple[Said | str, ...] = ()
    moves: tuple[Said | str, ...] = ()
    done: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    marks: frozenset[str] = frozenset()
    named: frozenset[str] = frozenset()
    cost: float = 0

    def renamed(self, names: Mapping[str, str]) -> "Reading":
        def anew(text: str) -> str:
            return re.sub(r"<\w+>", lambda name: names.get(name[0], name[0]) if name[0] in self.named else name[0], text)

        facts, moves = (tuple(anew(each) if isinstance(each, str) else each for each in some) for some in (self.facts, self.moves))
        return replace(self, facts=facts, moves=moves, done=tuple(map(anew, self.done)), named=frozenset(map(anew, self.named)))

    def __add__(self, other: "Reading") -> "Reading":
        return Reading(
            (*self.facts, *other.facts),
            (*self.moves, *other.moves),
            (*self.done, *other.done),
            (*self.ignored, *other.ignored),
            self.marks | other.marks,
            self.named | other.named,
            self.cost + other.cost,
        )


class Deed(NamedTuple):
    """The move that is asked about. Its verb, or a lead such as "try to", is the word at `verb`."""

    verb: int
    used: frozenset[int]
    reading: Reading
    topic: Topic = Topic((), ())
    values: Mapping[str, str] = {}


# For whom it is about and some words, the fact or the move that the prompt's own wordings make of them.
Wordings = Callable[[str, Sequence[str]], Reading | None]
_Step = tuple[int, Reading]


class Readings:
    """The `rival` is whom a deed is done to if nobody is named."""

    def __init__(self, question: QuestionLine, book: Phrasebook, rival: str) -> None:
        self._q, self._book, self._rival = question, book, rival
        self._size = len(question.words)
        self._deeds = [(topic, fit) for topic in book.deeds for fit in question.fits(topic, gaps=True)]
        self._told = [(topic, fit) for topic in book.deeds for fit in question.fits(topic) if self._is_done(fit)]
        self._fits = cache(lambda topic: list(question.fits(topic)))

    def of_a_move(self, any_tense: bool, fact: Wordings | None = None, move: Wordings | None = None) -> list[Reading]:
        """Likeliest first. Words that no phrasing fits go to `fact` and `move`, if they are given."""
        q = self._q
        verbs = [at for at in range(q.opening + 1, self._size) if any_tense or q.may_be_the_verb(at)]
        deeds = [deed for verb in verbs for deed in self._deeds_at(verb, move)]
        found = ((deed, self._repeated(deed, each) + deed.reading) for deed in deeds for each in self._around(deed, fact))
        # In "can I fire my guns in a raid", the deed is not the raid. In "can I repair and recruit", it is the second.
        plain = q.plain_verb()
        apt = (each for deed, each in found if plain in (None, deed.verb) or ("and" in each.marks and "and" in q.words[deed.verb - 2 : deed.verb]))
        return sorted(apt, key=lambda each: each.cost)

    def of_facts(self, fact: Wordings) -> list[Reading]:
        return self._around(Deed(self._size, frozenset(), Reading()), fact)

    def _deeds_at(self, verb: int, move: Wordings | None) -> Iterator[Deed]:
        q, actor = self._q, self._q.subject(verb)
        for topic, fit in self._deeds:
            if (leads := self._leads(verb, fit.start)) is not None:
                *facts, last = self._filled(topic.sentences, fit, actor, "")
                cost = fit.cost + _LEAD * (len(leads) - bool(topic.needs)) - _NAMED * len(fit.values)
                reading = Reading(tuple(facts), (last,), cost=cost)
                marks = frozenset([ANYBODY] * (ANYBODY in topic.company))
                yield Deed(verb, fit.used.union(leads), replace(reading, marks=marks), topic, fit.values)
        for end in (at for at in range(verb + 1, self._size + 1) if self._is_a_break(at)) if move else ():
            if move and (read := move(actor, q.words[verb:end])):
                yield Deed(verb, frozenset(range(verb, end)), read)

    def _leads(self, verb: int, start: int) -> list[int] | None:
        """The words of "try to" or "make a", if the verb leads to a deed at `start`. In "pay X to", the rest is a condition."""
        q, between = self._q, range(verb + 1, start)
        if start <= verb or any(map(q.opens_a_clause, (*between, start))):
            return [] if start == verb else None
        leads = [at for at in range(verb, start) if q.words[at] in words_for("leads")]
        if q.words[verb] in words_for("means") and q.words[start - 1] == "to":
            return leads + [verb] * (q.words[verb] == "use")
        passable = {*leads, *q.parties, *(at for phrase in q.phrases("again") for at in phrase)}
        is_clear = all(at in passable or q.is_idle(at) or q.words[at] == "it" for at in between)
        return leads if verb in leads and is_clear else None

    def _is_a_break(self, at: int) -> bool:
        q = self._q
        return at in (self._size, q.opening, q.opening + 1) or q.opens_a_phrase(at)

    def _is_done(self, fit: Fit) -> bool:
        """It is told in the past tense, or is the first of two that are asked about."""
        q = self._q
        before = q.word(fit.start - 1)
        has_a_subject = q.opens_a_clause(fit.start) or fit.start - 1 in q.parties or before in words_for("before_a_past")
        return (q.is_past(fit.start) and has_a_subject) or (q.may_be_the_verb(fit.start) and "and" in q.words[fit.end :])

    def _repeated(self, deed: Deed, reading: Reading) -> Reading:
        """With "again", the deed has been done before."""
        if "again" not in reading.marks or not isinstance(move := deed.reading.moves[0], str):
            return reading + Reading(cost=_IGNORED, ignored=("again",)) if "again" in reading.marks else reading
        if deed.topic.leaves is None:
            return reading if reading.done else reading + Reading(done=(move,))
        fit = Fit(deed.verb, deed.verb, values=deed.values)
        return reading + Reading(self._filled(deed.topic.leaves, fit, self._q.subject(deed.verb), "2"))

    def _around(self, deed: Deed, fact: Wordings | None) -> list[Reading]:
        """The cheapest ways to get from the first word to the last, past those of the deed."""
        steps: dict[int, list[_Step]] = {at: list(self._past_a_word(deed, at)) for at in range(self._size)}
        for start, step in (*self._conditions(deed), *self._marks(deed), *self._clauses(deed, fact)):
            if not start < deed.verb < step[0]:
                steps[start].append(step)
        best: dict[int, list[Reading]] = {self._size: [Reading()]}
        for at in reversed(range(self._size)):
            ways = sorted((first + rest for end, first in steps[at] for rest in best[end]), key=lambda way: -way.cost)
            distinct = {(tuple(map(str, way.facts)), way.done, way.ignored, way.marks, way.named): way for way in ways}
            best[at] = sorted(distinct.values(), key=lambda way: way.cost)[:_KEPT]
        return best[0]

    def _past_a_word(self, deed: Deed, at: int) -> Iterator[_Step]:
        q = self._q
        if q.parties.get(at, q.asker) != q.asker:
            yield at + 1, Reading(named=frozenset([q.parties[at]]), cost=_IDLE * (at not in deed.used))
        elif at in deed.used or q.is_idle(at):
            yield at + 1, Reading(cost=_IDLE * (at not in deed.used))
        elif q.words[at] in words_for("pronouns") and (q.words[at] == "it" or q.word(at - 1) in ("that", "this")):
            yield at + 1, Reading(cost=_CONDITION if q.other_before(at) else _LOOSE_PRONOUN)
        elif q.is_among(at, deed.topic.theirs if self._is_anothers_verb(deed, at) else deed.topic.company | self._book.company):
            yield at + 1, Reading(cost=_COMPANY)

    def _is_anothers_verb(self, deed: Deed, at: int) -> bool:
        q = self._q
        holder = q.holders(deed.verb)[at]
        before = next((n for n in reversed(range(at)) if stem(q.words[n]) not in ("be", "have", "who", "that")), -1)
        return holder != (q.subject(deed.verb),) and (q.parties.get(before),) == holder and q.words[at] != "'s"

    def _marks(self, deed: Deed) -> Iterator[tuple[int, _Step]]:
        q = self._q
        for kind in ("again", "then"):
            for phrase in q.phrases(kind):
                # "Another" is of the thing that the deed takes, and "a second round" is no repeat.
                if kind == "then" or (phrase.start >= deed.verb and self._is_of_the_deed(deed, phrase)):
                    yield phrase.start, (phrase.stop, Reading(marks=frozenset([kind]), cost=_DONE))
        yield from ((phrase.start, (phrase.stop, Reading(cost=_DONE))) for phrase in q.stretches)

    def _is_of_the_deed(self, deed: Deed, phrase: range) -> bool:
        q = self._q
        later = (at for at in range(phrase.stop, self._size) if not q.is_idle(at))
        after = next((at for at in later if at in deed.used or not q.is_among(at, deed.topic.company)), -1)
        is_an_adverb = q.words[phrase[-1]] in ("again", "twice", "time", "once")
        return is_an_adverb or after in deed.used

    def _conditions(self, deed: Deed) -> Iterator[tuple[int, _Step]]:
        q = self._q
        kinds = ((deed.topic.own, _OWN_CONDITION), (self._book.conditions, _CONDITION))
        for topic, fit, cost in ((each, fit, cost) for topics, cost in kinds for each in topics for fit in self._fits(each)):
            # In "to find a merchant" nothing has been found.
            if cost == _OWN_CONDITION or not q.follows("to", fit.start):
                for holder in q.holders_of(fit, deed.verb):
                    if holder != NOBODY or not any("WHO" in each for each in topic.sentences):
                        facts = self._filled(topic.sentences, fit, holder or q.asker, "2")
                        yield from self._with_company(deed, topic, fit, Reading(facts, cost=cost + fit.cost))
        for topic, fit in self._told:
            holder = q.holders_of(fit, deed.verb)[0]
            if holder and deed.used.isdisjoint([fit.start]) and (q.is_past(fit.start) or fit.start < deed.verb):
                marks = frozenset(["and"] * (not q.is_past(fit.start)))
                told = Reading(marks=marks, cost=_DONE + fit.cost)
                if topic.leaves is None:
                    told += Reading(done=self._filled(topic.sentences[-1:], fit, holder, "2"), cost=_DONE)
                else:
                    told += Reading(self._filled(topic.leaves, fit, holder, "2"))
                yield from self._with_company(deed, topic, fit, told)

    def _with_company(self, deed: Deed, topic: Topic, fit: Fit, reading: Reading) -> Iterator[tuple[int, _Step]]:
        """The condition alone, and with each run of its own company on either side."""
        q = self._q
        if deed.verb in fit.used and topic not in deed.topic.own:
            return

        def reach(places: range) -> Iterator[tuple[int, float]]:
            yield 0, (cost := 0.0)
            for count, at in enumerate(places, 1):
                if at in (deed.verb, q.opening) or not (q.is_idle(at) or q.is_among(at, topic.company)):
                    return
                if not q.is_idle(at):
                    yield count, (cost := cost + _OWN_COMPANY)

        for left, one in reach(range(fit.start - 1, -1, -1)):
            for right, other in reach(range(fit.end, self._size)):
                yield fit.start - left, (fit.end + right, reading + Reading(cost=one + other))

    def _clauses(self, deed: Deed, fact: Wordings | None) -> Iterator[tuple[int, _Step]]:
        """Whole clauses and phrases, as the prompt would read them or else left unread."""
        q = self._q
        breaks = [at for at in range(self._size + 1) if fact and (at == deed.verb or self._is_a_break(at))]
        for start, end in ((start, end) for start in breaks for end in breaks if start < end):
            words = q.words[start:end]
            if not fact or not deed.used.isdisjoint(range(start, end)) or q.opening in range(start + 1, end):
                continue
            for holder in filter(None, q.holders(deed.verb)[min(start + 1, end - 1)]):
                yield from [(start, (end, read))] if (read := fact(holder, words)) else []
            is_whole = end in (self._size, deed.verb, q.opening) or q.opens_a_clause(end)
            is_mere = words[0] in words_for("conditions") or (start < q.opening and q.opens_a_clause(start))
            if is_whole and is_mere and start != q.opening and _weighty().isdisjoint(map(stem, words)):
                yield start, (end, Reading(ignored=(" ".join(words),), cost=_IGNORED * len(words)))

    def _filled(self, sentences: Sequence[str], fit: Fit, who: str, suffix: str) -> tuple[str, ...]:
        """A blank that was not filled is left open. With a `suffix`, it is not the one that the deed leaves open."""
        q = self._q
        others = [(abs(at - fit.end), name) for at, name in q.parties.items() if name != q.asker]
        is_anothers = who != q.asker and any("WHO" in each for each in sentences)
        other = q.asker if is_anothers else min(others, default=(0, ""))[1]

        def filling(found: re.Match[str]) -> str:
            if found["blank"]:
                return fit.values.get(found["blank"]) or f"<{found['blank']}{suffix}>"
            return {"WHO": who, "ASKER": q.asker}.get(found[0]) or other or found["usual"] or self._rival or found[0]

        said = (each for each in sentences if not each.startswith(_IF_NAMED) or fit.values)
        return tuple(_GAPS.sub(filling, each.removeprefix(_IF_NAMED)) for each in said)


@cache
def _weighty() -> frozenset[str]:
    return frozenset(map(stem, words_for("weighty")))
