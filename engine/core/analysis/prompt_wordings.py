"""A part of a question that no phrasing fits, read with the wordings that the prompt has for every sentence."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import dropwhile, product
from typing import Any

from engine.core.house.patterns import Name, Pattern
from engine.core.parameters import Count, OneOf, PlayerName
from engine.core.sentences import Arguments, Form, Kind, Said
from engine.core.umpire import Umpire
from engine.core.wordings.fitting import Match, line_of, matches
from engine.core.wordings.line import ALL
from engine.core.wordings.plain_question import CAN, words_for
from engine.core.wordings.reading import Reading
from engine.core.wordings.scene import scene_of
from engine.core.wordings.tokens import english, tokens_of

_MOST_READINGS, _LONGEST_PART = 8, 12
# Costs, in words left out. Readings within `_AS_LIKELY` of the best are all put to the solver.
_AS_LIKELY, _DEAREST, _EACH_PART, _EACH_BLANK, _CLOSE = 0.25, 4.5, 2.0, 1.6, 0.55
# A place that is named with the move says more than the same words as a fact: in port, or at sea.
_SETTING = 0.7
_FACTS = (Kind.FACT, Kind.CHECK)


class PromptWordings:
    def __init__(self, umpire: Umpire) -> None:
        self._table, self._forms = umpire.table, umpire.forms
        self._scene = scene_of(umpire.table.game)
        self._read = cache(self._matches)

    def fact(self, who: str, words: Sequence[str]) -> Reading | None:
        openers = words_for("joints") - {"after", "before", "unless"} | {"who", "that", "which", "as", CAN}
        if not 0 < len(bare := list(dropwhile(openers.__contains__, words))) <= _LONGEST_PART:
            return None
        first, text, rest = bare[0], " ".join(bare), " ".join(bare[1:])
        if first in ("with", "without"):
            lines = [f"{who} has {'no ' * (first == 'without')}{rest}"]
        elif first in ("whose", "her"):
            lines = [f"{who}'s {rest}"]
        elif any(first == player.name.lower() for player in self._table.players):
            lines = [text]
        else:
            lines = [f"{who} is {text}", f"{who} {text}", text]
        found = (match for line in lines for match in self._read(line, _FACTS))
        # A thing left open would be a different one in each fact, and "in crew combat" is no count of crew.
        found = (each for each in found if not each.form.sentence.aside)
        whole = (each for each in found if not each.missing and words_for("idle").issuperset(each.spare))
        numbered = any(token.number is not None or token.text in english()["numbers"] for token in tokens_of(text))
        counts = (each for each in whole if numbered or not any(isinstance(blank, Count) for blank in each.form.blanks))
        best = min(counts, key=lambda match: match.cost, default=None)
        read = self._posed(best) if best else None
        return Reading((*read.facts, *read.moves), cost=read.cost) if read and len(read.moves) == 1 else None

    def move(self, who: str, words: Sequence[str], results: bool) -> Reading | None:
        """With `results`, it may be a shortcut that tells how something came out, such as "finds a merchant"."""
        found = self._read(" ".join((who, *words)), (Kind.MOVE,)) if len(words) <= _LONGEST_PART else []
        found = [each for each in found if (words_for("idle") | words_for("leads")).issuperset(each.spare)]
        found = [each for each in found if results or not each.form.sentence.stands_for]
        # Only close fits will do, since a word such as "take" may stand for any of several deeds.
        found = [each for each in found if each.cost < _CLOSE + _EACH_BLANK * len(each.missing) + len(each.setting)]
        found = [each for each in found if len(words) > 1 or not each.missing]
        readings = [self._posed(each) for each in found if each.cost < found[0].cost + _AS_LIKELY]
        if not readings or not (best := readings[0]):
            return None
        moves = {str(move): move for each in readings if each for move in each.moves}
        # Where the words would fit different deeds, they are likelier to mean yet another.
        is_clear = (
            len(moves) <= _MOST_READINGS
            and len({move.sentence for move in moves.values() if isinstance(move, Said)}) == 1
        )
        return Reading(best.facts, tuple(moves.values()), cost=best.cost) if is_clear else None

    def _matches(self, text: str, kinds: tuple[Kind, ...]) -> list[Match]:
        line = line_of(text, self._forms, self._table)
        return [
            match
            for match in matches(line, self._forms)
            if match.form.sentence.kind in kinds
            and not (match.doubtful or match.unused or match.form.sentence.outside_proofs)
            and match.cost < _DEAREST
            and not (match.remark or match.price)
            and words_for("pointed").isdisjoint(match.spare)
            and not any(blank is match.form.blanks[0] and isinstance(blank, PlayerName) for blank in match.missing)
        ]

    def _posed(self, match: Match) -> Reading | None:
        """The sentence comes as a move, whatever its kind. What the line names besides comes as facts."""
        form, open_ = match.form, {blank.fills: Name(blank.name) for blank in match.missing}
        open_ |= {name: Name(kind) for name, each in match.choices.items() if (kind := self._kind_of(each))}
        choices = {name: each for name, each in match.choices.items() if name not in open_}
        saids: list[Said] = []
        for values in product(*choices.values()):
            given: dict[str, Any] = {**form.implied, **dict(zip(choices, values, strict=True))}
            counts = (blank for blank in form.blanks if isinstance(blank, Count) and given.get(blank.fills) == ALL)
            open_ |= {blank.fills: Name(blank.name) for blank in counts}
            known = {name: value for name, value in given.items() if name not in open_}
            people = [str(value) for value in known.values() if value in self._table.players]
            if len(set(people)) < len(people):
                return None
            saids.append(Pattern(form, known | open_, _spelt(form, known, open_)) if open_ else Said(form, known))
        facts: list[Said | str] = []
        for first, *others in match.setting:
            if not others and (fact := self._scene.as_a_fact(self._table, saids[0], first)):
                facts.append(fact)
            elif form.sentence.kind in _FACTS or self._scene.lead_in(self._table, saids[0], first) != ():
                return None
        return Reading(tuple(facts), tuple(saids), cost=match.cost + _EACH_PART - _SETTING * len(facts))

    def _kind_of(self, values: Sequence[Any]) -> str:
        """The blank whose choices they are, such as that for any navy."""
        blanks = (each for each in self._table.game.parameters.values() if isinstance(each, OneOf) and values[1:])
        return next((each.name for each in blanks if set(each.values) == set(values)), "")


def _spelt(form: Form, known: Arguments, open_: Mapping[str, Name]) -> str:
    words = form.spell(known)
    for blank in (each for each in form.blanks if each.fills in open_ and open_[each.fills].word != each.name):
        words = words.replace(blank.label, str(open_[blank.fills]), 1)
    return words
