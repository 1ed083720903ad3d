"""The cargo, weapons and cards of a captain who surrenders everything."""

from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Someone
from engine.merchants.base.captain import captains, readiness
from engine.merchants.base.captain.cards import PLUNDER, plunder_cards
from engine.merchants.base.captain.glory import HAND_LIMIT, Hand
from engine.merchants.base.captain.specialists import Specialists
from engine.merchants.base.combat.plunder import HIDDEN_FROM_PLAYERS
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.port.rumors import Rumors
from engine.merchants.base.voyage.hold import Good, Hold, cards_aboard, room, unload, write_off
from engine.merchants.base.voyage.ships import Vessel, Weapon
from engine.merchants.variants.surrender import SURRENDER

KEEP_OVERFLOW = SURRENDER.clause("keep-overflow")
SWAP_EXCESS = SURRENDER.clause("swap-excess")

GAME.add_parameters(OneOf.of("spoil", Good, label="cargo"))


class Surrendered(Facet, of=World):
    """The two ships of a surrender, until either captain does something else."""

    surrendered = Someone[Captain]()
    surrendered_to = Someone[Captain]()


def in_sight(t: Caribbean, loser: Captain, good: Good) -> int:
    return Hold(loser).cargo[good] - (HIDDEN_FROM_PLAYERS.total(t, loser) if good is Good.CONTRABAND else 0)


def has_more_to_give(t: Caribbean, loser: Captain, winner: Captain) -> bool:
    """Whether the winner could carry off anything besides gold."""
    cards = (
        Hand(loser).glory_cards > spare_cards(t, loser, winner)
        or (Rumors(loser).has_rumor and not Rumors(winner).has_rumor)
        or Specialists(loser).specialists > 0
    )
    return (
        (cards and t.in_force(PLUNDER))
        or any(Vessel(loser).weapons[weapon] and not Vessel(winner).weapons[weapon] for weapon in Weapon)
        or (cards_aboard(t, loser) > HIDDEN_FROM_PLAYERS.total(t, loser) and room(t, winner) > 0)
    )


def spare_cards(t: Caribbean, loser: Captain, winner: Captain) -> int:
    """The loser's glory cards that do not fit in the winner's hand."""
    space = max(0, t.figure(HAND_LIMIT) - Hand(winner).glory_cards)
    return max(0, Hand(loser).glory_cards - space) if t.in_force(HAND_LIMIT) else 0


def take_the_cards(t: Caribbean, loser: Captain, winner: Captain) -> None:
    """As after a boarding, except that what the winner cannot hold is left, not discarded."""
    spare = spare_cards(t, loser, winner)
    second_rumor = Rumors(loser).has_rumor and Rumors(winner).has_rumor
    if not ((spare > 0 or second_rumor) and t.under(KEEP_OVERFLOW)):
        plunder_cards(t, winner, loser)
        return
    Hand(loser).glory_cards -= spare
    Rumors(loser).has_rumor = Rumors(loser).has_rumor and not second_rumor
    plunder_cards(t, winner, loser)
    Hand(loser).glory_cards += spare
    Rumors(loser).has_rumor = Rumors(loser).has_rumor or second_rumor
    if t.under(SWAP_EXCESS):
        t.remind(f"{winner} picks which glory cards and rumor to hold, and leaves the rest with {loser}.")


def strip(t: Caribbean, loser: Captain, winner: Captain) -> None:
    take_the_cards(t, loser, winner)
    for weapon in Weapon:
        if Vessel(loser).weapons[weapon]:
            Vessel(loser).weapons[weapon] = Vessel(winner).weapons[weapon] and t.under(KEEP_OVERFLOW)
            Vessel(winner).weapons[weapon] = True
    if Hold(loser).load > 0:
        fill_the_hold(t, loser, winner)


def fill_the_hold(t: Caribbean, loser: Captain, winner: Captain) -> None:
    """Takes the cards in the order of their names. A winner who wants others swaps them."""
    write_off(t, loser)
    space = max(0, room(t, winner))
    for good in Good:
        found = in_sight(t, loser, good)
        taken = min(found, space)
        space -= taken
        Hold(winner).cargo[good] += taken
        Hold(loser).cargo[good] -= given_up(t, loser, winner, found, taken)
    taken = min(Hold(loser).slaves, space)
    Hold(winner).slaves += taken
    Hold(loser).slaves -= given_up(t, loser, winner, Hold(loser).slaves, taken)
    Surrendered(t.world).surrendered = loser
    Surrendered(t.world).surrendered_to = winner


def given_up(t: Caribbean, loser: Captain, winner: Captain, found: int, taken: int) -> int:
    if found > taken and t.in_force(SWAP_EXCESS):
        t.remind(f"{winner} has no room for it all, and may swap cargo for what {loser} has left.")
    return taken if found > taken and t.under(KEEP_OVERFLOW) else found


def swapping_with(t: Caribbean, captain: Captain) -> Captain | None:
    """Whoever has just surrendered to the captain. Nobody comes of it only if the referee insists."""
    loser = Surrendered(t.world).surrendered
    if loser is None or Surrendered(t.world).surrendered_to is not captain or not t.under(SWAP_EXCESS):
        t.withhold(SWAP_EXCESS, f"Nobody has just surrendered cargo to {captain}.")
        return None
    write_off(t, captain)
    return loser


@GAME.move("{captain} swaps {count} {cargo} for {spoil}", under=SWAP_EXCESS)
def swap_spoils(t: Caribbean, captain: Captain, count: int, good: Good, spoil: Good) -> None:
    """Card for card, with a captain who has just surrendered everything."""
    loser = swapping_with(t, captain)
    if loser is None:
        return
    take_spoil(t, captain, loser, count, spoil)
    unload(t, captain, good, count)
    Hold(loser).cargo[good] += count


def take_spoil(t: Caribbean, captain: Captain, loser: Captain, count: int, spoil: Good) -> None:
    if count > in_sight(t, loser, spoil):
        t.withhold(SWAP_EXCESS, f"{loser} has {in_sight(t, loser, spoil)} {spoil} to be seen.")
    unload(t, loser, spoil, count)
    Hold(captain).cargo[spoil] += count


@readiness.ACTING.listen
@captains.DYING.listen
def part_company(t: Caribbean, captain: Captain) -> None:
    ships = Surrendered(t.world)
    if ships.surrendered is captain or ships.surrendered_to is captain:
        ships.surrendered = None
        ships.surrendered_to = None
