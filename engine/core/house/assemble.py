"""The sections of all the files, made into the house's own clauses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.core.clauses import Clause, Variant
from engine.core.game import Game
from engine.core.house.builder import MOVE_KEYS, RULE_KEYS, build_law, build_rule, script_move
from engine.core.house.chains import require_an_end
from engine.core.house.declaring import declare_move, declare_piece, declare_scenario, piece_words
from engine.core.house.notes import always_forbidden, overlaps, reach_of
from engine.core.house.patterns import PatternReader
from engine.core.house.rules import During, Forbid, HouseMove, HouseRule
from engine.core.house.sections import Section
from engine.core.house.settings import Settings
from engine.core.house_rules import HOUSE, House, Proviso
from engine.core.text import listed


class OwnClauses:
    """Pieces come first and moves next, so that any sentence can name them."""

    def __init__(self, house: House, sections: Sequence[Section]) -> None:
        self._house = house
        self._sections = sections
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
        declared = [(section, self._declare(section)) for section in self._of("move")]
        moves = tuple(self._script(section, move) for section, move in declared)
        rules = [rule for section in self._of("rule") for rule in self._rules(section)]
        require_an_end(rules, moves, self._places)
        self._notes += [*overlaps(rules, self._exceptions, self._places), *always_forbidden(rules, self._places)]
        clauses = {clause.id: clause for clause in self._variant.clauses}
        return replace(
            self._house,
            clauses=clauses,
            # Refusals come first. Exceptions come last, so that all conditions are read under the usual rules.
            rules=tuple(sorted(rules, key=lambda rule: isinstance(rule, During) - isinstance(rule, Forbid))),
            moves=moves,
            laws=tuple(build_law(section, self._reader(section.game)) for section in self._of("law")),
            scenarios=tuple(map(declare_scenario, self._of("scenario"))),
            notes=tuple(dict.fromkeys(self._notes)),
            words=self._words,
            games=tuple(dict.fromkeys(section.game for section in self._sections)),
            exceptions=tuple(self._exceptions),
            limited=tuple(clauses[f"{HOUSE}.{s.slug}"] for s in self._sections if "once" in s.keys),
        )

    def _of(self, kind: str) -> list[Section]:
        return [section for section in self._sections if section.kind == kind]

    def _require_distinct_names(self) -> None:
        first: dict[tuple[str, str], Section] = {}
        for section in self._sections:
            group = section.kind if section.kind in ("law", "scenario") else HOUSE
            if (other := first.setdefault((group, section.slug), section)) is not section:
                message = f'The {other.kind} at {other.value.place} is called "{other.name}" too.'
                raise section.keys.get("name", section.value).error(message, "Rename one of the two.")

    def _reader(self, game: Game) -> PatternReader:
        if game not in self._readers:
            table = game.new_table((), self._house)
            for n in range(min(4, table.seat_count)):
                # No sentence can spell this, so a file cannot name these seats.
                table.seat(f"<{n}>")
            self._readers[game] = PatternReader(table, (*game.sentences, *game.house_kit.effects))
        return self._readers[game]

    def _clause(self, section: Section) -> Clause:
        clause = self._variant.clause(section.slug)
        self._places[clause.id] = section.value.place
        return clause

    def _declare(self, section: Section) -> HouseMove:
        section.allow(MOVE_KEYS)
        move = declare_move(section, self._clause(section), self._reader(section.game))
        self._reader(section.game).learn([move])
        return move

    def _script(self, section: Section, move: HouseMove) -> HouseMove:
        if not section.sentences("else"):
            section.need("then", '["<captain> gains 1 glory"]')
        built = script_move(section, move, self._reader(section.game))
        takes = next((f", taking {words}" for words, f in section.game.house_kit.takes.items() if f is move.takes), "")
        comma = "," * built.words.startswith(" ")
        move.words = f'{section.name.rstrip(".")}. "{built.said}" is a move{takes}{comma}{built.words}.'
        self._words[move.under.id] = move.words
        self._notes += built.notes
        return move

    def _rules(self, section: Section) -> Iterator[HouseRule]:
        verb, clause = _verb_of(section), self._clause(section)
        section.need(verb, '"<captain> invests"')
        changes = self._proviso(section, clause) if verb == "during" else ""
        if verb == "after" and not section.sentences("else"):
            section.need("then", '["<captain> gains 1 gold"]')
        told = []
        for value in section.sentences(verb):
            rule, built = build_rule(section, verb, value, clause, self._reader(section.game))
            told.append(f'"{built.said}"')
            self._notes += [*built.notes, *reach_of(rule, built.said.form, value.place, "exactly" in section.keys)]
            yield rule
        moves, comma = listed(told, "or"), "," * built.words.startswith(" ")
        start = f"{moves} is forbidden" if verb == "forbid" else f"{verb.capitalize()} {moves}{comma}"
        self._words[clause.id] = f"{section.name.rstrip('.')}. {start}{built.words}{changes}."

    def _proviso(self, section: Section, clause: Clause) -> str:
        settings = Settings([section.game])
        if "off" in section.keys:
            settings.add_off(section.keys["off"])
        if "numbers" in section.keys:
            settings.add_numbers(section.keys["numbers"])
        if not settings.off and not settings.numbers:
            hint = 'Add a line like off = ["<clause>"], or like numbers."<clause>" = 3.'
            raise section.value.error("This rule changes nothing during the move.", hint)
        self._exceptions.append(Proviso(clause, frozenset(settings.off), settings.numbers))
        changes = (
            *(f"{id} is off" for id in sorted(settings.off)),
            *(f"{id} is {n}" for id, n in settings.numbers.items()),
        )
        return f": {listed(changes)}"


def _verb_of(section: Section) -> str:
    verbs = [verb for verb in RULE_KEYS if verb in section.keys]
    if not verbs:
        section.allow(dict.fromkeys(key for keys in RULE_KEYS.values() for key in keys))
        raise section.value.error("This rule names no move.", 'Add forbid, after or during = "<captain> invests".')
    if len(verbs) > 1:
        raise section.keys[verbs[1]].error(f"A rule cannot have {listed(verbs)}.", "Give each its own [[rule]].")
    section.allow(RULE_KEYS[verbs[0]], f'A rule with "{verbs[0]}"')
    return verbs[0]
