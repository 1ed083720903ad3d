"""All but the gold of those who fall in a port's duels. It is kept until the raid is over, and then laid out as one
wreck for the ordinary plunder moves: the cargo and weapons together, and the ships one at a time."""

from engine.core.pieces import Choice, Facet, Flag, Number, Row, Someone
from engine.merchants.base.captain.cards import PLUNDER as CARDS
from engine.merchants.base.captain.glory import Hand, take_cards
from engine.merchants.base.captain.specialists import Specialists
from engine.merchants.base.combat import battle, plunder
from engine.merchants.base.combat.plunder import CLAIM, Wreck, WreckCargoLeft, claim_ship, survey_wreck, wreck_of
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.pieces import AnyShip, Captain, Caribbean, NpcShip, Ship, World
from engine.merchants.base.port.rumors import Rumors, keep_rumor
from engine.merchants.base.voyage.hold import Good
from engine.merchants.base.voyage.ships import Mod, Track, Weapon
from engine.merchants.variants.port_raid import siege
from engine.merchants.variants.port_raid.siege import AS_LOCATION, Combatant, Side, headcount


class RaidWreck(Facet, of=World):
    # Whose goods `Wreck` holds, and who may take them.
    wreck_side = Choice(Side, Side.NEITHER)
    wreck_open_to = Choice(Side, Side.NEITHER)
    wreck_touched = Flag()
    # Whose ship `Wreck` shows, if it is one of theirs, and whether it was asked for by name.
    wreck_owner = Someone[Captain]()
    wreck_named = Flag()
    moored_ship = Row[Captain, Ship](lambda table: table.players, AnyShip(Ship.SLOOP))


class Remains(Facet, of=Captain):
    """What a player's fallen captain has left. The other cells mean something only while there is a side."""

    fell_among = Choice(Side, Side.NEITHER, kept=True)
    left_ship = Flag(kept=True)
    left_damage = Row(tuple(Track), Number(kept=True))
    left_mods = Row(tuple(Mod), Flag(kept=True))
    left_weapons = Row(tuple(Weapon), Flag(kept=True))
    left_cargo = Row(tuple(Good), Number(kept=True))
    left_slaves = Number(kept=True)
    left_hidden = Number(kept=True)
    left_losses = Number(kept=True)
    left_cards = Number(kept=True)
    left_rumor = Flag(kept=True)
    left_specialists = Number(kept=True)
    left_lookout = Flag(kept=True)


class RaidClaim(Facet, of=Captain):
    claimed_in_the_raid = Flag()


@siege.BESIEGED.listen
def clear_the_harbour(t: Caribbean) -> None:
    forget_wreck(t)
    for captain in t.players:
        Remains(captain).fell_among = Side.NEITHER
        RaidClaim(captain).claimed_in_the_raid = False


def moor(t: Caribbean, captain: Captain) -> None:
    """For a captain who is about to die."""
    wreck, remains = Wreck(t.world), Remains(captain)
    forget_wreck(t)
    wreck.plunderer = None
    survey_wreck(t, captain)
    remains.fell_among = Combatant(captain).side
    remains.left_ship = not wreck.wreck_sunk
    RaidWreck(t.world).moored_ship[captain] = captain.ship
    for track in Track:
        remains.left_damage[track] = wreck.wreck_damage[track]
    for mod in Mod:
        remains.left_mods[mod] = wreck.wreck_mods[mod]
    for weapon in Weapon:
        remains.left_weapons[weapon] = wreck.wreck_weapons[weapon]
    for good in Good:
        remains.left_cargo[good] = wreck.wreck_cargo[good]
    remains.left_slaves = wreck.wreck_slaves
    remains.left_hidden = wreck.wreck_hidden
    remains.left_losses = wreck.wreck_losses
    remains.left_cards = Hand(captain).glory_cards
    remains.left_rumor = Rumors(captain).has_rumor
    remains.left_specialists = Specialists(captain).specialists
    remains.left_lookout = Specialists(captain).lookout


def offer_wrecks(t: Caribbean, winners: Side, losers: Side) -> None:
    wreck, mooring = Wreck(t.world), RaidWreck(t.world)
    # The winner of a quarrel still has his partner's ship on offer.
    quarrelled = any(wreck.plunderer is each and Combatant(each).side is winners for each in t.players)
    if not quarrelled and mooring.wreck_side is not losers:
        clear_the_wreck(t)
    mooring.wreck_side, mooring.wreck_open_to, mooring.wreck_touched = losers, winners, False
    wreck.wreck_claimed = quarrelled and wreck.wreck_claimed
    wreck.wreck_cards = 0
    wreck.wreck_has_gold = False
    WreckCargoLeft(t.world).reset()
    shown, heir = None, None
    for each in t.players:
        heir = each if Combatant(each).side is winners else heir
        if Remains(each).fell_among is losers:
            unload(t, each)
            shown = each if Remains(each).left_ship else shown
    if shown is not None and not quarrelled:
        show_ship(t, shown)
    if heir is not None and headcount(t, winners) == 1:
        wreck.plunderer = heir
        for each in t.players:
            if Remains(each).fell_among is losers and t.under(CARDS):
                hand_over_cards(t, heir, each)
    else:
        t.remind('Share out the cards of the dead too, as in "Anne plunders the cards of Marie in the raid".')
    t.remind(f"Say what {winners} plunder, and which ships they claim, before they do anything else.")


