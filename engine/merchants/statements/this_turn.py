"""What a captain has done so far in this port action or this turn. Play keeps track of it, and these correct that."""

from collections.abc import Callable

from engine.core.errors import InputError
from engine.core.pieces import Field
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.ports import PortAction
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_scouting import NpcScoutingRolls
from engine.merchants.base.pieces import Captain, Caribbean, Npc
from engine.merchants.base.port.missions import MissionAttempt
from engine.merchants.base.port.offer import NOWHERE, OFFER_SIZE, Buyer, offer_size
from engine.merchants.base.port.rumors import Rumors
from engine.merchants.base.port.shipyard import RecruitingRoll
from engine.merchants.base.raids.merchant_raids import MerchantFind
from engine.merchants.base.voyage.hold import GOODS, Good
from engine.merchants.base.voyage.sailing import PORT_ACTION_OVER
from engine.merchants.base.voyage.scouting_limits import ScoutingTries
from engine.merchants.variants.favors.holding import NationFavors


def _be_in_port(captain: Captain) -> None:
    if not captain.knows(Captain.in_port):
        captain.in_port = True
    elif not captain.in_port:
        raise InputError(f"{captain} is at sea.", f'First say "{captain} is in port".')


def _be_in_business(captain: Captain) -> None:
    _be_in_port(captain)
    PortAction(captain).in_port_action = PortAction(captain).has_done_business = True


def _has_had_the_action(t: Caribbean, captain: Captain, had: bool) -> bool:
    here = PortAction(captain).port_used is not NOWHERE and PortAction(captain).port_used is captain.zone
    return (
        (here and not PortAction(captain).in_port_action) if had else not (here or PortAction(captain).in_port_action)
    )


@GAME.fact(
    form("{captain} has finished a port action here this turn", had=True),
    form("{captain} has taken no port action here this turn", had=False),
    holds=_has_had_the_action,
)
def has_had_the_action(t: Caribbean, captain: Captain, had: bool) -> None:
    """A turn has one port action for each port."""
    if had and captain.zone is Zone.CARIBBEAN_SEA:
        raise InputError("The Caribbean Sea has no port.", f"First say where {captain} is.")
    PORT_ACTION_OVER.announce(t, captain)
    PortAction(captain).port_used = captain.zone if had else NOWHERE


def _has_done_business(t: Caribbean, captain: Captain, done: bool) -> bool:
    return PortAction(captain).has_done_business == done


@GAME.fact(
    form("{captain} has done other business in this port action", done=True),
    form("{captain} has done no other business in this port action", done=False),
    holds=_has_done_business,
)
def has_done_business(t: Caribbean, captain: Captain, done: bool) -> None:
    """Anything but selling, which has to come first."""
    if done:
        _be_in_business(captain)
    PortAction(captain).has_done_business = done


def _has_bought(t: Caribbean, captain: Captain, bought: bool) -> bool:
    return (Buyer(captain).looking and PortAction(captain).has_done_business) == bought


@GAME.fact(
    form("{captain} has begun buying goods in this port action", bought=True),
    form("{captain} has not begun buying goods in this port action", bought=False),
    holds=_has_bought,
)
def has_begun_buying(t: Caribbean, captain: Captain, bought: bool) -> None:
    """The offer has been dealt, so it is too late to sell. The hold and the gold stay as they are."""
    if bought:
        _be_in_business(captain)
        _deal(t, captain)
    elif Buyer(captain).looking:
        Buyer(captain).looking = PortAction(captain).has_done_business = False


def _deal(t: Caribbean, captain: Captain) -> None:
    buyer = Buyer(captain)
    if not buyer.looking:
        buyer.looking, buyer.has_redrawn = True, False
        buyer.offer = max(0, offer_size(t, captain) + OFFER_SIZE.total(t, captain))
        for good in Good:
            buyer.bought[good] = 0
        for good in GOODS:
            buyer.shown[good] = 0


def _is_offered(t: Caribbean, captain: Captain, count: int, good: Good) -> bool:
    return Buyer(captain).looking and Buyer(captain).shown[good] == count


@GAME.fact("{captain} is offered {count} {good}", holds=_is_offered)
def is_offered_goods(t: Caribbean, captain: Captain, count: int, good: Good) -> None:
    """How many cards of one good were dealt, which sets its price."""
    _be_in_business(captain)
    _deal(t, captain)
    buyer = Buyer(captain)
    buyer.shown[good] = count
    if sum(buyer.shown[each] for each in GOODS) > buyer.offer:
        raise InputError(f"The whole offer is only {buyer.offer} cards.", "Count them again.")


