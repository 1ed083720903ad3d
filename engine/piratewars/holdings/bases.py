"""Robbing a base, and capturing one."""

from engine.core.sentences import form
from engine.piratewars import gaps
from engine.piratewars.cannon import loading, set_loading
from engine.piratewars.figures import FigurePlaces, lose_figures
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.harbors import Harbor
from engine.piratewars.holdings.loads import CARRY, LOOT, Load, move_load, require_load, stock
from engine.piratewars.pieces import BASES, Captain, Floor, Place, Size, Spot, holder_of, player_of
from engine.piratewars.prizes import Captures, bank, base_worth, loot_worth
from engine.piratewars.set_up import free_base, require_base
from engine.piratewars.turns import employ, require_figures

MANNED = RULES.clause("fortresses.must-be-manned")


@GAME.move("{captain} takes a {load} from {base} of {rival}", under=COMMON_SENSE)
def rob_a_base(t: Floor, captain: Captain, load: Load, place: Spot, rival: Captain) -> None:
    """With no fight, by figures on the shore. It is then at the shore, to be carried off."""
    if player_of(captain) is player_of(rival):
        t.refuse(COMMON_SENSE, "It is taken from an opponent.")
    require_base(t, rival, place)
    if rival.figures[place] > 0 or not t.under(MANNED):
        t.withhold(MANNED, f"{place} is guarded.")
    require_load(t, rival, place, load)
    require_figures(t, captain, Place.SHORE, 1)
    if load in LOOT and t.under(CARRY):
        employ(t, captain, Place.SHORE, t.number(CARRY))
    move_load(load, rival, place, captain, Place.SHORE)
    bank(t, captain, load)


def origin_of(t: Floor, captain: Captain, place: Spot) -> tuple[Captain, Spot]:
    """Who placed this base, and as which number. Its capture is scored there."""
    founder, site = captain, place
    for other in t.players:
        for base in BASES:
            if other.base_held_by[base] is captain and other.base_now[base] is place:
                founder, site = other, base
    return founder, site


@GAME.move("{captain} captures {base} of {rival}", under=COMMON_SENSE)
def capture_base(t: Floor, captain: Captain, place: Spot, rival: Captain) -> None:
    """Once its garrison is gone. With all that is in it, it becomes the captor's next base, or its owner's again."""
    if rival.bases[place] is Size.NONE:
        t.refuse(COMMON_SENSE, f"{rival} has no {place}.")
    player = player_of(captain)
    founder, site = origin_of(t, rival, place)
    holder, now = founder.base_held_by[site] or founder, founder.base_now[site]
    # A captor with no number to spare leaves it in its first owner's cells.
    keeper, start = (founder, site) if now is None else (holder, now)
    end = site if player is founder else free_base(player)
    if holder is player and (keeper is player or end is None):
        t.refuse(COMMON_SENSE, f"{player} holds it.", remedy=gaps.ALREADY())
    garrison = keeper.figures[start]
    if keeper is not player and garrison > 0:
        reason = f"It still has a garrison of {garrison}."
        t.refuse(
            COMMON_SENSE, reason, remedy=lambda up: up.play(lose_figures, captain=keeper, count=garrison, place=start)
        )
    if player is not founder and player is not holder:
        loot = sum(loot_worth(t, load, stock(keeper, load)[start]) for load in LOOT)
        Captures(player).banked += base_worth(t, founder, site) + loot
    for ship in t.players:
        if holder_of(ship) is keeper and Harbor(ship).in_harbor_at is start:
            Harbor(ship).in_harbor_at = None
    founder.base_held_by[site] = None if player is founder else player
    founder.base_now[site] = None if player is founder else end
    if end is None:
        t.remind(f"It scores, but {player} cannot man it: the table keeps {len(BASES)} bases for a player.")
    hand_over(keeper, start, founder if end is None else player, end or site, keeper is founder)


def hand_over(old: Captain, start: Spot, new: Captain, end: Spot, keeps_its_number: bool) -> None:
    if old is new:
        return
    new.bases[end], new.fortified[end] = old.bases[start], old.fortified[start]
    Harbor(new).has_dock[end], Harbor(new).has_crane[end] = Harbor(old).has_dock[start], Harbor(old).has_crane[start]
    for load in Load:
        stock(new, load)[end], stock(old, load)[start] = stock(old, load)[start], 0
    set_loading(new, end, *loading(old, start))
    set_loading(old, start, 0, 0, 0, 0)
    if not keeps_its_number:
        old.bases[start] = Size.NONE
        old.fortified[start] = FigurePlaces(old).linked[start] = False
        Harbor(old).has_dock[start] = Harbor(old).has_crane[start] = False


GAME.plain_fact(
    "{base} of {captain} is held by {rival}",
    form("{base} of {captain} is held by no captor", rival=None),
    about=Captain.base_held_by,
    help="Who has captured a base that this player placed.",
)
