"""What it costs to leave some of a line's words out of a fit, and whether one of them could change its meaning."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from engine.core.parameters import Count, PlayerName
from engine.core.sentences import Form, Kind
from engine.core.wordings.lexicon import Wording
from engine.core.wordings.line import Line
from engine.core.wordings.tokens import irregular

# Costs, in words left out.
MILD, MEANINGFUL = 0.35, 1.0
_SMALL, _AUXILIARY, _UNKNOWN, _RESTATING, _IN_AN_ASIDE = 0.08, 0.15, 0.5, 0.3, 0.3
_LONGEST_ASIDE = 8
_UNDOING = ("un", "non", "dis", "mis", "anti")


class Leftovers:
    def __init__(self, line: Line) -> None:
        self._line, self._tokens, self._lexicon = line, line.tokens, line.lexicon
        self._has_a_participle = any(
            each.stem != "be" and (each.text.endswith(("ing", "ed")) or each.text in irregular())
            for each in line.tokens
        )
        self._restating: dict[Form, int] = {}

    def weigh(self, wording: Wording, used: int, weight: int, lacks: bool) -> tuple[float, tuple[str, ...], bool]:
        """The cost of the words that are not used, those that matter, and whether one could change the meaning."""
        lexicon, cost, unused, unsafe = self._lexicon, 0.0, list[str](), False
        is_a_move = wording.form.sentence.kind is Kind.MOVE
        aside = 0 if lacks else self._asides(wording, used)
        for at, token in enumerate(self._tokens):
            if not used >> at & 1 and token.text in ("a", "an") and self._counts_a_thing(at, wording):
                cost += MILD
            if used >> at & 1 or token.text in lexicon.articles or token.text in lexicon.filler:
                continue
            if token.stem in lexicon.auxiliaries or token.stem in lexicon.small or token.text in lexicon.pronouns:
                cost += _AUXILIARY if token.stem in lexicon.auxiliaries else _SMALL
                # "Is" with no participle tells of a state, and not of a deed.
                cost += _AUXILIARY * (is_a_move and token.stem == "be" and not self._has_a_participle)
            elif self._is_mild(at, is_a_move) or (token.stem in lexicon.attempts and is_a_move and not wording.grave):
                cost += MILD
            elif self._only_restate(wording.form) >> at & 1:
                cost += _RESTATING
            elif aside >> at & 1:
                unused.append(token.text)
                cost += _IN_AN_ASIDE
            else:
                unused.append(token.text)
                harmless = not lacks and self._is_harmless(at, wording, weight - 2 * len(unused))
                harmless |= weight > 1 and len(unused) <= lexicon.chatter and self._is_chatter(at, lacks)
                cost += _UNKNOWN if harmless else MEANINGFUL
                unsafe |= not harmless
        return cost, tuple(unused), unsafe

    def _is_mild(self, at: int, is_a_move: bool) -> bool:
        """In "Marie left Havana", it is the verb."""
        token = self._tokens[at]
        is_a_verb = at and self._line.agents >> (at - 1) & 1 and (token.text == "left" or token.text.endswith("ed"))
        return token.stem in self._lexicon.mild and (is_a_move or not is_a_verb)

    def _asides(self, wording: Wording, used: int) -> int:
        """The tokens of a phrase at either end that only says when or why, such as "after the raid", as a mask."""
        tokens, lexicon = self._tokens, self._lexicon
        taken = [at for at, each in enumerate(tokens) if used >> at & 1 and each.stem not in lexicon.small]
        before, after = range(taken[0] if taken else 0), range(taken[-1] + 1 if taken else len(tokens), len(tokens))
        while after and tokens[after[0]].text in lexicon.filler - lexicon.asides:
            after = after[1:]
        ends = [before] * bool(before and tokens[before.stop].after_comma) + [after]
        return sum(1 << at for end in ends if self._is_an_aside(wording, end) for at in end)

    def _is_an_aside(self, wording: Wording, places: Sequence[int]) -> bool:
        if not 1 < len(places) <= _LONGEST_ASIDE:
            return False
        lexicon, (first, second, *rest) = self._lexicon, (self._tokens[at] for at in places)
        # After a preposition, a lone word that means nothing here may be a name.
        leads_on = self._line.knows(second) or second.text.endswith("ing") or bool(rest)
        if first.text not in lexicon.asides and not (first.text in lexicon.prepositions and leads_on):
            return False
        spoilt = any(each.after_comma or each.stem in lexicon.spoilers for each in (second, *rest))
        # In "for a frigate" or "on the pirate", the thing may be what the line is about.
        mattering = self._line.things
        if first.text in lexicon.prepositions and not second.text.endswith("ing"):
            spans = (
                span for blank in wording.form.blanks for span in self._line.fillings(blank) if span.values != (1,)
            )
            mattering |= reduce(or_, (span.mask for span in spans), self._line.agents)
        return not spoilt and not any(mattering >> at & 1 for at in places)

    def _only_restate(self, form: Form) -> int:
        """The tokens that other wordings of the form use, as in "weighed anchor and left", as a mask."""
        if form not in self._restating:
            whole = (each for each in self._lexicon.wordings(form) if all(map(self._line.spans, each.needed)))
            slots = (slot for each in whole if not each.loose and not each.fixed for slot in each.needed)
            slots = (slot for slot in slots if not slot.negative and not slot.blank)
            spans = (span for slot in slots for span in self._line.spans(slot) if not span.slipped)
            self._restating[form] = reduce(or_, (span.mask for span in spans), 0)
        return self._restating[form]

    def _counts_a_thing(self, at: int, wording: Wording) -> bool:
        """In "dumps a wood", the "a" is a count, which a shortcut with none would have to ask for."""
        if not wording.form.sentence.stands_for:
            return False
        things = (blank for blank in wording.form.blanks if not isinstance(blank, PlayerName))
        starts = {span.start for blank in things for span in self._line.fillings(blank)}
        counted = any(isinstance(blank, Count) for blank in wording.form.blanks)
        articled = any("a" in word.folded for word in wording.form.words)
        return not counted and not articled and at + 1 in starts

    def _is_chatter(self, at: int, lacks: bool) -> bool:
        """Just after a name, it may be the verb that the fit lacks."""
        token = self._tokens[at]
        undoing = token.text.startswith(_UNDOING) or token.text.endswith("less")
        may_be_the_verb = lacks and at > 0 and self._line.agents >> (at - 1) & 1
        return token.text.isalpha() and not (self._line.knows(token) or undoing or may_be_the_verb)

    def _is_harmless(self, at: int, wording: Wording, room: int) -> bool:
        """Only a word that the game does not know may be, and only where it is unlikely to be the verb or a name."""
        token, tokens = self._tokens[at], self._tokens
        word = token.text
        if self._line.knows(token) or at in self._line.slips or wording.grave or not word.isalpha() or len(word) < 4:
            return False
        if word.startswith(_UNDOING) or word.endswith("less"):
            return False
        if word.endswith("ly"):
            return True
        before, after = tokens[at - 1].text if at else "", tokens[at + 1].text if tokens[at + 1 :] else ""
        after_a_name = at > 0 and bool(self._line.agents >> (at - 1) & 1)
        if after == "to" or after_a_name or not at or before in ("to", "from"):
            return False
        if wording.form.sentence.kind in (Kind.FACT, Kind.CHECK):
            return room > 0 and not word.endswith(("ed", "ing", "en", "s")) and bool(after)
        return room > 0 or (room == 0 and before in ("in", "with", "like"))
