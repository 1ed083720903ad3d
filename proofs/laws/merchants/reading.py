"""Ways of reading a table that several topics share."""

from engine.merchants.base.board.chart import NATIONS
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Source
from engine.merchants.variants.piracy.status import PirateRecord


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
