"""A house's counters, markers and cards, and the sentences that tell of them and change them."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.core.clauses import Clause
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.hooks import Hook
from engine.core.house.conditions import Fixed, Held, Role
from engine.core.house.declaring import require_plain_words
from engine.core.house.rules import OwnSentence
from engine.core.house.sections import Section
from engine.core.house.watchers import Lapse
from engine.core.house_rules import CARD, PLAYER, TABLE, Counter
from engine.core.parameters import LARGEST_COUNT, Count, OneOf, Parameter, PlayerName
from engine.core.pieces import Player, Row
from engine.core.sentences import CellSetter, Kind, Phrasing, form
from engine.core.table import Setup, Table

CAPTAIN, FOR_A_CAPTAIN, FOR_A_GAME = "captain", "a captain", "a game"
_COUNTS = {"count": Count("count", least=1), "amount": Count("amount", least=0, fills="count")}


class CounterFact(OwnSentence):
    """Its arguments are the holder, unless that is the table, and then the counter and its number."""


class _Setter(CellSetter):
    def __call__(self, table: Table[Any], **arguments: Any) -> None:
        counter = arguments["counter"]
        if arguments["count"] > counter.most:
            raise InputError(f"There can be at most {counter.most} {counter}.", f"See {counter.clause.id}.")
        super().__call__(table, **arguments)


class CounterEffect(OwnSentence):
    """This is rule code: the prover reads it."""

    held: Held
    sign: int

    def perform(self, t: Table[Any], holder: Any, counter: Counter, count: int) -> None:
        alive, held = t.game.house_kit.alive, self.held.value(t, (holder, counter))
        gone = alive is not None and counter.mortal and not alive(t, holder)
        new = 0 if gone else max(0, min(counter.most, held + self.sign * count))
        self.held.put(t, (holder, counter), new)
        t.cite(counter.clause)
        if new != held + self.sign * count:
            _tell_the_limit(t, counter, self.sign, gone)


def _tell_the_limit(t: Table[Any], counter: Counter, sign: int, gone: bool) -> None:
    if gone:
        t.remind(f"A dead captain can have no {counter}.")
    elif sign > 0:
        t.remind(f"There can be at most {counter.most} {counter}, so any more comes to nothing.")
    else:
        t.remind(f"There is not that much {counter} to lose, so the rest comes to nothing.")


class Counters:
    """Those of one game, as they are declared."""

    def __init__(self, game: Game) -> None:
        self._game = game
        player = next(blank for blank in game.parameters.values() if isinstance(blank, PlayerName)).name
        self._holders: dict[str, tuple[str, Row[Counter, int]]] = {
            PLAYER: (player, Player.house_counters),
            TABLE: ("", Setup.house_counters),
            **game.house_kit.holders,
        }
        self._rows = {**self._holders, CARD: (player, Player.house_cards)}
        self._nouns: dict[Counter, str] = {}
        self.words: dict[Counter, str] = {}
        self.lapses: list[tuple[Hook[..., None], Lapse]] = []

    def add(self, section: Section, clause: Clause) -> Counter:
        """A [[counter]], a [[marker]], which is one that stops at 1, or a [[card]]."""
        kind, lifetimes = section.kind, self._game.house_kit.lifetimes
        require_plain_words(section, section.need("name", '"notoriety"'), longest=5)
        if kind != CARD:
            section.allow(("of", "lasts", *(("most", "plural") if kind == "counter" else ())))
        of = section.choice("of", "holder", (CAPTAIN, *self._holders)) or CAPTAIN
        usual = FOR_A_CAPTAIN if of == CAPTAIN and FOR_A_CAPTAIN in lifetimes else FOR_A_GAME
        lasts = section.choice("lasts", "lifetime", (*lifetimes, FOR_A_GAME)) or usual
        on = CARD if kind == CARD else PLAYER if of == CAPTAIN else of
        if lasts == FOR_A_CAPTAIN and on not in (PLAYER, CARD):
            raise section.keys["lasts"].error(f"A {kind} on a {of} has no captain.", "Give it another lifetime.")
        most = LARGEST_COUNT if kind == "counter" else 1
        most = section.keys["most"].number("most", range(1, LARGEST_COUNT + 1)) if "most" in section.keys else most
        counter = Counter(section.name, section.slug, clause, self._game, on, most, lasts == FOR_A_CAPTAIN)

        self._nouns[counter] = _noun(section)
        where = "the table" if on == TABLE else f"each {of}"
        limit = f", up to {most}" * (1 < most < LARGEST_COUNT)
        what = "is a card" if kind == CARD else f"is a {kind} on {where}{limit}"
        self.words[counter] = f"{section.name[0].upper()}{section.name[1:]} {what}. It lasts for {lasts}."
        blank, row = self._rows[on]
        cell, holders = Held(row, Role(0) if blank else None, Fixed(counter)), self._game.parameters.get(blank)
        for event in lifetimes.get(lasts, ()):
            self.lapses.append((event, Lapse(cell, holders, on in (PLAYER, CARD) and blank in list(event.roles)[:1])))
        return counter

    def sentences(self) -> Iterator[OwnSentence]:
        for on, (blank, _) in self._rows.items():
            if counters := [each for each in self._nouns if each.on == on]:
                holder = f"{{{blank}}}" if blank else "the table"
                yield from self._of_cards(holder, counters) if on == CARD else self._of_counters(holder, counters)

    def _of_counters(self, holder: str, counters: Sequence[Counter]) -> Iterator[OwnSentence]:
        facts = (form(f"{holder} has {{amount}} {self._nouns[each]}", counter=each) for each in counters)
        yield self._fact(counters, {}, " ".join(map(self.words.__getitem__, counters)), *facts)
        for each in counters:
            for verb, sign in (("gains", 1), ("loses", -1)):
                phrasing = form(f"{holder} {verb} {{count}} {self._nouns[each]}", counter=each)
                yield self._effect([each], {}, self.words[each], sign, phrasing)

    def _of_cards(self, holder: str, cards: Sequence[Counter]) -> Iterator[OwnSentence]:
        names = {each: (each.name, f"the {each} card", f"the card {each}") for each in cards}
        blank = {"house_card": OneOf("house_card", names, fills="counter", label="house card")}
        held = {"holds": 1, "has": 1, "does not hold": 0, "does not have": 0}
        facts = (form(f"{holder} {verb} {{house_card}}", count=count) for verb, count in held.items())
        yield self._fact(cards, blank, "Whether a player has one of the house's cards.", *facts)
        for verb, sign, help in (("gets/gains/draws", 1, "Gives"), ("discards/loses/returns", -1, "Takes back")):
            phrasing = form(f"{holder} {verb} {{house_card}}", count=1)
            yield self._effect(cards, blank, f"{help} one of the house's cards.", sign, phrasing)

    def _fact(self, counters: Sequence[Counter], blanks: dict[str, OneOf], help: str, *forms: Phrasing) -> OwnSentence:
        blank, row = self._rows[counters[0].on]
        setter = _Setter(row.name, help)
        setter.fact = fact = CounterFact(Kind.FACT, setter, self._blanks(blanks), counters[0].clause, about=(row,))
        holder = [self._game.parameters[blank].fills] if blank else []
        fact.game, fact.words, fact.names = self._game, help, (*holder, "counter", "count")
        fact.phrase(*forms)
        return fact

    def _effect(
        self, counters: Sequence[Counter], blanks: dict[str, OneOf], help: str, sign: int, phrasing: Phrasing
    ) -> OwnSentence:
        blank, row = self._rows[counters[0].on]
        effect = CounterEffect(Kind.EFFECT, CounterEffect.perform, self._blanks(blanks), counters[0].clause)
        effect.function, effect.game, effect.words, effect.sign = effect.perform, self._game, help, sign
        effect.names = (self._game.parameters[blank].fills if blank else "holder", "counter", "count")
        effect.held = Held(row, Role(0) if blank else None, Role(1))
        effect.phrase(phrasing)
        return effect

    def _blanks(self, own: dict[str, OneOf]) -> dict[str, Parameter]:
        return {**self._game.parameters, **_COUNTS, **own}


def _noun(section: Section) -> str:
    """Its last word may be singular or plural. Unless the plural is given, it is always shown as it was written."""
    *first, last = section.name.split()
    if "plural" not in section.keys:
        return " ".join(
            (*first, "/".join(dict.fromkeys((last, f"{last}s", f"{last}es", last.removesuffix("s") or last))))
        )
    require_plain_words(section, section.keys["plural"], longest=5)
    *start, plural = section.keys["plural"].text().split()
    if start != first:
        raise section.keys["plural"].error("Only the last word can differ in the plural.", "Shorten the name.")
    return " ".join((*first, f"{last}/{plural}"))
