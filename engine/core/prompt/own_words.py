"""Reading a line in a person's own words: "Piet heads for Curacao", "Mike buys grapeshot and hooks", "both shoot"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.core.parameters import Count
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.ranking import Ranker, Spelling, sure
from engine.core.prompt.trials import PLAYS
from engine.core.sentences import Kind, Said
from engine.core.text import fold
from engine.core.wordings.fitting import line_of, matches
from engine.core.wordings.line import ALL, Line
from engine.core.wordings.scene import scene_of
from engine.core.wordings.tokens import english

_JOINT = re.compile(r"(?i)\s*,?\s+(?:and then|and|then|&|plus)\s+|\s*,\s+|(?<=\w{4})\.\s+")
# As in "2 sugar 1 wood".
_NEXT_COUNT = re.compile(r"(?<=\d )(\w+) (?=\d+ [^\W\d])")
_SHARED_ENDING = re.compile(r" (?:from|off|to) .+")
_BOTH = re.compile(
    r"(?i)(?:they(?:'re|'ve)? |we )?(both|everyone|everybody|all)(?: three| four| five| six)?"
    r"(?: of them| ships| players| captains| sides)? (.+)"
)
_EACH = re.compile(r"(?i)(\w+ .+) each")
_MOST_PARTS = 4


class OwnWords:
    """Only sentences of these `kinds` are read."""

    def __init__(self, prompt: Prompt, kinds: Sequence[Kind] = tuple(Kind), ranker: Ranker | None = None) -> None:
        self._table, self._forms = prompt.umpire.table, prompt.umpire.forms
        self._kinds = kinds
        self._ranker = ranker or Ranker(prompt)
        self._lines: dict[str, Line] = {}

    def line(self, text: str) -> Line:
        if text not in self._lines:
            self._lines[text] = line_of(text, self._forms, self._table)
        return self._lines[text]

    def readings(self, text: str) -> list[Spelling]:
        """Likeliest first. `sure` says whether the first may be taken."""
        found = self.one_sentence(text)
        if not sure(found) and (several := self._for_each(text) or self._in_parts(text)):
            lines = tuple(line for each in several for line in each.lines)
            return [replace(several[-1], lines=lines, refused=several[0].refused)]
        return found

    def one_sentence(self, text: str, *, partial: bool = False) -> list[Spelling]:
        """A `partial` reading may leave over any word but a "not", and lists those in `unused`."""
        found = matches(self.line(text), self._forms, partial=partial)
        return self._ranker.rank([match for match in found if match.form.sentence.kind in self._kinds])

    def _for_each(self, text: str) -> list[Spelling]:
        """As in "both shoot" and "Anne and Piet flee"."""
        players = {fold(player.name): player.name for player in self._table.players}
        if found := _BOTH.fullmatch(text):
            those = scene_of(self._table.game).both(self._table) if fold(found[1]) == "both" else self._table.players
            names, rest = [str(each) for each in those], found[2]
        elif (found := _EACH.fullmatch(text)) and not self.line(text).agents and self.line(text).lexicon.stories:
            names, rest = list(players.values()), found[1]
        else:
            *names, last = _JOINT.split(text)
            name = next((name for name in players if fold(last).startswith(f"{name} ")), None)
            if not name or not names or any(fold(each) not in players for each in names):
                return []
            names, rest = [*names, players[name]], " ".join(last.split()[len(name.split()) :])
        rest = re.sub(r"(?i)\b(both|each)\b(?! other)", "", rest)
        taken = []
        for name in names:
            if not (each := sure(self.one_sentence(f"{name} {rest}"))):
                return []
            taken.append(each)
        return taken

    def _in_parts(self, text: str) -> list[Spelling]:
        first, *others = _JOINT.split(_NEXT_COUNT.sub(r"\1, ", text))
        if not 0 < len(others) < _MOST_PARTS:
            return []
        # In "takes 9 gold and 2 rum from Marie", both come from Marie.
        shared = _SHARED_ENDING.search(others[-1])
        firsts = [first + shared[0], first] if shared and self.line(shared[0]).agents else [first]
        # And in "has 1 Dutch and 2 French bounties", both are bounties.
        firsts += [f"{first} {others[-1].split()[-1]}"] * (others[-1].count(" ") == 2 and others[-1][0].isdigit())
        if not (taken := next(filter(None, (sure(self.one_sentence(each)) for each in firsts)), None)):
            return []
        found = [taken]
        for part in others:
            if not (taken := self._next_part(part, first, found[-1])):
                return []
            if _may_restate(taken, found[0]):
                return []
            found += [taken] * (not found[-1].sentences.startswith(taken.sentences))
        return found

    def _next_part(self, part: str, first: str, before: Spelling) -> Spelling | None:
        """In "anchored in the bay and lowered a boat", the later part must not pass for an aside of the first."""
        passed_over = None
        for taken in filter(None, (sure(self.one_sentence(each)) for each in self.completed(part, first, before))):
            if not (taken.unused and before.sentences.startswith(taken.sentences)):
                return taken
            passed_over = passed_over or taken
        return passed_over

    def completed(self, part: str, first: str, before: Spelling) -> Iterator[str]:
        """A later part as it stands, or with the first one's opening words, or with its subject alone."""
        line, words, said = self.line(part), first.split(), before.said
        if not line.tokens or not said:
            return
        opening = line.tokens[0]
        subject = str(said.arguments.get(getattr(said.form.tokens[0], "fills", ""), ""))
        # "Not really" takes the first part back, and is no count of 0.
        denies = all(each.text in line.lexicon.negatives | line.lexicon.filler for each in line.tokens)
        if denies or opening.text in ("it", "that", "which"):
            return
        if subject and opening.text in line.lexicon.pronouns:
            yield f"{subject} {part.partition(' ')[2]}"
            return
        if varied := _varied(said, line):
            yield varied
            return
        if not subject or line.agents & (3 if opening.text == "the" else 1):
            yield part
        for length in range(len(words) - 1, 1, -1):
            if all(token.number is None for token in self.line(" ".join(words[:length])).tokens):
                yield " ".join((*words[:length], part))
        counted = opening.number is not None or opening.text in english()["numbers"]
        negated = any(token.text in line.lexicon.negatives for token in self.line(first).tokens)
        if subject and not negated and not (counted and said.sentence.kind in PLAYS):
            yield f"{subject} {part}"
        if opening.text == "the":
            yield part


def _varied(said: Said, line: Line) -> str:
    """The same sentence again, if the line holds only other values for it, as in "... and one to crew"."""
    values, used = {}, 0
    for blank in said.form.blanks:
        spans = (span for span in line.fillings(blank) if not span.mask & used and not span.slipped)
        spans = (each for each in spans if isinstance(blank, Count) or line.tokens[each.start].text != "a")
        if (span := next(spans, None)) and len(span.values) == 1 and span.values[0] != ALL:
            values[blank.fills], used = span.values[0], used | span.mask
        elif isinstance(blank, Count):
            return ""
    rest = (token for at, token in enumerate(line.tokens) if not used >> at & 1)
    idle = all(token.stem in line.lexicon.small or token.text in line.lexicon.articles for token in rest)
    return str(Said(said.form, {**said.arguments, **values})) if idle and len(values) > 1 else ""


def _may_restate(later: Spelling, first: Spelling) -> bool:
    """In "delivered it and got 10 gold", the gold is what the move itself gives. It must not be given twice."""
    kinds = tuple(each.said.sentence.kind for each in (first, later) if each.said)
    return kinds == (Kind.MOVE, Kind.EFFECT)
