"""The grammar of one question: whom each word is about, its tense and voice, and where each phrasing fits."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.core.parameters import Parameter
from engine.core.wordings.line import Line, Span
from engine.core.wordings.phrasebook import OTHER, PASSIVE, PAST, Place, Topic, Way
from engine.core.wordings.plain_question import CAN, words_for
from engine.core.wordings.tokens import english, is_past, stem

# Costs, in words left out.
_PRONOUN, _NAMELESS, _GAP, _PAST_A_PLACE = 0.3, 0.1, 0.01, 0.3
_WIDEST_GAP = 8
# A clause about a port or a card is about nobody.
NOBODY = ""


class Fit(NamedTuple):
    """A phrasing that fills the `used` words, from `start` up to `end`. `values` are its blanks, as they are spelt."""

    start: int
    end: int
    used: frozenset[int] = frozenset()
    cost: float = 0
    values: Mapping[str, str] = {}


class QuestionLine:
    """`parties` holds, for each word that names a player or an NPC, how a sentence spells the name."""

    def __init__(self, line: Line, asker: str, parties: Sequence[Topic]) -> None:
        self.line, self.asker = line, asker
        self.words = [token.text for token in line.tokens]
        self.opening = self.words.index(CAN)
        self.parties: dict[int, str] = {}
        # By the number that each comes before, as in "fewer than 10".
        self._compared = {each.stop: each for each in self.phrases("comparisons") if self.word(each.stop) and line.tokens[each.stop].number is not None}
        self._passive = {at for at in range(len(self.words)) if self.is_past(at) and self._follows_is(at)}
        self._spans, self.holders = cache(self._spans_for), cache(self._holders)
        # Such as "this turn".
        self.stretches = [range(each.start - 1, each.stop) for each in self.phrases("stretches") if self.word(each.start - 1) in ("this", "same", "one", "single")]
        # For a name such as <navy>, one of its kind, since not every blank can be left open to just those.
        self.stand_ins = {each.sentences[0]: each.sentences[1] for each in parties if each.sentences[1:]}
        for player in line.table.players:
            self.parties |= {at: player.name for span in line.naming(player.name) if not span.cost for at in _of(span)}
        self._mentioned = {token.stem for token in line.tokens}
        found = [(fit, each) for each in parties for fit in self.fits(each)]
        for fit, party in sorted(found, key=lambda each: each[0].start - each[0].end):
            if self.parties.keys().isdisjoint(fit.used):
                self.parties |= dict.fromkeys(fit.used, party.sentences[0].format_map(fit.values))
        if self.other_before(len(self.words)) or "it" in self.words:
            self._mentioned.add(OTHER)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def is_past(self, at: int) -> bool:
        """As in "sold", "did not sell" and "having sold"."""
        before = self.word(at - 2 if self.word(at - 1) == "not" else at - 1)
        return is_past(self.words[at]) or (before in ("did", "having") and not self.is_idle(at))

    def _follows_is(self, at: int) -> bool:
        before = next((word for word in reversed(self.words[:at]) if word not in ("not", "all", "both")), "")
        return stem(before) == "be" and self.words[at] not in self.line.lexicon.intransitive

    def follows(self, word: str, at: int) -> bool:
        return word == self.word(at - 1) or (word == self.word(at - 2) and self.word(at - 1) == "the")

    def is_idle(self, at: int) -> bool:
        return self.words[at] in words_for("idle") or any(at in each for each in self._compared.values()) or self.parties.get(at) == self.asker

    def is_among(self, at: int, company: frozenset[str]) -> bool:
        voice = PASSIVE if at in self._passive else PAST if self.is_past(at) else ""
        return f"{voice}{self.line.tokens[at].stem}" in company

    def opens_a_clause(self, at: int) -> bool:
        return not at or self.line.tokens[at].after_comma or self.words[at] in words_for("joints")

    def may_be_the_verb(self, at: int) -> bool:
        """The one that goes with "can". It has no ending, and nothing before it makes it a noun or another's verb."""
        word, before = self.words[at], self.word(at - 1)
        if self.is_idle(at) and word not in ("have", "do"):
            return False
        if at <= self.opening or self.is_past(at) or (word.endswith(("ing", "s")) and stem(word) != word):
            return False
        return self.line.tokens[at].after_comma or before not in words_for("before_no_verb")

    def plain_verb(self) -> int | None:
        """Where the verb is, if nothing comes between it and a subject such as "an English captain"."""
        for at in range(self.opening + 1, len(self.words) - 1):
            if self.opens_a_phrase(at):
                return None
            if self.words[at] in words_for("subjects") or self.parties.get(at) == self.asker:
                ends_it = self.words[at + 1] not in words_for("subjects") and at + 1 not in self.parties
                if ends_it:
                    return None if self.opens_a_phrase(at + 1) or not self.may_be_the_verb(at + 1) else at + 1
        return None

    def opens_a_phrase(self, at: int) -> bool:
        return self.opens_a_clause(at) or self.words[at] in words_for("relatives") | words_for("places")

    def phrases(self, kind: str) -> Iterator[range]:
        """Where the phrases of one of the lists in `english.toml` stand."""
        for phrase in (each.split() for each in english()["questions"][kind].split(",")):
            starts = (at for at in range(len(self.words)) if self.words[at : at + len(phrase)] == phrase)
            yield from (range(at, at + len(phrase)) for at in starts)

    def subject(self, verb: int) -> str:
        """Who is to act: whoever is named just after "can", or else the asker."""
        at = next((at for at in range(self.opening + 1, verb) if self.words[at] not in ("a", "an", "the")), verb)
        return self.parties.get(at, self.asker)

    def holders_of(self, fit: Fit, verb: int) -> tuple[str, ...]:
        return self.holders(verb)[next((at for at in sorted(fit.used) if not self.is_idle(at)), fit.start)]

    def _holders(self, verb: int) -> list[tuple[str, ...]]:
        """For each word, whom its clause is about. In "attacks a player with no crew" it may be either of two."""
        found: list[tuple[str, ...]] = []
        holder: tuple[str, ...] = (self.asker,)
        # Whose clause it is again, once a phrase such as "his sloop" is over.
        outer: tuple[str, ...] | None = None
        for at, word in enumerate(self.words):
            party, last = self.parties.get(at), self.parties.get(at - 1)
            if outer and (self.opens_a_clause(at) or word in words_for("places") or word == "to"):
                holder, outer = outer, None
            if at in (verb, self.opening) or (self.opens_a_clause(at) and word not in ("and", "but")):
                holder, outer = (self.subject(verb) if at >= self.opening else self.asker,), None
            if party == self.asker or (word == "her" and self.word(at - 1) in (*words_for("joints"), "with", "in")):
                holder = (self.asker,)
            elif party and (self._is_a_subject(at) or self._has_a_verb(at)):
                holder = (party,)
            elif party and self.word(at + 1) == "'s":
                holder, outer = (party,), holder
            elif last and last != self.asker and not party and at != verb:
                if word in words_for("relatives") or word.endswith("ing") or self.is_past(at):
                    holder = (last,)
                elif word in words_for("places") and last not in holder and not self.opens_a_clause(at):
                    holder = (last, *holder)
            elif word == "it" and self._is_a_subject(at):
                holder = (self.other_before(at) or NOBODY,)
            elif self._turns_to_a_thing(at, verb):
                holder = (NOBODY,)
            found.append(holder)
        return found

    def _is_a_subject(self, at: int) -> bool:
        while at and not self.opens_a_clause(at) and (self.words[at - 1] in ("a", "an", "the") or at - 1 in self.parties):
            at -= 1
        return self.opens_a_clause(at) or self.word(at - 1) in words_for("joints") | words_for("relatives")

    def _has_a_verb(self, at: int) -> bool:
        """As in "the port another player is raiding"."""
        return stem(self.word(at + 1)) in ("be", "have")

    def _turns_to_a_thing(self, at: int, verb: int) -> bool:
        """As in "a port that is poor", or "if the merchant is Spanish"."""
        word = self.words[at]
        if word in ("that", "which"):
            is_relative = stem(self.word(at + 1)) in ("be", "have", "do") or self.word(at + 1).endswith("s")
            return is_relative and not (self.opening < at < verb and at - self.opening <= 4)
        if word in ("the", "a", "an", "this") and at + 1 not in self.parties and self._is_a_subject(at):
            return self.word(at - 1) not in ("and", "but") and at != self.opening + 1
        return False

    def other_before(self, at: int) -> str:
        return next((name for n, name in sorted(self.parties.items())[::-1] if n < at and name != self.asker), "")

    def fits(self, topic: Topic, *, gaps: bool = False) -> Iterator[Fit]:
        """Words come in the phrasing's order. Only idle ones and the topic's company come between, unless `gaps`."""
        is_apt = not topic.needs or not topic.needs.isdisjoint(self._mentioned)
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
                yield from self._fits(topic, places[1:], Fit(fit.start, more.end, fit.used | more.used, cost, values), gaps)
        if places[0].optional:
            yield from self._fits(topic, places[1:], so_far, gaps)

    def _gap(self, topic: Topic, between: range, gaps: bool) -> float | None:
        if len(between) > _WIDEST_GAP or any(self.opens_a_clause(at) and self.words[at] != "and" for at in between):
            return None
        if gaps:
            return sum(_PAST_A_PLACE if self.words[at] in words_for("places") else _GAP for at in between)
        others = self.parties if any(OTHER in each for each in topic.sentences) else {}
        passable = (self.is_idle(at) or self.is_among(at, topic.company) or at in others for at in between)
        return _GAP * len(between) if all(passable) else None

    def _spans_for(self, place: Place, pronouns: bool) -> list[Fit]:
        """With `pronouns`, an "it" fills the place too, if a noun before it does."""
        spans = ((way, span) for way in place.ways for span in self.line.spans(way.slot))
        fits = [fit for way, span in spans if (fit := self._fit(way, span, place.active))]
        # Of "Dutch favor" and "favor", it stands for the longer.
        nouns = {fit.end: fit for fit in sorted(fits, key=lambda fit: -fit.start) if pronouns and self._is_a_noun(fit)}
        for at in (at for at, word in enumerate(self.words) if word in words_for("pronouns")):
            for noun in (noun for noun in nouns.values() if noun.end <= at):
                cost = noun.cost + _PRONOUN + _NAMELESS * (not noun.values)
                fits.append(Fit(at, at + 1, frozenset([at]), cost, noun.values))
        # In "with Dutch favors, spend a favor", it may be one of those.
        for fit in [fit for fit in fits if not fit.values and fit.start not in self.parties]:
            alike = (noun for noun in nouns.values() if noun.values and self._ends_alike(noun, fit))
            fits += [fit._replace(cost=fit.cost + _NAMELESS, values=noun.values) for noun in alike]
        return fits

    def _ends_alike(self, earlier: Fit, later: Fit) -> bool:
        one, other = (self.line.tokens[each.end - 1].stem for each in (earlier, later))
        return earlier.end <= later.start and one == other

    def _fit(self, way: Way, span: Span, active: bool) -> Fit | None:
        words = self.words[span.start : span.end]
        if span.shaky or (span.start in self._passive and (active or words[0] not in way.spelt)):
            return None
        # A word of a phrasing stands for all its forms, unless it is spelt in the past tense or in "ing".
        past = any(map(self.is_past, _of(span)))
        if (not past and any(map(is_past, way.spelt))) or (past and "".join(way.spelt[-1:]).endswith("ing")):
            return None
        things = {blank: self._thing(blank, span) for blank in way.blanks}
        values = {blank.name: self._spelt(blank, thing) for blank, thing in things.items() if thing}
        if len(values) < len(things) or (span.slipped and not any(each and each.slipped for each in things.values())):
            return None
        return Fit(span.start, span.end, frozenset(_of(span)), span.cost, values)

    def _spelt(self, blank: Parameter, thing: Span) -> str:
        comparison = (self.words[at] for at in self._compared.get(thing.start, ()))
        return " ".join((*comparison, blank.spell(thing.values[0])))

    def _thing(self, blank: Parameter, span: Span) -> Span | None:
        """The longest that fills the blank within the span. "Rammed" is no ram, and "another" is no number."""
        within = [each for each in self.line.fillings(blank) if span.start <= each.start and each.end <= span.end]
        thing = max(within, key=lambda each: (each.end - each.start, each.end))
        last = self.words[thing.end - 1]
        is_the_asker = blank.name == "rival" and str(thing.values[0]) == self.asker
        return None if is_the_asker or last.endswith("ed") or last in words_for("uncounted") else thing

    def _is_a_noun(self, fit: Fit) -> bool:
        first, near = self.words[fit.start], self.words[max(0, fit.start - 2) : fit.start]
        if self.is_idle(fit.start) or (self.is_past(fit.start) and not fit.values) or self.line.tokens[fit.start].number is not None:
            return False
        is_led = any(word in words_for("before_a_noun") or word.endswith("ing") for word in near)
        return first not in ("it", "no", "not") and (bool(fit.values) or is_led)


def _of(span: Span) -> range:
    return range(span.start, span.end)
