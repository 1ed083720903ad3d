"""Putting a typed line into plainer words: names, turns of phrase and fragments, in that order."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from engine.core.cells import Unsettled
from engine.core.errors import InputError
from engine.core.parameters import Newcomer
from engine.core.reading.reader import try_reading
from engine.core.sentences import Form, Said
from engine.core.text import fold
from engine.core.wordings.fitting import line_of, matches
from engine.core.wordings.lessons import as_taught
from engine.core.wordings.lexicon import data_of
from engine.core.wordings.tokens import tokens_of
from engine.reckoning.following.fragments import completed
from engine.reckoning.following.new_names import Christening
from engine.reckoning.following.roll_calls import first_player, is_setting_up, outfits, scores
from engine.reckoning.following.telling import Telling
from engine.reckoning.following.tracks import leader_on
from engine.reckoning.game import GAME
from engine.reckoning.pieces import Ocean

_REMARK = " # "
NO_NAMES = data_of(GAME, "phrases.toml")["no_names"].split()


@lru_cache(maxsize=4)
def _phrases(names: tuple[str, ...]) -> list[tuple[re.Pattern[str], str]]:
    data = data_of(GAME, "phrases.toml")
    parts = {**data["parts"], "PLAYER": "|".join(map(re.escape, names)) or "(?!)"}

    def spelt_out(pattern: str) -> str:
        return re.sub(r"%([A-Z]+)", lambda name: f"(?:{spelt_out_part(name[1])})", pattern)

    def spelt_out_part(name: str) -> str:
        return str(parts[name]) if name == "PLAYER" else spelt_out(parts[name])

    return [(re.compile(spelt_out(pattern), re.IGNORECASE), instead) for pattern, instead in data["phrases"]]


def _in_digits(found: re.Match[str]) -> str:
    (token, *more) = tokens_of(found[0])
    return found[0] if more or token.number is None else str(token.number)


def strictly(t: Ocean, text: str, forms: Sequence[Form]) -> Said | None:
    try:
        said = try_reading(text, list(forms), t)
    except InputError:
        return None
    return said if said and (said.sentence.introduces or Newcomer not in map(type, said.arguments.values())) else None


class Rewording:
    """One line, put into plainer words."""

    def __init__(self, t: Ocean, text: str, forms: Sequence[Form]) -> None:
        self._t, self._text, self._forms = t, text, forms
        self.names = Christening(t, text, self._knows)
        self.remarks: list[str] = []
        self._players = tuple(player.name for player in t.players)

    def reworded(self, asked: bool) -> str:
        if not asked and (first_turn := first_player(self._t, self._text)):
            return first_turn
        # The prompt seats a player whose name opens a line in set-up.
        first = re.match(r"([^\W\d_]+)(?:'s)? ", self._text)
        if first and is_setting_up(self._t) and self._may_be_a_name(first[1]) and not self.names.opens_the_line():
            self._players += (first[1][0].upper() + first[1][1:],)
        telling = Telling(self._t, self._players, self._fits)
        parts = []
        for part in map(str.strip, self._text.split(";")):
            if strictly(self._t, part, self._forms):
                parts.append(part)
                continue
            part = self.names.numbered(as_taught(part, self._t))
            part = re.sub(r"(?i)(?<!that )(?<!no )(?<!this )\b[a-z]+(?:-[a-z]+)?\b", _in_digits, part)
            if not asked and (shared := scores(self._t, part, self._players) or outfits(self._t, part, self._players)):
                parts += shared
                continue
            for each in map(str.strip, self._without_idioms(part).split(";")):
                parts.append(each if asked or strictly(self._t, each, self._forms) else completed(telling, each))
        self.remarks += telling.remarks
        return "; ".join(parts)

    def _without_idioms(self, text: str) -> str:
        for pattern, instead in _phrases(self._players):
            text, mark, remark = pattern.sub(instead, text).partition(_REMARK)
            text = " ".join(text.split()).strip(" ,.")
            self.remarks += [remark.strip(" ,.")] * bool(mark)
        return re.sub(
            r"(?i)\b(?:her|his) own port\b|(?<=at |on )(?:her|his) port\b|(?<=from )(?:her|his) port\b",
            self._own_island,
            text,
        )

    def _own_island(self, found: re.Match[str]) -> str:
        t = self._t
        owner = next((each for each in t.players if fold(found.string).startswith(fold(each.name))), t.turn.player)
        with suppress(Unsettled):
            hers = [place for place, island in t.islands.items() if owner and leader_on(t, island) is owner]
            if len(hers) == 1:
                return str(hers[0])
        return found[0]

    def _knows(self, word: str) -> bool:
        line = line_of(word, self._forms, self._t)
        return all(map(line.knows, line.tokens))

    def _may_be_a_name(self, word: str) -> bool:
        line = line_of(word, self._forms, self._t)
        return len(word) > 2 and fold(word) not in NO_NAMES and not line.agents and not self._knows(word)

    def _fits(self, text: str) -> bool:
        found = matches(line_of(text, self._forms, self._t, strangers=True), self._forms)
        return any(not (each.doubtful or each.unused or each.missing[1:]) for each in found)