def _is_on_offer(t: Caribbean, count: int, good: Good) -> bool:
    return any(_is_offered(t, captain, count, good) for captain in t.players)


@GAME.fact("there is/are {count} {good} on offer", holds=_is_on_offer)
def is_on_offer(t: Caribbean, count: int, good: Good) -> None:
    """For the one captain who is in a port action, or else in port."""
    in_port = [each for each in t.players if each.alive and each.cell(Captain.in_port).stored]
    buyers = [each for each in in_port if PortAction(each).in_port_action] or in_port
    if len(buyers) != 1:
        example = f"{buyers[0] if buyers else 'Anne'} is offered {count} {good}"
        raise InputError("It is not clear to whom.", f'Name the captain, as in "{example}".')
    is_offered_goods(t, buyers[0], count, good)


def _has_asked(t: Caribbean, captain: Captain, done: bool) -> bool:
    return Rumors(captain).asked_for_rumor == done


def _has_sought_crew(t: Caribbean, captain: Captain, done: bool) -> bool:
    return RecruitingRoll(captain).has_sought_crew == done


def _was_refused(t: Caribbean, captain: Captain, done: bool) -> bool:
    return MissionAttempt(captain).refused_a_mission == done


def _has_redrawn(t: Caribbean, captain: Captain, done: bool) -> bool:
    return (Buyer(captain).looking and Buyer(captain).has_redrawn) == done


def _has_bought_favors(t: Caribbean, captain: Captain, done: bool) -> bool:
    return NationFavors(captain).has_bought == done


def _once_an_action(deed: str, flag: Field[bool], holds: Callable[..., bool]) -> None:
    def state(t: Caribbean, captain: Captain, done: bool) -> None:
        """It is over for this port action."""
        if done:
            _be_in_business(captain)
        if done and flag is Buyer.has_redrawn:
            _deal(t, captain)
        captain.cell(flag).put(done)

    state.__name__ = flag.name
    GAME.fact(
        form(f"{{captain}} has {deed} in this port action", done=True),
        form(f"{{captain}} has not {deed} in this port action", done=False),
        holds=holds,
    )(state)


_once_an_action("asked for a rumor", Rumors.asked_for_rumor, _has_asked)
_once_an_action("rolled for crew", RecruitingRoll.has_sought_crew, _has_sought_crew)
_once_an_action("failed a roll for a mission", MissionAttempt.refused_a_mission, _was_refused)
_once_an_action("bought a nation's favors", NationFavors.has_bought, _has_bought_favors)
_once_an_action("redrawn the goods", Buyer.has_redrawn, _has_redrawn)


def _has_missed_the_merchant(t: Caribbean, captain: Captain, missed: bool) -> bool:
    return MerchantFind(captain).missed_merchant[captain.zone] == missed


@GAME.fact(
    form("{captain} has missed the merchant this turn", missed=True),
    form("{captain} has not missed the merchant this turn", missed=False),
    holds=_has_missed_the_merchant,
)
def has_missed_the_merchant(t: Caribbean, captain: Captain, missed: bool) -> None:
    """A Scouting roll for the one in this sea-zone has failed."""
    MerchantFind(captain).missed_merchant[captain.zone] = missed


GAME.plain_fact(
    form("{captain} has missed {rival} this turn", missed=True),
    form("{captain} has not missed {rival} this turn", missed=False),
    about=ScoutingTries.missed,
    aside=True,
    help="A Scouting roll for that captain has failed, and that ship has not moved since.",
)
GAME.plain_fact(
    form("{captain} has missed {npc} this turn", missed=True),
    form("{captain} has not missed {npc} this turn", missed=False),
    about=ScoutingTries.missed_npc,
    aside=True,
    help="A Scouting roll for that NPC has failed, and it has not moved since.",
)
GAME.plain_fact(
    form("{captain} has fought {npc} this turn", fought=True),
    form("{captain} has not fought {npc} this turn", fought=False),
    about=ScoutingTries.fought_npc,
    aside=True,
    help="A ship that was fought cannot be scouted for again in the turn.",
)


def _has_scouted(t: Caribbean, npc: Npc, captain: Captain, tried: bool) -> bool:
    return NpcScoutingRolls(captain).scouted_by[npc] == tried


@GAME.fact(
    form("{npc} has scouted for {captain} this turn", tried=True),
    form("{npc} has not scouted for {captain} this turn", tried=False),
    holds=_has_scouted,
)
def has_scouted(t: Caribbean, npc: Npc, captain: Captain, tried: bool) -> None:
    """An NPC has one try at each captain."""
    NpcScoutingRolls(captain).scouted_by[npc] = tried
