"""Fitting a line to the wordings. Each way to do it has a cost: the lower, the likelier.

A line's words may come in any order, so long as it is clear who does what to whom. `leftovers` weighs the rest.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import Any

from engine.core.parameters import Count, Faces, Parameter, PlayerName, Verbatim
from engine.core.sentences import Form, Kind, Said, Sentence
from engine.core.table import Table
from engine.core.wordings.leftovers import MEANINGFUL, MILD, Leftovers
from engine.core.wordings.lexicon import Slot, Wording, vocabulary_of
from engine.core.wordings.line import ALL, Line, Span
from engine.core.wordings.tokens import irregular

MOST_WORDS = 30
_MOST_WAYS = 60

# Costs, in words left out: of what the line lacks,
_NO_SMALL_WORD, _NO_AUXILIARY, _NO_WORD, _NO_BLANK, _ONE_UNSAID = 0.08, 0.36, 1.3, 0.8, 0.2
# of what it names besides,
_SETTING, _PRICE, _BARE_PRICE, _OPTIONAL = 0.3, 0.3, 0.9, 0.03
# and of the fit as a whole.
_OUT_OF_ORDER, _DOUBTFUL, _ASIDE, _SHORTCUT = 0.06, 0.6, 0.15, 0.02
# Whole words were chosen with more care than scraps, so each difference counts for more.
_WHOLE_WORDS = 2
_KINDS = {Kind.CHECK: 0.05, Kind.EXPECTATION: 1.0}

_Placed = tuple[tuple[Slot, Span | None], ...]


@dataclass(frozen=True)
class Match:
    """`choices` holds the values that each blank may have, and `missing` the blanks that the line does not fill.

    `setting` is what the line names besides, such as a place, which the position has to bear out. `unused` are the
    words left over that matter, and `spare` all of them. One that is `doubtful` may only be offered, and one that is
    `grave` tells of a death or a loss. One that is `clipped` rests on the first letters of words. A `price` is for the
    form's priced twin, and a `remark` is something that the table keeps no count of.
    """

    form: Form
    cost: float
    choices: Mapping[str, tuple[Any, ...]]
    missing: tuple[Parameter, ...]
    setting: tuple[tuple[Any, ...], ...] = ()
    unused: tuple[str, ...] = ()
    doubtful: bool = False
    grave: bool = False
    pronoun: bool = False
    clipped: bool = False
    spare: tuple[str, ...] = ()
    price: int | None = None
    remark: str = ""


def line_of(text: str, forms: Sequence[Form], table: Table[Any], *, strangers: bool = False) -> Line:
    """With `strangers`, a word that means nothing else may be a name."""
    return Line(text, vocabulary_of(table.game, tuple(forms)), table, strangers)


def matches(line: Line, forms: Sequence[Form], *, partial: bool = False) -> list[Match]:
    """Likeliest first. A `partial` match may leave anything over, and says what in `unused`."""
    if not 0 < len(line.tokens) <= MOST_WORDS:
        return []
    fitter, found, near = _Fitter(line, partial), list[Match](), list[Wording]()
    for wording in vocabulary_of(line.table.game, tuple(forms)).wordings:
        if all(map(line.spans, wording.needed)):
            found += fitter.fit(wording)
        elif wording.strict and not wording.grave:
            near.append(wording)
    for wording in near if all(match.doubtful for match in found) else ():
        lacking = [slot for slot in wording.needed if not line.spans(slot)]
        if len(lacking) == 1 and not lacking[0].negative:
            found += fitter.fit(wording)
    return sorted(found, key=lambda match: match.cost)


def nearest(text: str, forms: Sequence[Form], table: Table[Any]) -> Said | None:
    """The sentence that a line most likely meant. Its blanks may not all be filled."""
    line = line_of(text, forms, table, strangers=True)
    for match in matches(line, forms)[:1] or matches(line, forms, partial=True)[:1]:
        values = {name: each[0] for name, each in match.choices.items() if len(each) == 1 and each[0] != ALL}
        return Said(match.form, {**match.form.implied, **values})
    return None


def _is_grave(slot: Slot) -> bool:
    """In a line of death or loss, only the thing that is lost may be misspelt."""
    return isinstance(slot.blank, PlayerName) or not (slot.blank or slot.noun)


def _counts_gold(form: Form) -> bool:
    """In "paid 4 to fix the masts", the 4 is no number of masts. Only a move has a price."""
    return form.sentence.kind is not Kind.MOVE or any("gold" in word.folded for word in form.words)


class _Fitter:
    def __init__(self, line: Line, partial: bool) -> None:
        self._line, self._partial = line, partial
        self._tokens, self._lexicon = line.tokens, line.lexicon
        self._negatives = sum((token.text in self._lexicon.negatives) << at for at, token in enumerate(line.tokens))
        numbers = sum((token.number is not None) << at for at, token in enumerate(line.tokens))
        strangers = sum(
            (each.capital and not line.knows(each) and at not in line.slips) << at
            for at, each in enumerate(line.tokens)
        )
        self._kept = self._negatives | (0 if partial else numbers | line.proper | strangers)
        self._numbers, self._leftovers = numbers, Leftovers(line)
        # Where each of two words begins that name one thing: "crew combat" tells nothing of a crew.
        pairs = enumerate(pairwise(token.stem for token in line.tokens))
        self._compounds = [at for at, pair in pairs if pair in self._lexicon.compounds]
        self._price, self._is_surely_gold = self._find_a_price()

    def _find_a_price(self) -> tuple[int, bool]:
        """The tokens of "for 20 gold", "pays 2" or "and got 10", as a mask, and whether they must be gold."""
        lexicon, stems = self._lexicon, ["", "", *(token.stem for token in self._tokens), ""]
        numbers = [at for at, token in enumerate(self._tokens) if token.number is not None]
        for at in numbers:
            earlier, before, _, after = stems[at : at + 4]
            paid, gold = before in lexicon.paying, after in lexicon.money
            got = before in lexicon.receiving and earlier == "and"
            if paid or got or gold:
                mask = (1 << at) | ((paid or got) << at >> 1) | (got << at >> 2) | (gold << at + 1)
                return mask, gold or after in ("", "to", "on") or (got and after == "for")
        # As in "buys galleon 35".
        return (1 << numbers[-1]) * (numbers[-1] == len(self._tokens) - 1) if numbers else 0, False

    @property
    def _sum(self) -> int:
        return self._tokens[(self._price & self._numbers).bit_length() - 1].number or 0

    def _is_the_price(self, sentence: Sentence, choices: Mapping[str, tuple[Any, ...]]) -> bool:
        """Whether the move's own clause has that number, for one thing or for as many as the line counts."""
        table = self._line.table
        moves = (sentence, *map(table.game.sentence_of, sentence.stands_for))
        prices = {n for move in moves if move.under for n in table.house.numbers_of(move.under).values()}
        counts = {1, *(each[0] for each in choices.values() if isinstance(each[0], int))}
        return any(price * count == self._sum for price in prices for count in counts)

    def fit(self, wording: Wording) -> list[Match]:
        """The best way to fit the wording, and any that is as good but means something else."""
        if self._kept & ~(self._reach(wording) | self._price):
            return []
        ways = zip(range(_MOST_WAYS), self._place(wording.slots, 0, 2), strict=False)
        found = sorted(filter(None, (self._match(wording, *way) for _, way in ways)), key=lambda match: match.cost)
        return [match for match in found if match.cost < found[0].cost + MILD]

    def _reach(self, wording: Wording) -> int:
        mask = 0
        for slot in (*wording.slots, *wording.optional):
            for span in self._line.spans(slot):
                mask |= span.mask
        return mask

    def _place(self, slots: tuple[Slot, ...], used: int, spare: int) -> Iterator[tuple[_Placed, int]]:
        """`spare` is how many more blanks or words the line may lack."""
        if not slots:
            yield (), used
            return
        slot = slots[0]
        free = [span for span in self._line.spans(slot) if not span.mask & used]
        for span in free:
            for rest, mask in self._place(slots[1:], used | span.mask, spare):
                yield ((slot, span), *rest), mask
        may_lack = slot.small or (spare and (len(slot.phrases[0]) == 1 if slot.blank else not self._line.spans(slot)))
        if may_lack and (slot.blank or not free):
            for rest, mask in self._place(slots[1:], used, spare - (not slot.small)):
                yield ((slot, None), *rest), mask

    def _match(self, wording: Wording, placed: _Placed, used: int) -> Match | None:
        form, sentence = wording.form, wording.form.sentence
        filled = [(slot, span) for slot, span in placed if span]
        lacked = [slot for slot, span in placed if not span]
        words = [span for slot, span in filled if not slot.small and (not slot.blank or len(slot.phrases[0]) > 1)]
        wordless = any(not slot.small and not slot.blank for slot in lacked)
        blanks = sum(bool(slot.blank) for slot, _ in filled)
        if (not words or wordless) and (any(slot.blank for slot in lacked) or len(words) + blanks < 2 - (not lacked)):
            return None
        if any(slot.blank and not any(slot.blank.name == own.name for own in form.blanks) for slot in lacked):
            return None
        extras = []
        for slot in wording.optional:
            for span in self._line.spans(slot):
                if not span.mask & used and not (span.mask & self._negatives and not slot.negative) and not span.shaky:
                    used |= span.mask
                    extras.append((slot, span))
                    if slot.blank:
                        break
        spans = [span for _, span in (*filled, *extras)]
        price = self._price if sentence.kind is Kind.MOVE and not self._price & used & self._numbers else 0
        counted = reduce(or_, (span.mask for slot, span in (*filled, *extras) if not slot.remark), 0)
        if self._price & counted & self._numbers and self._is_surely_gold and not _counts_gold(form):
            return None
        if price.bit_count() == 1 and not form.priced:
            price = 0
        used |= price
        if self._kept & ~used or (wording.grave and any(span.slipped for slot, span in filled if _is_grave(slot))):
            return None
        others = (span for slot, span in extras if isinstance(slot.blank, PlayerName))
        subject = placed[0][1] if isinstance(placed[0][0].blank, PlayerName) else None
        # Whoever else is named comes after the deed.
        if subject and any(span.start < max((subject, *words[:1])).start for span in others):
            return None
        if self._leaves_out_the_subject(used, filled, lacked):
            return None
        order = self._order(wording, filled, words)
        if order is None or not self._numbers_fit(wording, filled):
            return None
        cost, doubtful = order
        if subject and subject.start and self._word_before(subject) == "by":
            used |= 1 << max(at for at in range(subject.start) if self._tokens[at].text == "by")
        cost += sum(span.cost for span in spans) + _OPTIONAL * len(extras) + _NO_WORD * wordless
        cost += sum(_NO_AUXILIARY if slot.auxiliary else _NO_SMALL_WORD for slot in lacked if slot.small)
        cost += _KINDS.get(sentence.kind, 0) + _ASIDE * sentence.aside + _DOUBTFUL * wording.loose
        cost += _SHORTCUT * bool(sentence.stands_for)
        choices, setting = self._values(wording, [each for each in (*filled, *extras) if not each[0].remark])
        remark = " ".join(self._line.as_typed(span) for slot, span in (*filled, *extras) if slot.remark)
        missing = [blank for blank in form.blanks if blank.fills not in choices]
        for blank in [blank for blank in missing if isinstance(blank, Count) and self._is_singular(form)]:
            choices[blank.fills], cost = (1,), cost + _ONE_UNSAID
            missing.remove(blank)
        cost += _NO_BLANK * len(missing) + _SETTING * len(setting)
        left, unused, unsafe = self._leftovers.weigh(wording, used, len(words) + blanks, bool(missing or not words))
        if unsafe and any(not used >> at & 2 and (used >> at & 1 or missing) for at in self._compounds):
            return None
        if price:
            cost += _BARE_PRICE if price.bit_count() == 1 else _PRICE * (1 + (not form.priced))
            doubtful |= not form.priced and not self._is_the_price(sentence, choices)
        doubtful |= unsafe or wordless or wording.loose or any(span.shaky for span in spans)
        doubtful |= sentence.kind is Kind.EXPECTATION or sum(span.slipped for span in spans) > 2
        if any(isinstance(blank, Faces | Verbatim) for blank in missing):
            return None
        if wording.grave and any(not used >> at & 1 for at in self._line.slips):
            return None
        if unsafe and len(unused) > len(words) + blanks and not self._partial:
            return None
        lone_die = any(isinstance(slot.blank, Faces) and len(span.values[0]) == 1 for slot, span in filled)
        doubtful |= not words and (lone_die or any(slot.auxiliary for slot in lacked))
        pronoun = any(token.text in self._lexicon.pronouns for token in self._tokens[:2])
        cost = _WHOLE_WORDS * (cost + left)
        spare = tuple(token.text for at, token in enumerate(self._tokens) if not used >> at & 1)
        match = Match(form, cost, choices, tuple(missing), setting, unused, doubtful, wording.grave, pronoun)
        return replace(match, spare=spare, price=self._sum if price else None, remark=remark)

    def _leaves_out_the_subject(self, used: int, filled: Sequence[tuple[Slot, Span]], lacked: Sequence[Slot]) -> bool:
        """In "she fires at Marie", Marie does not fire. "She" has to fill some blank that the line leaves open."""
        if self._tokens[0].text not in ("she", "he") or used & 1:
            return False
        named = any(slot.blank and self._line.agents >> span.start & 1 for slot, span in filled)
        return named and not any(slot.blank for slot in lacked)

    def _values(
        self, wording: Wording, filled: Sequence[tuple[Slot, Span]]
    ) -> tuple[dict[str, tuple[Any, ...]], tuple[tuple[Any, ...], ...]]:
        table, own = self._line.table, {blank.name for blank in wording.form.blanks}
        choices = {blank.fills: (blank.read(text or str(table.game), table),) for blank, text in wording.fixed}
        setting = []
        for slot, span in filled:
            if slot.blank and slot.blank.name in own and slot.blank.fills not in choices:
                choices[slot.blank.fills] = span.values
            elif slot.blank:
                setting.append(span.values)
        return choices, tuple(setting)

    def _is_singular(self, form: Form) -> bool:
        """Whether the thing that is counted was typed in the singular, as in "gets Dutch bounty"."""
        nouns = {word.spellings[0].lower() for word in form.words if len(word.spellings) == 2} - {"a", "is"}
        return form.sentence.kind is not Kind.CHECK and any(token.text in nouns for token in self._tokens)

    def _numbers_fit(self, wording: Wording, filled: Sequence[tuple[Slot, Span]]) -> bool:
        """Numbers come in the wording's order. "A" counts only what follows it, and "not" only in a fact."""
        counts = [span for slot, span in filled if isinstance(slot.blank, Count)]
        starts = {span.start for _, span in filled}
        for span in counts:
            word = self._tokens[span.start].text
            if word in ("a", "an") and starts.isdisjoint(range(span.end, span.end + 3)):
                return False
            if word in ("not", "out") and wording.form.sentence.kind in (Kind.MOVE, Kind.EFFECT):
                return False
            if word == "another" and wording.form.sentence.kind in (Kind.FACT, Kind.CHECK):
                return False
            # In "goes up to 3", the 3 is a total and no gain.
            if wording.form.sentence.kind is Kind.EFFECT and self._word_before(span) == "to":
                return False
        return all(one.start < other.start for one, other in pairwise(counts))

    def _order(
        self, wording: Wording, filled: Sequence[tuple[Slot, Span]], words: Sequence[Span]
    ) -> tuple[float, bool] | None:
        """The cost of the order of words and whether it leaves a doubt, or None if it says who acts otherwise."""
        cost = _OUT_OF_ORDER * sum(one.start > other.start for (_, one), (_, other) in pairwise(filled))
        actors = [span for slot, span in filled if slot.blank and self._line.agents >> span.start & 1]
        first = wording.slots[0]
        subject = actors[0] if actors and filled[0][0] is first and filled[0][1] is actors[0] else None
        verb = words[0] if words else None
        is_a_deed = wording.form.sentence.kind in (Kind.MOVE, Kind.EFFECT)
        passive = is_a_deed and verb is not None and self._is_passive(verb, filled)
        if subject and self._word_before(subject) == "by" and verb and verb.start < subject.start:
            return cost - MEANINGFUL, False
        # Of two things of one kind, such as two nations, the first is the first.
        for n, (slot, span) in enumerate(filled):
            for other, later in filled[n + 1 :] if slot.blank else ():
                alike = other.blank and any(each[:2] == span[:2] for each in self._line.fillings(other.blank))
                if later.start < span.start and (alike or (span in actors and later in actors)):
                    return None
        if not (verb and is_a_deed and first.blank and len(first.phrases[0]) == 1):
            return cost, False
        if subject is None:
            # In "Anne attacks", Anne is not the one who is attacked.
            early = any(span.start < verb.start for span in actors) and filled[0][0] is not first
            return None if early and not passive else (cost, False)
        if passive and subject.start < verb.start:
            return None if actors[1:] else (cost + MEANINGFUL, True)
        forms = wording.form.sentence.forms
        has_an_object = any(sum(isinstance(blank, PlayerName) for blank in form.blanks) > 1 for form in forms)
        misplaced = subject.start > verb.start and (has_an_object or wording.grave or len(actors) > 1)
        return cost + _DOUBTFUL * misplaced, misplaced

    def _word_before(self, span: Span) -> str:
        before = (token.text for token in reversed(self._tokens[: span.start]))
        return next((word for word in before if word not in self._lexicon.articles), "")

    def _is_passive(self, verb: Span, filled: Sequence[tuple[Slot, Span]]) -> bool:
        """As in "was boarded", where the wording itself has no "is"."""
        word = self._tokens[verb.start].text
        if not (word.endswith("ed") or word in irregular()) or word in self._lexicon.intransitive:
            return False
        taken = {span.start for _, span in filled}
        earlier = (at for at in reversed(range(verb.start)) if self._tokens[at].text not in self._lexicon.filler)
        at = next(earlier, None)
        return at is not None and at not in taken and self._tokens[at].stem in ("be", "get")
