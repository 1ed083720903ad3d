"""What a surprise attack does, and what it costs, however it came about."""

from engine.core.pieces import Choice, Facet, Flag, Someone
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain.bounties import Cause, give_bounty
from engine.merchants.base.captain.cards import play_glory_card
from engine.merchants.base.captain.legends import Legend, is_played_as
from engine.merchants.base.combat import contest, guns, orders
from engine.merchants.base.combat.gunnery import open_fire
from engine.merchants.base.combat.hits import Gunnery, Volley
from engine.merchants.base.combat.stations import Combat, Order
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_scouting import bars
from engine.merchants.base.pieces import Battle, Captain, Caribbean, Fighter, Ship
from engine.merchants.base.voyage.ships import Track, left
from engine.merchants.variants.piracy.status import PirateRecord, turn_traitor
from engine.merchants.variants.surprise import SURPRISE

EXTRA_BOUNTY = SURPRISE.clause("extra-bounty", 1, least=1)
EXTRA_PIRATE_BOUNTY = SURPRISE.clause("extra-pirate-bounty")
BROADSIDE = SURPRISE.clause("free-broadside", 1)
NO_LONG_GUNS = SURPRISE.clause("no-long-guns")
OPENING_ACTION = SURPRISE.clause("opening-action")
VICTIM_RESTRICTED = SURPRISE.clause("victim-restricted")
FOG = SURPRISE.clause("fog")
FOG_BOUNTY = SURPRISE.clause("fog-bounty")
MAN_O_WAR = SURPRISE.clause("man-o-war")
ALI_VEZAZ = SURPRISE.clause("ali-vezaz")

TIMING = SURPRISE.dispute(
    "broadside-timing",
    (BROADSIDE, OPENING_ACTION),
    "Are the free hits a volley before the first round, or that round's own cannon fire?",
    {
        "extra-volley": "They come first, and the attacker may shoot again in the first round.",
        "is-round-one": "They are all that the attacker's cannons do in the first round.",
    },
    "They take the place of the long guns, and the attacker still has a free choice of action in that round.",
)
ON_NOTHING = SURPRISE.dispute(
    "extra-on-nothing",
    (EXTRA_BOUNTY,),
    "Is the extra bounty due when the attack itself brings none, as when a non-pirate surprises a pirate?",
    {
        "doubles-only": "No: it is a second copy of whatever bounty the attack brings.",
        "always": "Yes: it comes from the victim's nation, if there is one.",
    },
    "The text names no nation for it, and lets it follow the attack's own bounty for a traitor.",
)


class Ambush(Facet, of=Battle):
    ambusher = Someone[Captain]()
    extra_bounty_from = Choice(Nation, Nation.NEUTRAL)
    extra_pirate_bounty = Flag()


def is_too_well_known(t: Caribbean, captain: Captain, firmly: bool) -> bool:
    if captain.ship is Ship.MAN_O_WAR and bars(t, MAN_O_WAR, firmly, f"{captain} sails a man-o-war."):
        return True
    return is_played_as(captain, Legend.ALI_VEZAZ) and bars(t, ALI_VEZAZ, firmly, f"{captain} is Ali Vezaz.")


def add_extra_bounty(t: Caribbean, captain: Captain, victim: Fighter, honest: bool, treason: bool) -> None:
    """`honest` and `treason` tell what the attack itself was."""
    ambush = Ambush(t.battle)
    if treason:
        ambush.extra_pirate_bounty = t.under(EXTRA_PIRATE_BOUNTY)
        if ambush.extra_pirate_bounty:
            turn_traitor(t, captain)
    elif (honest or t.reading(ON_NOTHING) == "always") and t.under(EXTRA_BOUNTY):
        ambush.extra_bounty_from = victim.nation
        give_bounty(t, captain, victim.nation, Cause.DEED, t.number(EXTRA_BOUNTY))


def spring(t: Caribbean, captain: Captain, victim: Fighter) -> None:
    Ambush(t.battle).ambusher = captain
    if t.under(BROADSIDE):
        open_fire(captain, victim, left(t, captain, Track.CANNONS) * t.number(BROADSIDE), Volley.SURPRISE)
        if victim.as_captain is not None and t.in_force(FOG):
            t.remind(f'Before the dice, "{victim} plays Fog" is allowed, with that card.')


@guns.LONG_GUNS_SILENT.claim
def silence_long_guns(t: Caribbean, firmly: bool) -> bool:
    return Ambush(t.battle).ambusher is not None and bars(t, NO_LONG_GUNS, firmly, "This is a surprise attack.")


@orders.OPEN_IN_THE_FIRST_ROUND.claim
def choose_freely(t: Caribbean, fighter: Fighter, order: Order) -> bool:
    ambusher = Ambush(t.battle).ambusher
    return ambusher is not None and (t.under(OPENING_ACTION) if fighter is ambusher else not t.under(VICTIM_RESTRICTED))


@contest.HOLDS_FIRE.claim
def have_fired_already(t: Caribbean, fighter: Fighter) -> bool:
    first = Ambush(t.battle).ambusher is fighter and not Combat(t.battle).past_first_round
    return first and t.reading(TIMING) == "is-round-one"


@GAME.move("{captain} plays Fog", under=FOG)
def play_fog(t: Caribbean, captain: Captain) -> None:
    """The glory card, against a surprise attack whose hit locations have not been rolled."""
    ambush = Ambush(t.battle)
    ambusher = ambush.ambusher
    if ambusher is None or Gunnery(ambusher).volley is not Volley.SURPRISE or Gunnery(ambusher).shots <= 0:
        t.withhold(FOG, "No surprise attack is waiting for its hit locations.")
        return
    play_glory_card(t, captain)
    Gunnery(ambusher).shots = 0
    ambush.ambusher = None
    t.cite(FOG_BOUNTY)
    if t.is_off(FOG_BOUNTY):
        take_back_the_bounty(t, ambusher)


def take_back_the_bounty(t: Caribbean, captain: Captain) -> None:
    nation = Ambush(t.battle).extra_bounty_from
    if nation is not Nation.NEUTRAL:
        captain.bounties[nation] = max(1, captain.bounties[nation] - t.figure(EXTRA_BOUNTY))
        captain.earned[nation] = min(captain.earned[nation], captain.bounties[nation])
    if Ambush(t.battle).extra_pirate_bounty:
        PirateRecord(captain).pirate_bounties = max(1, PirateRecord(captain).pirate_bounties - 1)
