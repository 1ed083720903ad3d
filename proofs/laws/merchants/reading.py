"""Ways of reading a table that several topics share."""

from engine.core.markers import settled
from engine.merchants.base.board.chart import NATIONS, Zone
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Source
from engine.merchants.base.raids.raids import Raid, Target
from engine.merchants.variants.piracy.status import PirateRecord
from engine.merchants.variants.port_raid.siege import Combatant, Side
from proofs.laws.law import Move, Step


def holds_a_national_bounty(captain: Captain) -> bool:
    return any(captain.bounties[nation] >= 1 for nation in NATIONS)


def holds_a_bounty(captain: Captain) -> bool:
    return holds_a_national_bounty(captain) or PirateRecord(captain).pirate_bounties >= 1


def pairs(after: Caribbean, before: Caribbean) -> tuple[tuple[Captain, Captain], ...]:
    return tuple(zip(after.players, before.players, strict=False))


def gained(captain: Captain, was: Captain, source: Source) -> int:
    """The points that a step booked under one source."""
    return captain.glory_from[source] - was.glory_from[source]


def formerly(before: Caribbean, fighter: Fighter) -> Fighter:
    """The same fighter on the table before the step."""
    found = before.fighters[0]
    for now, was in zip(fighter.table.fighters, before.fighters, strict=True):
        if now is fighter:
            found = was
    return found


def acts(step: Step, captain: Captain) -> bool:
    return step.arguments.get("captain") is captain


def actors(t: Caribbean, before: Caribbean, step: Step) -> tuple[tuple[Captain, Captain], ...]:
    """The captain whom the sentence is about, now and before."""
    return tuple((captain, was) for captain, was in pairs(t, before) if acts(step, captain))


def dies(captain: Captain, was: Captain) -> bool:
    return was.alive and not captain.alive


def is_in(captain: Captain, port: Zone) -> bool:
    return captain.in_port and captain.zone is port


def is_the_houses(t: Caribbean, step: Step) -> bool:
    """Whether a house rule adds the move, or adds to it. What it then costs or brings is for the house to say."""
    return _house_has(t, step.move)


@settled
def _house_has(t: Caribbean, move: Move) -> bool:
    return any(each.function is move for each in (*t.house.moves, *(rule.move for rule in t.house.rules)))


def defends_a_port(t: Caribbean, captain: Captain) -> bool:
    """A defender is paid whenever the last raider falls or leaves, whatever brings that about."""
    return Raid(t.world).raid_target is Target.PORT and Combatant(captain).side is Side.DEFENDERS
