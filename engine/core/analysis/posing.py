"""A question in a person's own words, posed as facts and one move. It is posed only if no word that matters is left."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile, product
from typing import Any

from engine.core.house.patterns import Name, Pattern
from engine.core.parameters import Count, OneOf, PlayerName
from engine.core.sentences import Arguments, Form, Kind, Said
from engine.core.umpire import Umpire
from engine.core.wordings.fitting import Match, line_of, matches
from engine.core.wordings.lexicon import lexicon_of
from engine.core.wordings.line import ALL
from engine.core.wordings.question_parts import Parts, has_an_i, with_names
from engine.core.wordings.scene import scene_of
from engine.core.wordings.tokens import english

MOST_WORDS = 40
_MOST_READINGS, _LONGEST_PART = 8, 12
# Costs, in words left out. Readings within `_AS_LIKELY` of the best are all put to the solver.
_AS_LIKELY, _DEAREST, _EACH_PART, _IGNORED = 0.25, 4.5, 0.3, 20
# A place that is named with the move says more than the same words as a fact: in port, or at sea.
_SETTING = 0.7
_FACTS = (Kind.FACT, Kind.CHECK)


@dataclass(frozen=True)
class Posed:
    """There are several `moves` where the words do not choose between them. An answer has to hold for them all.

    `ignored` are conditions that could not be read. No further fact can lift a never, so that alone may still be said.
    """

    facts: tuple[Said | str, ...] = ()
    moves: tuple[Said, ...] = ()
    cost: float = 0
    ignored: tuple[str, ...] = ()

    def __add__(self, other: "Posed") -> "Posed":
        facts, moves = (*self.facts, *other.facts), (*self.moves, *other.moves)
        return Posed(facts, moves, self.cost + other.cost, (*self.ignored, *other.ignored))


class Poser:
    """The `asker` is whom "I" or "a pirate" stands for, and the `rival` is "another player". Both have seats."""

    def __init__(self, umpire: Umpire, asker: str, rival: str) -> None:
        self._table, self._forms = umpire.table, umpire.forms
        self._asker, self._rival = asker, rival
        self._scene = scene_of(umpire.table.game)
        self._words = {kind: frozenset(words.split()) for kind, words in english()["questions"].items()}
        self._conditions, self._read = cache(self._conditions_in), cache(self._matches)

    def move(self, parts: Parts) -> Posed | None:
        before, rest, known = self._named(parts)
        found = []
        if len(before + rest) <= MOST_WORDS and (given := self._conditions(before)):
            for start, (subject, about) in self._subjects(rest):
                for end in (end for end in self._breaks(rest) if end > start):
                    if (move := self._move(subject, rest[start:end])) and (after := self._conditions(rest[end:])):
                        found.append(known + given + about + after + move)
        return min(found, key=lambda each: each.cost, default=None)

    def facts(self, parts: Parts) -> Posed | None:
        before, rest, known = self._named(parts)
        if len(before + rest) > MOST_WORDS or not (given := self._conditions(before)):
            return None
        found = [self._conditions(rest)]
        for start, (subject, about) in self._subjects(rest):
            found += [about + each] if (each := self._conditions((subject, *rest[start:]))) else []
        best = min(filter(None, found), key=lambda each: each.cost, default=None)
        whole = known + given + best if best else None
        return whole if whole and whole.facts and not whole.ignored else None

    def _named(self, parts: Parts) -> tuple[tuple[str, ...], tuple[str, ...], Posed]:
        """The words of each part, and the facts that its set phrases stood for."""
        texts, facts, left = (parts.before, parts.rest), list[str](), []
        for text in texts:
            words = with_names(text, "ASKER", "RIVAL", has_an_i(texts)).split()
            text = " ".join(word for word in words if word not in self._words["asides"])
            for pattern, instead, *meant in lexicon_of(self._table.game).idioms:
                if found := re.search(rf"\b(?:{pattern})(?![\w'])", text):
                    facts += map(found.expand, meant)
                    text = " ".join(f"{text[: found.start()]} {found.expand(instead)} {text[found.end() :]}".split())
            left.append(tuple(map(self._with_names, text.split())))
        return left[0], left[1], Posed(tuple(map(self._with_names, facts)))

    def _with_names(self, text: str) -> str:
        return text.replace("ASKER", self._asker).replace("RIVAL", self._rival)

    def _subjects(self, words: tuple[str, ...]) -> Iterator[tuple[int, tuple[str, Posed]]]:
        """Where the verb may start, who acts, and what the words before it say of them."""
        yield from ((0, (subject, Posed())) for subject in ("", self._asker))
        name = (
            next((str(each) for each in self._table.players if str(each).lower() == words[0].lower()), None)
            if words
            else None
        )
        for start in range(1, min(len(words), _LONGEST_PART)):
            if name and (about := self._conditions(words[1:start])):
                yield start, (name, about)
            elif not name and (about := self._conditions(("as", *words[:start]))):
                yield start, (self._asker, about)

    def _breaks(self, words: Sequence[str]) -> list[int]:
        """Where one part may end and the next begin."""
        starts = self._words["joints"] | self._words["places"] | {"with", "without", "whose"}
        return [at for at, word in enumerate(words) if at and word in starts] + [len(words)]

    def _conditions_in(self, words: tuple[str, ...]) -> Posed | None:
        if not words:
            return Posed()
        ways = ((self._condition(words[:end]), end) for end in self._breaks(words) if end <= _LONGEST_PART)
        found = (first + rest for first, end in ways if first and (rest := self._conditions(words[end:])))
        return min(found, key=lambda each: each.cost, default=None)

    def _condition(self, words: tuple[str, ...]) -> Posed | None:
        bare = tuple(dropwhile(self._words["joints"].__contains__, words))
        if all(word in self._words["anybody"] or word in (self._asker, "is") for word in bare):
            return Posed()
        mere = not self._words["conditions"].isdisjoint(words[: len(words) - len(bare)])
        if (fact := self._fact(bare)) or not mere or not self._words["weighty"].isdisjoint(bare):
            return fact
        return Posed(cost=_IGNORED * len(bare), ignored=(" ".join(words),))

    def _fact(self, words: tuple[str, ...]) -> Posed | None:
        first, text, rest, asker = words[0], " ".join(words), " ".join(words[1:]), self._asker
        if first in ("with", "without"):
            lines = [f"{asker} has {'no ' * (first == 'without')}{rest}", f"{asker} {rest}"][: 1 + (first == "with")]
        elif first in ("whose", "her"):
            lines = [f"{asker}'s {rest}", f"{asker} has {rest}"]
        elif any(word.removesuffix("'s") in (asker, self._rival) for word in words[:1]):
            lines = [text]
        else:
            lines = [f"{asker} is {text}", f"{asker} {text}", f"{asker} has {text}", text]
        found = (match for line in lines for match in self._read(line, _FACTS))
        # A thing left open would be a different one in each fact.
        whole = (each for each in found if all(blank.fills == "nation" for blank in each.missing))
        best = min(whole, key=lambda match: match.cost, default=None)
        posed = self._posed(best) if best else None
        return Posed((*posed.facts, *posed.moves), (), posed.cost) if posed and len(posed.moves) == 1 else None

    def _move(self, subject: str, words: Sequence[str]) -> Posed | None:
        found = self._read(" ".join((subject, *words)).strip(), (Kind.MOVE,)) if len(words) <= _LONGEST_PART else []
        readings = [self._posed(each) for each in found if each.cost < found[0].cost + _AS_LIKELY]
        if not readings or not (best := readings[0]):
            return None
        moves = {str(move): move for each in readings if each for move in each.moves}
        return Posed(best.facts, tuple(moves.values()), best.cost) if len(moves) <= _MOST_READINGS else None

    def _matches(self, text: str, kinds: tuple[Kind, ...]) -> list[Match]:
        line = line_of(text, self._forms, self._table)
        return [
            match
            for match in matches(line, self._forms)
            if match.form.sentence.kind in kinds
            and not (match.doubtful or match.unused or match.form.sentence.outside_proofs)
            and match.cost < _DEAREST
            and self._words["pointed"].isdisjoint(match.spare)
            and not any(blank is match.form.blanks[0] and isinstance(blank, PlayerName) for blank in match.missing)
        ]

    def _posed(self, match: Match) -> Posed | None:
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
            saids.append(Pattern(form, known | open_, _spelt(form, known, open_)) if open_ else Said(form, known))
        facts: list[Said | str] = []
        for first, *others in match.setting:
            if not others and (fact := self._scene.as_a_fact(self._table, saids[0], first)):
                facts.append(fact)
            elif form.sentence.kind in _FACTS or self._scene.lead_in(self._table, saids[0], first) != ():
                return None
        return Posed(tuple(facts), tuple(saids), match.cost + _EACH_PART - _SETTING * len(facts))

    def _kind_of(self, values: Sequence[Any]) -> str:
        """The blank whose choices they are, such as that for any navy."""
        blanks = (each for each in self._table.game.parameters.values() if isinstance(each, OneOf) and values[1:])
        return next((each.name for each in blanks if set(each.values) == set(values)), "")


def _spelt(form: Form, known: Arguments, open_: Mapping[str, Name]) -> str:
    words = form.spell(known)
    for blank in (each for each in form.blanks if each.fills in open_ and open_[each.fills].word != each.name):
        words = words.replace(blank.label, str(open_[blank.fills]), 1)
    return words
