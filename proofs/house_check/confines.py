"""Where a rule can matter: the few values, such as a place, outside which it is proved to make no difference."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from typing import Any

from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.pieces import Option, Player, Someone
from engine.core.text import listed
from proofs.cache import Cache
from proofs.house_check.flaws.games import stakes_of
from proofs.house_check.other_facts import facts_for
from proofs.house_check.shortest_game import comes_out_otherwise
from proofs.prove.prover import SEATS
from proofs.smt.queries import Queries
from proofs.smt.solver import Undecided
from proofs.smt.terms import Truth, and_, names_in, not_, or_
from proofs.translate.state import value_in, variable_for
from proofs.translate.transitions import System, Transition
from proofs.translate.translator import Untranslatable
from proofs.translate.values import same

_MOST_VALUES = 3
_MOST_SECONDS = 10.0


@dataclass(frozen=True)
class Confine:
    """Each of its `limits`, such as "in St. John", is about the player who makes the move."""

    clause: str
    limits: tuple[str, ...]


def confines(game: Game, house: House, seconds: float) -> Iterator[Confine]:
    """Each rule is compared with the same file without it, in any position, at every size of table."""
    sizes = sorted({min(seats, game.table_kind.seat_count) for seats in SEATS})
    with closing(Cache(wanted=False)) as cache:
        queries = Queries(cache, min(seconds, _MOST_SECONDS))
        for clause in dict.fromkeys(rule.clause for rule in house.rules):
            with suppress(Undecided, Untranslatable):
                if limits := _limits(game, house, clause.id, sizes, queries):
                    yield Confine(clause.id, limits)


def _limits(game: Game, house: House, clause: str, sizes: Sequence[int], queries: Queries) -> tuple[str, ...]:
    ruled = {rule.move for rule in house.rules if rule.clause.id == clause}
    # Another rule or a new move may play this rule's move as an effect, from anywhere.
    others = any(rule.clause.id != clause for rule in house.rules) or house.moves
    if house.watching and any(move.function in house.effects for move in ruled):
        # A rule on an event may play it inside any move at all.
        return ()
    moves = [move for move in game.plays_under(house) if move in ruled]
    without = replace(house, rules=tuple(rule for rule in house.rules if rule.clause.id != clause))
    if others:
        moves += [move for move in (*house.moves, *(rule.move for rule in without.rules)) if move not in moves]
    kinds = (each for each in game.table_kind.player_kind.attributes.values() if each in game.facts)
    found: dict[Option[Any], list[Any]] = {
        each: [] for each in kinds if isinstance(each, Option) and not isinstance(each, Someone)
    }
    for seats in sizes if ruled & set(moves) else ():
        own, usual = (System(game, seats, rules, list(dict.fromkeys(moves))) for rules in (house, without))
        cells = {name for name, cell in own.table.layout().items() if cell.piece is not own.table.setup}
        for move in own.transitions:
            if (differs := comes_out_otherwise(move, usual, cells)) is not False:
                differs = and_(own.prerequisites, differs)
                found = {f: values for f, values in found.items() if _gather(own, move, differs, f, values, queries)}
        if not found:
            return ()
    return _worded(own, {field: values for field, values in found.items() if values}) if ruled & set(moves) else ()


def _gather(
    system: System, move: Transition, differs: Truth, field: Option[Any], values: list[Any], queries: Queries
) -> bool:
    """Adds the values that the mover's cell can have when the move differs. False if they are more than a few."""
    players = system.table.players
    mover = next((move.arguments[blank.fills] for blank in move.form.blanks if blank.takes_pieces), None)
    held = {player: variable_for(player.cell(field)) for player in players}
    most = min(_MOST_VALUES, (len(field.options(system.table)) - 1) // 2)
    if mover is None or names_in(differs).isdisjoint(player.cell(field).name for player in players):
        return not queries.possible(differs)
    while len(values) <= most:
        inside = (and_(same(mover, each), same(held[each], value)) for each in players for value in values)
        if not (model := queries.example(differs, not_(or_(*inside)))):
            return True
        if not isinstance(who := value_in(model, mover, {}), Player):
            return False
        values.append(value_in(model, held[who], {}))
    return False


def _worded(system: System, found: dict[Option[Any], list[Any]]) -> tuple[str, ...]:
    player, place = system.table.players[0], stakes_of(system.game).place
    places = next((set(values) for field, values in found.items() if field.name == place), None)
    limits = [f"in {listed(sorted(map(str, places)), 'or')}"] if places else []
    for field, values in found.items():
        # A rule that ties a second cell to the place has said so itself.
        if set(values) != places:
            told = (facts_for(system.table, {player.cell(field).name: field.encode(value)}) for value in values)
            facts = sorted(fact.replace(player.name, "the captain", 1) for each in told for fact in each)
            limits += [f"if {listed(facts, 'or')}"] * (len(facts) == len(values))
    return tuple(limits)
