"""The ways to account for every word of a question: one deed, and conditions around it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from engine.core.wordings.holders import NOBODY, holders_in
from engine.core.wordings.phrase_fitting import Fit, PhraseFitter
from engine.core.wordings.phrasebook import NPC, OTHER, Phrasebook, Topic
from engine.core.wordings.plain_question import words_for
from engine.core.wordings.question_line import QuestionLine
from engine.core.wordings.reading import Mark, Reading
from engine.core.wordings.tokens import stem

# Costs, in words left out. A word is read as a fact if it can be, before it is taken to add nothing.
_IDLE, _OWN_COMPANY, _OWN_CONDITION, _CONDITION, _LEAD = 0.01, 0.25, 0.1, 0.2, 0.15
_DONE, _COMPANY, _LOOSE_PRONOUN = 0.3, 0.5, 1.0
# A deed is likelier for each of its blanks that is filled.
_NAMED = 0.1
_KEPT = 6
# Before a fact that is stated only if its blank is filled.
_IF_NAMED = "named "
_GAPS = re.compile(r"\{(?P<blank>\w+)\}|WHO|ASKER|OTHER(?:\((?P<usual>.+?)\))?")


class Deed(NamedTuple):
    """The move that is asked about. Its verb, or a lead such as "try to", is the word at `verb`."""

    verb: int
    used: frozenset[int]
    reading: Reading
    topic: Topic = Topic((), ())
    fit: Fit = Fit(0, 0)


# For whom it is about and some words, the fact or the move that the prompt's own wordings make of them.
Wordings = Callable[[str, Sequence[str]], Reading | None]
_Step = tuple[int, Reading]


class Readings:
    """The `rival` is whom a deed is done to if nobody is named."""

    def __init__(self, question: QuestionLine, book: Phrasebook, rival: str) -> None:
        self._q, self._book, self._rival = question, book, rival
        self._size = len(question.words)
        self._holders, fitter = cache(partial(holders_in, question)), PhraseFitter(question, book.parties)
        self._deeds = [(topic, fit) for topic in book.deeds for fit in fitter.fits(topic, gaps=True)]
        tellable = (topic for topic in book.deeds if topic not in book.outcomes and not topic.given)
        self._told = [(topic, fit) for topic in tellable for fit in fitter.fits(topic) if self._is_done(fit)]
        self._fits = cache(lambda topic: list(fitter.fits(topic)))

    def of_a_move(self, any_tense: bool, fact: Wordings | None = None, move: Wordings | None = None) -> list[Reading]:
        """Likeliest first. Words that no phrasing fits go to `fact` and `move`, if they are given."""
        q = self._q
        words = (at for at in range(q.opening + 1, self._size) if at not in q.parties)
        verbs = [at for at in words if q.may_be_the_verb(at) or (any_tense and not q.is_idle(at))]
        deeds = [deed for verb in verbs for deed in self._deeds_at(verb, move)]
        found = (
            (deed, self._repeated(deed, each) + self._by_whom(deed))
            for deed in deeds
            for each in self._around(deed, fact)
            if Mark.GIVEN in each.marks or not deed.topic.given
        )
        # In "can I fire my guns in a raid", the deed is not the raid. In "can I repair and recruit", it is the second.
        plain = q.plain_verb()
        apt = (
            each
            for deed, each in found
            if plain in (None, deed.verb) or (Mark.AND in each.marks and "and" in q.words[deed.verb - 2 : deed.verb])
        )
        return sorted(apt, key=lambda each: each.cost)

    def of_facts(self, fact: Wordings) -> list[Reading]:
        return self._around(Deed(self._size, frozenset(), Reading()), fact)

    def _by_whom(self, deed: Deed) -> Reading:
        is_a_player = any(player.name == self._q.subject(deed.verb) for player in self._q.line.table.players)
        return deed.reading + Reading(marks=Mark.NONE if is_a_player or NPC in deed.topic.company else Mark.BY_AN_NPC)

    def _deeds_at(self, verb: int, move: Wordings | None) -> Iterator[Deed]:
        q, actor = self._q, self._q.subject(verb)
        for topic, fit in self._deeds:
            if (leads := self._leads(verb, fit.start)) is not None and not self._passes_its_object(topic, fit):
                *facts, last = self._filled(topic.sentences, fit, actor, "")
                cost = fit.cost + _LEAD * (len(leads) - bool(topic.needs)) - _NAMED * len(fit.values)
                marks = Mark.TO_ANYBODY if OTHER in topic.company else Mark.NONE
                reading = Reading(tuple(facts), tuple(last.split(" or ")), marks=marks, cost=cost)
                yield Deed(verb, fit.used.union(leads), reading, topic, fit)
        for end in (at for at in range(verb + 1, self._size + 1) if self._is_a_break(at)) if move else ():
            if move and (read := move(actor, [q.asker if word == "me" else word for word in q.words[verb:end]])):
                yield Deed(verb, frozenset(range(verb, end)), read)

    def _passes_its_object(self, topic: Topic, fit: Fit) -> bool:
        """In "move the navy to the next zone", it is not the asker who sails."""
        q = self._q
        is_done_to_nobody = OTHER not in topic.company and not any(OTHER in each for each in topic.sentences)
        between = (at for at in range(fit.start, fit.end) if at not in fit.used)
        return is_done_to_nobody and any(q.parties.get(at, q.asker) != q.asker for at in between)

    def _leads(self, verb: int, start: int) -> list[int] | None:
        """The words of "try to" or "make a", if they lead to a deed at `start`. In "pay X to", X is a condition."""
        q, between = self._q, range(verb + 1, start)
        if start <= verb or any(map(q.opens_a_clause, (*between, start))):
            return [] if start == verb else None
        leads = [at for at in range(verb, start) if q.words[at] in words_for("leads")]
        if q.words[verb] in words_for("means") and q.words[start - 1] == "to":
            return leads + [verb] * (q.words[verb] == "use")
        if q.word(start - 1) == "for" and q.words[start].endswith("ing"):
            # In "take another for buying a ship", it is not the buying that is asked about.
            return None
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
        has_a_subject = (
            q.opens_a_clause(fit.start) or fit.start - 1 in q.parties or before in words_for("before_a_past")
        )
        return (q.is_past(fit.start) and has_a_subject) or (
            q.may_be_the_verb(fit.start) and "and" in q.words[fit.end :]
        )

    def _repeated(self, deed: Deed, reading: Reading) -> Reading:
        """With "again", the deed has been done before."""
        if Mark.AGAIN not in reading.marks:
            return reading
        if deed.topic.leaves is None:
            return reading if reading.done else reading + Reading(done=deed.reading.moves[:1])
        return reading + Reading(self._filled(deed.topic.leaves, deed.fit, self._q.subject(deed.verb), "2"))

    def _around(self, deed: Deed, fact: Wordings | None) -> list[Reading]:
        """The cheapest ways to get from the first word to the last, past those of the deed."""
        steps: dict[int, list[_Step]] = {at: list(self._past_a_word(deed, at)) for at in range(self._size)}
        phrases = (self._conditions(deed), self._deeds_told(deed), self._marks(deed), self._clauses(deed, fact))
        for start, step in chain(*phrases):
            if not start < deed.verb < step[0]:
                steps[start].append(step)
        best: dict[int, list[Reading]] = {self._size: [Reading()]}
        for at in reversed(range(self._size)):
            ways = sorted((first + rest for end, first in steps[at] for rest in best[end]), key=lambda way: -way.cost)
            distinct = {way.meaning: way for way in ways}
            best[at] = sorted(distinct.values(), key=lambda way: way.cost)[:_KEPT]
        return best[0]

    def _past_a_word(self, deed: Deed, at: int) -> Iterator[_Step]:
        q = self._q
        if q.parties.get(at, q.asker) != q.asker:
            yield at + 1, Reading(named=frozenset([q.parties[at]]), cost=_IDLE * (at not in deed.used))
        elif at in deed.used or q.is_idle(at):
            yield at + 1, Reading(cost=_IDLE * (at not in deed.used))
        elif q.words[at] in words_for("pronouns") and (q.words[at] == "it" or q.word(at - 1) in ("that", "this")):
            if q.other_before(at) or self._needs_no_noun(deed, at):
                yield at + 1, Reading(cost=_CONDITION if q.other_before(at) else _LOOSE_PRONOUN)
        elif at not in q.head(deed.verb) and q.is_among(
            at, deed.topic.theirs if self._is_anothers_verb(deed, at) else deed.topic.company | self._book.company
        ):
            yield at + 1, Reading(cost=_COMPANY)

    def _needs_no_noun(self, deed: Deed, at: int) -> bool:
        """An "it" that nothing explains may be a place, the one whom the deed is done to, or the "it" of "it is"."""
        q, topic = self._q, deed.topic
        has_an_object = OTHER in topic.company or any(OTHER in each for each in topic.sentences)
        return (
            has_an_object or "it" in topic.company or q.word(at - 1) in ("at", "in") or q.word(at + 1) in ("is", "was")
        )

    def _is_anothers_verb(self, deed: Deed, at: int) -> bool:
        q = self._q
        holder = self._holders(deed.verb)[at]
        before = next((n for n in reversed(range(at)) if stem(q.words[n]) not in ("be", "have", "who", "that")), -1)
        return holder != (q.subject(deed.verb),) and (q.parties.get(before),) == holder and q.words[at] != "'s"

    def _marks(self, deed: Deed) -> Iterator[tuple[int, _Step]]:
        q = self._q
        for kind, mark in (("again", Mark.AGAIN), ("then", Mark.THEN)):
            for phrase in q.phrases(kind):
                # "Another" is of the thing that the deed takes, and "a second round" is no repeat.
                if mark is Mark.THEN or (phrase.start >= deed.verb and self._is_of_the_deed(deed, phrase)):
                    yield phrase.start, (phrase.stop, Reading(marks=mark, cost=_DONE))
        yield from ((phrase.start, (phrase.stop, Reading(cost=_DONE))) for phrase in q.stretches)

    def _is_of_the_deed(self, deed: Deed, phrase: range) -> bool:
        q = self._q
        later = (at for at in range(phrase.stop, self._size) if not q.is_idle(at))
        after = next((at for at in later if at in deed.used or not q.is_among(at, deed.topic.company)), -1)
        is_an_adverb = q.words[phrase[-1]] in ("again", "twice", "time", "once")
        return is_an_adverb or after in deed.used

    def _holders_of(self, fit: Fit, deed: Deed) -> tuple[str, ...]:
        return self._holders(deed.verb)[next((at for at in sorted(fit.used) if not self._q.is_idle(at)), fit.start)]

    def _may_be_a_condition(self, deed: Deed, fit: Fit) -> bool:
        """In "to find a merchant" nothing has been found. In "attack her home port", the port is the verb's object."""
        q, after = self._q, deed.fit.end
        noun = after + (q.word(after) in ("a", "an", "the", "her")) + (q.word(after + 1) == "own")
        is_an_object = len(deed.fit.used) == 1 and after <= fit.start <= noun and not q.opens_a_phrase(fit.start)
        is_of_a_party = not q.parties.keys().isdisjoint((fit.start, fit.start + 1))
        return is_of_a_party or not (is_an_object or q.follows("to", fit.start))

    def _conditions(self, deed: Deed) -> Iterator[tuple[int, _Step]]:
        q = self._q
        for topic, fit in ((each, fit) for each in deed.topic.own + self._book.conditions for fit in self._fits(each)):
            cost = _OWN_CONDITION if topic in deed.topic.own else _CONDITION
            if q.word(fit.start - 1) == "then" and q.is_a_further_deed(fit.start):
                continue
            if topic in deed.topic.own or self._may_be_a_condition(deed, fit):
                for rank, holder in enumerate(self._holders_of(fit, deed)):
                    if holder != NOBODY or not any("WHO" in each for each in topic.sentences):
                        facts = self._filled(topic.sentences, fit, holder or q.asker, "2")
                        is_given = topic in deed.topic.given
                        if not is_given or holder == q.subject(deed.verb):
                            marks = Mark.GIVEN if is_given else Mark.NONE
                            reading = Reading(facts, marks=marks, cost=cost + fit.cost + _IDLE * rank)
                            yield from self._with_company(deed, topic, fit, reading)

    def _deeds_told(self, deed: Deed) -> Iterator[tuple[int, _Step]]:
        q = self._q
        for topic, fit in self._told:
            holder = self._holders_of(fit, deed)[0]
            if holder and deed.used.isdisjoint([fit.start]) and (q.is_past(fit.start) or fit.start < deed.verb):
                told = Reading(marks=Mark.TOLD if q.is_past(fit.start) else Mark.AND, cost=_DONE + fit.cost)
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
        """Whole clauses and phrases, as the prompt would read them."""
        q = self._q
        breaks = [at for at in range(self._size + 1) if fact and (at == deed.verb or self._is_a_break(at))]
        for start, end in ((start, end) for start in breaks for end in breaks if start < end):
            words = q.words[start:end]
            if not fact or not deed.used.isdisjoint(range(start, end)) or q.opening in range(start + 1, end):
                continue
            if any(q.is_a_further_deed(at) and q.word(at) != "no" for at in range(start, end)):
                continue
            for rank, holder in enumerate(self._holders(deed.verb)[min(start + 1, end - 1)]):
                if holder and (read := fact(holder, words)):
                    yield start, (end, read + Reading(cost=_IDLE * rank))

    def _filled(self, sentences: Sequence[str], fit: Fit, who: str, suffix: str) -> tuple[str, ...]:
        """A blank that was not filled is left open. With a `suffix`, it is not the one that the deed leaves open."""
        q = self._q
        others = [(abs(at - fit.end), name) for at, name in q.parties.items() if name != q.asker]
        is_anothers = who != q.asker and any("WHO" in each for each in sentences)
        other = q.done_to_by(who) if is_anothers else min(others, default=(0, ""))[1]

        def filling(found: re.Match[str]) -> str:
            if found["blank"]:
                return fit.values.get(found["blank"]) or f"<{found['blank']}{suffix}>"
            return {"WHO": who, "ASKER": q.asker}.get(found[0]) or other or found["usual"] or self._rival or found[0]

        said = (each for each in sentences if not each.startswith(_IF_NAMED) or fit.values)
        return tuple(_GAPS.sub(filling, each.removeprefix(_IF_NAMED)) for each in said)
