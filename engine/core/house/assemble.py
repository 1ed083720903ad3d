"""The sections of all the files, made into the house's own clauses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.core.clauses import Clause, Variant
from engine.core.game import Game
from engine.core.hooks import Hook
from engine.core.house.builder import DEEDS, EXCEPTIONS, MOVE_KEYS, RULE_KEYS, build_law, build_rule, script_move
from engine.core.house.chains import Link, require_an_end
from engine.core.house.counters import Counters
from engine.core.house.declaring import declare_move, declare_piece, declare_scenario, piece_words
from engine.core.house.notes import always_forbidden, overlaps, reach_of
from engine.core.house.patterns import PatternReader
from engine.core.house.rules import After, During, Forbid, HouseMove, HouseRule
from engine.core.house.sections import Section
from engine.core.house.settings import Settings
from engine.core.house.triggers import trigger_of
from engine.core.house.watchers import Lapse, When
from engine.core.house_rules import CARD, HOUSE, Counter, House, Proviso
from engine.core.sentences import Kind
from engine.core.text import listed

COUNTERS = ("counter", "marker", CARD)


class OwnClauses:
    """Pieces and counters come first and moves next, so that any sentence can name them."""

    def __init__(self, house: House, sections: Sequence[Section], usual: Game) -> None:
        """`usual` is the game of a scenario that names none, outside any file."""
        self._house = house
        self._sections = sections
        self._usual = usual
        self._variant = Variant(HOUSE, "the house rules", base=True)
        self._readers: dict[Game, PatternReader] = {}
        self._places: dict[str, str] = {}
        self._words: dict[str, str] = {}
        self._notes = list(house.notes)
        self._exceptions: list[Proviso] = []

    def build(self) -> House:
        self._require_distinct_names()
        for section in self._sections:
            if form := section.game.house_kit.pieces.get(section.kind):
                piece = declare_piece(section, form, self._variant, section.game.new_table((), self._house))
                self._house = replace(self._house, pieces=(*self._house.pieces, piece))
                self._words[piece.clause.id] = piece_words(piece, form)
        lapses = self._add_counters()
        declared = [(section, self._declare(section)) for section in self._of("move")]
        moves = tuple(self._script(section, move) for section, move in declared)
        every = [rule for section in self._of("rule") for rule in self._rules(section)]
        rules, whens = [r for r in every if isinstance(r, HouseRule)], [r for r in every if isinstance(r, When)]
        require_an_end(rules, whens, moves, self._places)
        self._notes += [*overlaps(rules, self._exceptions, self._places), *always_forbidden(rules, self._places)]
        clauses = {clause.id: clause for clause in self._variant.clauses}
        watchers: dict[Hook[..., None], tuple[When | Lapse, ...]] = {}
        # A rule on a death can still read the captain's counters.
        ordered: list[tuple[Hook[..., None], When | Lapse]] = [*((r.move.event.hook, r) for r in whens), *lapses]
        for hook, watcher in ordered:
            watchers[hook] = (*watchers.get(hook, ()), watcher)
        acting: list[Link] = [*moves, *whens, *(rule for rule in rules if isinstance(rule, After))]
        return replace(
            self._house,
            clauses=clauses,
            # Refusals come first. Exceptions come last, so that all conditions are read under the usual rules.
            rules=tuple(sorted(rules, key=lambda rule: isinstance(rule, During) - isinstance(rule, Forbid))),
            moves=(*moves, *self._house.moves),
            watchers=watchers,
            watching=tuple(dict.fromkeys(rule.clause for rule in whens)),
            effects=frozenset(effect.sentence.function for each in acting for effect in each.outcome.effects),
            laws=tuple(build_law(section, self._reader(section.game)) for section in self._of("law")),
            scenarios=tuple(declare_scenario(section, self._usual) for section in self._of("scenario")),
            notes=tuple(dict.fromkeys(self._notes)),
            words=self._words,
            games=tuple(dict.fromkeys(section.game for section in self._sections)),
            exceptions=tuple(self._exceptions),
            limited=tuple(clauses[f"{HOUSE}.{s.slug}"] for s in self._sections if "once" in s.keys),
        )

    def _add_counters(self) -> list[tuple[Hook[..., None], Lapse]]:
        """Gives what clears them."""
        sections = [section for section in self._sections if section.kind in COUNTERS]
        by_game = {section.game: Counters(section.game) for section in sections}
        counters: dict[str, tuple[Counter, ...]] = {}
        for section in sections:
            counter = by_game[section.game].add(section, self._clause(section))
            counters[counter.on] = (*counters.get(counter.on, ()), counter)
            self._words[counter.clause.id] = by_game[section.game].words[counter]
            self._require_new_words(section, counter)
            if section.kind == CARD:
                self._add_card(section, counter)
        own = [sentence for each in by_game.values() for sentence in each.sentences()]
        facts, effects = (tuple(each for each in own if each.kind is kind) for kind in (Kind.FACT, Kind.EFFECT))
        self._house = replace(self._house, counters=counters, facts=facts, moves=effects)
        self._readers.clear()
        return [lapse for each in by_game.values() for lapse in each.lapses]

    def _require_new_words(self, section: Section, counter: Counter) -> None:
        verbs = ("holds", "has", "gains", "loses") if section.kind == CARD else ("has 2", "gains 2", "loses 2")
        for text in (f"<anyone> {verb} {counter}" for verb in verbs):
            if self._reader(section.game).knows(text):
                raise section.keys["name"].error(f'The game already has "{counter}".', "Pick another name.")

    def _add_card(self, section: Section, card: Counter) -> None:
        section.allow(("lasts", *EXCEPTIONS, "dice", "rule", "move"))
        dice = section.keys["dice"].by_id("dice.Seamanship = 1") if "dice" in section.keys else ()
        rolls = section.game.house_kit.rolls
        extra = {v.saying(name).one_of("roll", rolls): v.number(name, range(-10, 11)) for name, v in dice}
        card.dice.update({rolls[name][1]: number for name, number in extra.items()})
        proviso, told = self._proviso(section, card.clause, card)
        changes = [*told, *(f"{name} has {number:+} dice" for name, number in extra.items())]
        self._exceptions += [proviso] * bool(told)
        self._words[card.clause.id] += f" For its holder, {listed(changes)}." * bool(changes)

    def _of(self, kind: str) -> list[Section]:
        return [section for section in self._sections if section.kind == kind]

    def _require_distinct_names(self) -> None:
        first: dict[tuple[str, str], Section] = {}
        for section in self._sections:
            group = (
                section.kind
                if section.kind in ("law", "scenario")
                else "counter"
                if section.kind in COUNTERS
                else HOUSE
            )
            if (other := first.setdefault((group, section.slug), section)) is not section:
                message = f'The {other.kind} at {other.value.place} is called "{other.name}" too.'
                raise section.keys.get("name", section.value).error(message, "Rename one of the two.")

    def _reader(self, game: Game) -> PatternReader:
        if game not in self._readers:
            table = game.new_table((), self._house)
            for n in range(min(4, table.seat_count)):
                # No sentence can spell this, so a file cannot name these seats.
                table.seat(f"<{n}>")
            self._readers[game] = PatternReader(table, (*table.sentences, *game.house_kit.effects))
        return self._readers[game]

    def _clause(self, section: Section) -> Clause:
        # A rule is likely to be called after the counter or the card that it is about.
        slug = f"{section.kind}-{section.slug}" if section.kind in COUNTERS else section.slug
        if place := self._places.get(f"{HOUSE}.{slug}"):
            raise section.value.error(
                f"The section at {place} is cited as {HOUSE}.{slug} too.", "Rename one of the two."
            )
        clause = self._variant.clause(slug, firm=section.kind in COUNTERS)
        self._places[clause.id] = section.value.place
        return clause

    def _declare(self, section: Section) -> HouseMove:
        section.allow(MOVE_KEYS)
        move = declare_move(section, self._clause(section), self._reader(section.game))
        self._reader(section.game).learn([move])
        return move

    def _script(self, section: Section, move: HouseMove) -> HouseMove:
        if not any(map(section.sentences, DEEDS)):
            section.need("then", '["<captain> gains 1 glory"]')
        built = script_move(section, move, self._reader(section.game))
        takes = next((f", taking {words}" for words, f in section.game.house_kit.takes.items() if f is move.takes), "")
        comma = "," * built.words.startswith(" ")
        move.words = f'{section.name.rstrip(".")}. "{built.said}" is a move{takes}{comma}{built.words}.'
        self._words[move.under.id] = move.words
        self._notes += built.notes
        return move

    def _rules(self, section: Section) -> Iterator[HouseRule | When]:
        verb, clause, reader = _verb_of(section), self._clause(section), self._reader(section.game)
        section.need(verb, '"<captain> invests"')
        proviso, changes = self._proviso(section, clause) if verb == "during" else (None, [])
        if proviso and not changes:
            hint = 'Add a line like off = ["<clause>"], or like numbers."<clause>" = 3.'
            raise section.value.error("This rule changes nothing during the move.", hint)
        self._exceptions += [proviso] if proviso else []
        if verb in ("after", "when") and "instead" not in section.keys and not any(map(section.sentences, DEEDS)):
            section.need("then", '["<captain> gains 1 gold"]')
        told = []
        for value in section.sentences(verb):
            said = trigger_of(section, verb, value, reader)
            rule, built = build_rule(section, said, value, clause, reader, proviso)
            told.append(f'"{said}"')
            self._notes += built.notes
            if isinstance(rule, HouseRule):
                self._notes += reach_of(rule, said.form, value.place, "exactly" in section.keys)
            yield rule
        moves, comma = listed(told, "or"), "," * built.words.startswith(" ")
        start = f"{moves} is forbidden" if verb == "forbid" else f"{verb.capitalize()} {moves}{comma}"
        self._words[clause.id] = (
            f"{section.name.rstrip('.')}. {start}{built.words}{': ' * bool(changes)}{listed(changes)}."
        )

    def _proviso(self, section: Section, clause: Clause, card: Counter | None = None) -> tuple[Proviso, list[str]]:
        """With each change in words. To a card, a clause that is off is one that its holder is exempt from."""
        settings, exemptions = Settings([section.game]), Settings([section.game])
        if "off" in section.keys:
            (exemptions.add_exempt if card else settings.add_off)(section.keys["off"])
        if "exempt" in section.keys:
            exemptions.add_exempt(section.keys["exempt"])
        if "numbers" in section.keys:
            settings.add_numbers(section.keys["numbers"])
        changes = [
            *(f"{id} is off" for id in sorted(settings.off)),
            *(f"{id} does not apply" for id in sorted(exemptions.off)),
            *(f"{id} is {n}" for id, n in settings.numbers.items()),
        ]
        exempt = frozenset(exemptions.off)
        return Proviso(clause, exempt | settings.off, settings.numbers, exempt, card), changes


def _verb_of(section: Section) -> str:
    verbs = [verb for verb in RULE_KEYS if verb in section.keys]
    if not verbs:
        section.allow(dict.fromkeys(key for keys in RULE_KEYS.values() for key in keys))
        raise section.value.error(
            "This rule names no move.", 'Add forbid, after, when or during = "<captain> invests".'
        )
    if len(verbs) > 1:
        raise section.keys[verbs[1]].error(f"A rule cannot have {listed(verbs)}.", "Give each its own [[rule]].")
    section.allow(RULE_KEYS[verbs[0]], f'A rule with "{verbs[0]}"')
    return verbs[0]
