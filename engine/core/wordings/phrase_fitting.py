"""Where in a question each phrasing fits."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.core.parameters import Parameter
from engine.core.wordings.line import Span
from engine.core.wordings.phrasebook import OTHER, Place, Topic, Way
from engine.core.wordings.plain_question import words_for
from engine.core.wordings.question_line import QuestionLine
from engine.core.wordings.tokens import is_past

# Costs, in words left out.
_PRONOUN, _NAMELESS, _GAP, _PAST_A_PLACE = 0.3, 0.1, 0.01, 0.3
_WIDEST_GAP = 8


class Fit(NamedTuple):
    """A phrasing that fills the `used` words, from `start` up to `end`. `values` are its blanks, as they are spelt."""

    start: int
    end: int
    used: frozenset[int] = frozenset()
    cost: float = 0
    values: Mapping[str, str] = {}


class PhraseFitter:
    """It first adds to the question's parties those that the game's own `parties` name, the longest name first."""

    def __init__(self, question: QuestionLine, parties: Sequence[Topic]) -> None:
        self._q, self._spans = question, cache(self._spans_for)
        self._mentioned = {token.stem for token in question.line.tokens}
        found = [(fit, each) for each in parties for fit in self.fits(each)]
        for fit, party in sorted(found, key=lambda each: each[0].start - each[0].end):
            if question.parties.keys().isdisjoint(fit.used):
                question.parties |= dict.fromkeys(fit.used, party.sentences[0].format_map(fit.values))
        if question.other_before(len(question.words)) or "it" in question.words:
            self._mentioned.add(OTHER)

    def fits(self, topic: Topic, *, gaps: bool = False) -> Iterator[Fit]:
        """Words come in the phrasing's order. Only idle ones and the topic's company come between, unless `gaps`."""
        is_apt = not any(words.isdisjoint(self._mentioned) for words in topic.needs)
        for places in topic.phrasings if is_apt else ():
            if all(place.optional or self._spans(place, True) for place in places):
                yield from self._fits(topic, places, None, gaps)

    def _fits(self, topic: Topic, places: Sequence[Place], so_far: Fit | None, gaps: bool) -> Iterator[Fit]:
        if not places:
            yield from [so_far] if so_far else []
            return
        # A deed's verb is never a pronoun, and a pronoun alone is no condition.
        has_more = not gaps and any(not place.optional for place in places[1:])
        for more in self._spans(places[0], so_far is not None or has_more):
            fit = so_far or Fit(more.start, more.start)
            if more.start >= fit.end and (gap := self._gap(topic, range(fit.end, more.start), gaps)) is not None:
                cost, values = fit.cost + more.cost + gap, {**fit.values, **more.values}
                yield from self._fits(
                    topic, places[1:], Fit(fit.start, more.end, fit.used | more.used, cost, values), gaps
                )
        if places[0].optional:
            yield from self._fits(topic, places[1:], so_far, gaps)

    def _gap(self, topic: Topic, between: range, gaps: bool) -> float | None:
        if len(between) > _WIDEST_GAP or any(
            self._q.opens_a_clause(at) and self._q.words[at] != "and" for at in between
        ):
            return None
        if gaps:
            return sum(_PAST_A_PLACE if self._q.words[at] in words_for("places") else _GAP for at in between)
        others = self._q.parties if any(OTHER in each for each in topic.sentences) else {}
        passable = (self._q.is_idle(at) or self._q.is_among(at, topic.company) or at in others for at in between)
        return _GAP * len(between) if all(passable) else None

    def _spans_for(self, place: Place, pronouns: bool) -> list[Fit]:
        """With `pronouns`, an "it" fills the place too, if a noun before it does."""
        spans = ((way, span) for way in place.ways for span in self._q.line.spans(way.slot))
        fits = [fit for way, span in spans if (fit := self._fit(way, span, place.active))]
        # Of "Dutch favor" and "favor", it stands for the longer.
        nouns = {fit.end: fit for fit in sorted(fits, key=lambda fit: -fit.start) if pronouns and self._is_a_noun(fit)}
        for at in (at for at, word in enumerate(self._q.words) if word in words_for("pronouns")):
            for noun in (noun for noun in nouns.values() if noun.end <= at):
                cost = noun.cost + _PRONOUN + _NAMELESS * (not noun.values)
                fits.append(Fit(at, at + 1, frozenset([at]), cost, noun.values))
        # In "with Dutch favors, spend a favor", it may be one of those.
        for fit in [fit for fit in fits if not fit.values and fit.start not in self._q.parties]:
            alike = (noun for noun in nouns.values() if noun.values and self._ends_alike(noun, fit))
            fits += [fit._replace(cost=fit.cost + _NAMELESS, values=noun.values) for noun in alike]
        return fits

    def _ends_alike(self, earlier: Fit, later: Fit) -> bool:
        one, other = (self._q.line.tokens[each.end - 1].stem for each in (earlier, later))
        return earlier.end <= later.start and one == other

    def _fit(self, way: Way, span: Span, active: bool) -> Fit | None:
        words = self._q.words[span.start : span.end]
        if span.shaky or (span.start in self._q.passives and (active or words[0] not in way.spelt)):
            return None
        # A word of a phrasing stands for all its forms, unless it is spelt in the past tense or in "ing".
        past = any(map(self._q.is_past, _of(span)))
        if (not past and any(map(is_past, way.spelt))) or (past and "".join(way.spelt[-1:]).endswith("ing")):
            return None
        things = {blank: self._thing(blank, span) for blank in way.blanks}
        values = {blank.name: self._spelt(blank, thing) for blank, thing in things.items() if thing}
        if len(values) < len(things) or (span.slipped and not any(each and each.slipped for each in things.values())):
            return None
        return Fit(span.start, span.end, frozenset(_of(span)), span.cost, values)

    def _spelt(self, blank: Parameter, thing: Span) -> str:
        comparison = (self._q.words[at] for at in self._q.comparisons.get(thing.start, ()))
        return " ".join((*comparison, blank.spell(thing.values[0])))

    def _thing(self, blank: Parameter, span: Span) -> Span | None:
        """The longest that fills the blank within the span. "Rammed" is no ram, and "another" is no number."""
        within = [each for each in self._q.line.fillings(blank) if span.start <= each.start and each.end <= span.end]
        thing = max(within, key=lambda each: (each.end - each.start, each.end))
        last = self._q.words[thing.end - 1]
        is_the_asker = blank.name == "rival" and str(thing.values[0]) == self._q.asker
        return None if is_the_asker or last.endswith(("ed", "mming")) or last in words_for("uncounted") else thing

    def _is_a_noun(self, fit: Fit) -> bool:
        first, near = self._q.words[fit.start], self._q.words[max(0, fit.start - 2) : fit.start]
        if (
            self._q.is_idle(fit.start)
            or (self._q.is_past(fit.start) and not fit.values)
            or self._q.line.tokens[fit.start].number is not None
        ):
            return False
        is_led = any(word in words_for("before_a_noun") or word.endswith("ing") for word in near)
        return first not in ("it", "no", "not") and (bool(fit.values) or is_led)


def _of(span: Span) -> range:
    return range(span.start, span.end)
