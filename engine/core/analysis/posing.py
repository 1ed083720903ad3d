"""A question in a person's own words, posed as facts and one move. It is posed only if no word that matters is left."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import dropwhile, product
from typing import Any

from engine.core.house.patterns import NAME, Name, Pattern, PatternReader
from engine.core.parameters import Count, OneOf, PlayerName
from engine.core.reading.comparisons import split_comparison
from engine.core.reading.reader import try_reading
from engine.core.sentences import Arguments, Form, Kind, Said
from engine.core.umpire import Umpire
from engine.core.wordings.fitting import Match, line_of, matches
from engine.core.wordings.idioms import with_referents, without_idioms
from engine.core.wordings.line import ALL
from engine.core.wordings.question_parts import Parts, as_conditions, has_an_i, with_names
from engine.core.wordings.scene import scene_of
from engine.core.wordings.tokens import english

MOST_WORDS = 50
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
        found = [each for text in self._texts(parts) for each in self._moves_in(*self._named(text))]
        best = min(found, key=lambda each: each.cost, default=None)
        return self._in_full(best) if best else None

    def _moves_in(self, words: tuple[str, ...], known: Posed) -> Iterator[Posed]:
        for start, (subject, about) in self._subjects(words) if len(words) <= MOST_WORDS else ():
            if not known.moves:
                for end in (end for end in self._breaks(words) if end > start):
                    if (move := self._move(subject, words[start:end])) and (after := self._conditions(words[end:])):
                        yield known + about + after + move
            # A set phrase has given the move, and left a comma in its place.
            elif subject and len(known.moves) == 1 and words[start : start + 1] == (",",):
                yield from [known + about + after] if (after := self._conditions(words[start:])) else []

    def _texts(self, parts: Parts) -> list[str]:
        """The question with its conditions last, and with names. "It" stands for each thing that was mentioned."""
        is_i = has_an_i((parts.before, parts.rest))
        before, rest = (
            " ".join(
                each for each in with_names(text, "ASKER", "RIVAL", is_i).split() if each not in self._words["asides"]
            )
            for text in (parts.before, parts.rest)
        )
        conditions = "".join(f" , {each}" for each in as_conditions(before))
        return [each + conditions for each in with_referents(rest, before, self._table.game)]

    def _in_full(self, posed: Posed) -> Posed | None:
        """None if it says a thing and its opposite, since then what was said of one person has been put to another."""
        facts = {str(said): said for said in (self._strict(each) for each in posed.facts)}
        stated: dict[object, Arguments] = {}
        for said in facts.values():
            blanks = (blank for blank in said.form.blanks if not isinstance(blank, Count))
            key = (said.sentence, *(str(said.arguments[blank.fills]) for blank in blanks))
            if stated.setdefault(key, said.form.implied) != said.form.implied:
                return None
        return replace(posed, facts=tuple(facts.values()))

    def _strict(self, text: Said | str) -> Said:
        if isinstance(text, Said):
            return text
        said = None if NAME.search(text) or split_comparison(text)[1] else try_reading(text, self._forms, self._table)
        return said or self._open.read(text)

    @cached_property
    def _open(self) -> PatternReader:
        return PatternReader(self._table, self._table.game.sentences)

    def facts(self, parts: Parts) -> Posed | None:
        words, known = self._named(self._texts(parts)[0])
        if len(words) > MOST_WORDS:
            return None
        found = [self._conditions(words)]
        for start, (subject, about) in self._subjects(words):
            found += [about + each] if (each := self._conditions((subject, *words[start:]))) else []
        best = min(filter(None, found), key=lambda each: each.cost, default=None)
        whole = known + best if best else None
        return self._in_full(whole) if whole and whole.facts and not (whole.ignored or whole.moves) else None

    def _named(self, text: str) -> tuple[tuple[str, ...], Posed]:
        """The words that are left, and what the set phrases stood for."""
        plain = without_idioms(text, self._table.game)
        if not self._rival and any("RIVAL" in each for each in (plain.text, *plain.facts, *plain.moves)):
            return (), Posed(ignored=(text,))
        moves = tuple(self._strict(self._with_names(move)) for move in plain.moves)
        return tuple(map(self._with_names, plain.text.split())), Posed(tuple(map(self._with_names, plain.facts)), moves)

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
            if name:
                # In "I fire my guns in a raid", "fire my guns" says nothing of the one who acts.
                if (start == 1 or 1 in self._breaks(words)) and (about := self._conditions(words[1:start])):
                    yield start, (name, about)
            elif about := self._conditions(("as", *words[:start])):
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
        if all(word in self._words["anybody"] or word in (self._asker, self._rival, "is", "and") for word in bare):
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
            and not (match.remark or match.price)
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