def clear_the_wreck(t: Caribbean) -> None:
    wreck = Wreck(t.world)
    wreck.wreck_sunk = True
    wreck.wreck_slaves = wreck.wreck_hidden = wreck.wreck_losses = 0
    for good in Good:
        wreck.wreck_cargo[good] = 0
    for weapon in Weapon:
        wreck.wreck_weapons[weapon] = False


def unload(t: Caribbean, fallen: Captain) -> None:
    wreck, remains = Wreck(t.world), Remains(fallen)
    for good in Good:
        wreck.wreck_cargo[good] += remains.left_cargo[good]
    wreck.wreck_slaves += remains.left_slaves
    wreck.wreck_losses += remains.left_losses


def show_ship(t: Caribbean, fallen: Captain) -> None:
    wreck, remains = Wreck(t.world), Remains(fallen)
    RaidWreck(t.world).wreck_owner = fallen
    wreck.wreck_ship = RaidWreck(t.world).moored_ship[fallen]
    wreck.wreck_sunk = wreck.wreck_claimed = False
    wreck.wreck_hidden = remains.left_hidden
    for track in Track:
        wreck.wreck_damage[track] = remains.left_damage[track]
    for mod in Mod:
        wreck.wreck_mods[mod] = remains.left_mods[mod]


def hand_over_cards(t: Caribbean, winner: Captain, fallen: Captain) -> None:
    remains = Remains(fallen)
    take_cards(t, winner, max(0, remains.left_cards))
    if remains.left_rumor:
        keep_rumor(t, winner)
    Specialists(winner).specialists += max(remains.left_specialists, int(remains.left_lookout))
    Specialists(winner).lookout = Specialists(winner).lookout or remains.left_lookout
    remains.left_cards = remains.left_specialists = 0
    remains.left_rumor = remains.left_lookout = False


def is_laid_out(t: Caribbean, fallen: Captain) -> bool:
    mooring = RaidWreck(t.world)
    return mooring.wreck_open_to is not Side.NEITHER and Remains(fallen).fell_among is mooring.wreck_side


@plunder.REACHING.listen
def admit_a_winner(t: Caribbean, captain: Captain) -> None:
    wreck, mooring = Wreck(t.world), RaidWreck(t.world)
    if mooring.wreck_open_to is Side.NEITHER:
        return
    if Combatant(captain).side is mooring.wreck_open_to:
        wreck.plunderer = captain
    mooring.wreck_touched = True
    for fallen in t.players:
        spent = mooring.wreck_owner is not None and wreck.wreck_claimed and not RaidClaim(captain).claimed_in_the_raid
        if spent and is_laid_out(t, fallen) and Remains(fallen).left_ship:
            show_ship(t, fallen)
    # The wreck shows one weapon of a kind, so the next is brought out when that one has gone.
    for fallen in t.players:
        for weapon in Weapon:
            if is_laid_out(t, fallen) and Remains(fallen).left_weapons[weapon] and not wreck.wreck_weapons[weapon]:
                Remains(fallen).left_weapons[weapon] = False
                wreck.wreck_weapons[weapon] = True


def require_laid_out(t: Caribbean, captain: Captain, fallen: Captain) -> None:
    wreck_of(t, captain)
    if not is_laid_out(t, fallen):
        t.refuse(plunder.ON_OFFER, f"{fallen} did not fall on the losing side of the raid.")


@GAME.move("{captain} plunders the cards of {rival} in the raid", under=AS_LOCATION)
def take_their_cards(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """The glory cards, the rumor and the specialists, as the winners have agreed. A lone winner has them already."""
    require_laid_out(t, captain, rival)
    t.rely_on(CARDS)
    hand_over_cards(t, captain, rival)


@GAME.move("{captain} claims the ship of {rival} in the raid", under=AS_LOCATION)
def claim_their_ship(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """Where more than one has fallen on the losing side."""
    require_laid_out(t, captain, rival)
    if not Remains(rival).left_ship or not t.under(CLAIM):
        t.withhold(CLAIM, f"The ship of {rival} is not to be had.")
    show_ship(t, rival)
    RaidWreck(t.world).wreck_named = True
    claim_ship(t, captain)
    RaidWreck(t.world).wreck_named = False


@plunder.SHIP_CLAIMED.listen
def cast_off(t: Caribbean, captain: Captain) -> None:
    mooring = RaidWreck(t.world)
    owner, again = mooring.wreck_owner, RaidClaim(captain).claimed_in_the_raid
    RaidClaim(captain).claimed_in_the_raid = True
    if owner is None:
        return
    if again:
        plunder.CLAIMING_AGAIN.announce(t, captain)
        t.refuse(CLAIM, f"{captain} has claimed a ship already.")
    if not mooring.wreck_named and sum(is_laid_out(t, each) and Remains(each).left_ship for each in t.players) > 1:
        t.refuse(CLAIM, f'Say whose, as in "{captain} claims the ship of {owner} in the raid".')
    Remains(owner).left_ship = False


def forget_wreck(t: Caribbean) -> None:
    mooring = RaidWreck(t.world)
    mooring.wreck_side = mooring.wreck_open_to = Side.NEITHER
    mooring.wreck_owner = None


@battle.BOARDED.listen
def make_way(t: Caribbean, winner: Captain, loser: Captain) -> None:
    forget_wreck(t)


@npc_battle.NPC_BOARDED.listen
def make_way_for_an_npc(t: Caribbean, winner: Captain, ship: NpcShip) -> None:
    forget_wreck(t)
