"""A crew combat of more than two."""

from collections.abc import Iterator

from engine.core.judging.schedule import offer_before
from engine.merchants.base.combat import boarding, losses, melee
from engine.merchants.base.combat.boarding import Swivels, fire_swivels, has_swivels_loaded
from engine.merchants.base.combat.losses import leave_battle
from engine.merchants.base.combat.lots import Among, pick_at_random
from engine.merchants.base.combat.melee import Melee, are_locked, crew, cut, has_blows
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import Combat, Exit, Fate, Orders, Stage, beats, is_fighting, on_one_deck
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.hostility import MANY_SHIPS
from engine.merchants.variants.overhaul import retreat, steal
from engine.merchants.variants.overhaul.retreat import means_to_leave

CREW_CHOICES = EPIC.clause("crew-choices")
FIGHT = EPIC.clause("fight")
RANDOM_VICTIM = EPIC.clause("random-victim")
CREW_CAP = EPIC.clause("crew-cap")
CANNONS_FIRST = EPIC.clause("cannons-before-crew")
SWIVELS_INTO_MELEE = EPIC.clause("swivels-into-melee")
SWIVELS_OTHERWISE = EPIC.clause("swivels-otherwise")
BEATS_ALL = EPIC.clause("retreat-beats-all")
NEEDS_SUCCESS = EPIC.clause("retreat-needs-success")
CHOOSE_SHIP = EPIC.clause("choose-stolen-ship")
BACK_TO_SEA = EPIC.clause("back-to-sea")
BOARDER_SUNK = EPIC.clause("boarder-sunk")
BOARDED_SUNK = EPIC.clause("boarded-sunk")
RETREAT_FIRST = EPIC.clause("retreat-before-sinking")

CAP_TIMING = EPIC.dispute(
    "crew-cap-timing",
    (CREW_CAP, CANNONS_FIRST),
    "Does a captain who begins the round with 3 crew, and loses 1 to cannon fire, deal up to 3 crew hits or 2?",
    {"after-cannons": "2: the crew is counted after the cannon hits.", "round-start": "3."},
    "The note is the later and more exact statement, and the rule before it still makes crew hits simultaneous.",
)
SINKING_AND_RETREAT = EPIC.dispute(
    "sinking-versus-retreat",
    (BOARDED_SUNK, RETREAT_FIRST),
    "Can a retreat save a captain in the round in which the boarded ship sinks?",
    {
        "cannons-only": "Yes if cannons sink it, but not if fire does, before anyone has rolled.",
        "always": "Yes, whatever sinks it.",
        "never": "No: all aboard die first.",
    },
    "A retreat is expressly spared from cannon fire, but fire kills both captains with no exception.",
)

# More crew than any ship has.
_NO_CAP = 99


def crowded(t: Caribbean) -> bool:
    return Combat(t.battle).crowded


@melee.EXTRA_CAP.adjust
def count_the_crew(t: Caribbean, fighter: Fighter) -> int:
    if not crowded(t):
        return 0
    if not t.under(CREW_CAP):
        return _NO_CAP
    lost = Melee(fighter).crew_at_the_roll - crew(t, fighter)
    return -lost if lost > 0 and t.reading(CAP_TIMING) == "after-cannons" and t.under(CANNONS_FIRST) else 0


@melee.FEWER_BLOWS.adjust
def fight(t: Caribbean, fighter: Fighter, blows: int) -> int:
    return blows if crowded(t) and not means_to_leave(fighter) and not t.under(FIGHT) else 0


def within_reach(t: Caribbean, fighter: Fighter) -> Among:
    wild = Melee(fighter).wild
    return tuple(
        is_fighting(other) and (on_one_deck(fighter, other) if wild else are_locked(t, fighter, other))
        for other in t.fighters
    )


def has_several_victims(t: Caribbean, fighter: Fighter) -> bool:
    several = has_blows(t, fighter) and sum(within_reach(t, fighter)) > 1
    return several and (Melee(fighter).wild or t.under(RANDOM_VICTIM))


@step(
    Rank.RANDOM_BLOWS,
    "{fighter} rolls for whose crew is hit",
    has_several_victims,
    Stage.CREWS,
    Stage.BOARDING,
    under=MANY_SHIPS,
)
def strike_at_random(t: Caribbean, fighter: Fighter) -> None:
    """One hit at a time."""
    victim = pick_at_random(t, fighter, within_reach(t, fighter))
    if victim is not None:
        cut(t, fighter, victim, 1)
    Melee(fighter).blows_left -= 1
    Melee(fighter).wild = Melee(fighter).wild and Melee(fighter).blows_left > 0


def joins_a_melee(fighter: Fighter) -> bool:
    deck = Fate(fighter).deck
    return deck is not None and Fate(deck).rounds_on_deck > 0


@boarding.SWIVELS_FIRE_WILD.claim
def fire_into_the_melee(t: Caribbean, fighter: Fighter) -> bool:
    return crowded(t) and (t.under(SWIVELS_INTO_MELEE) if joins_a_melee(fighter) else not t.under(SWIVELS_OTHERWISE))


@GAME.move("{fighter} holds the swivel guns", under=SWIVELS_INTO_MELEE)
def hold_swivels(t: Caribbean, fighter: Fighter) -> None:
    """On joining a crew combat, rather than risk hitting a friend."""
    if not has_swivels_loaded(t, fighter):
        t.refuse(ROUND, f"{fighter} is not about to fire swivel guns.")
    Swivels(fighter).swivels_loaded = False


@offer_before(fire_swivels)
def offer_to_hold(t: Caribbean, fighter: Fighter) -> Iterator[str]:
    if joins_a_melee(fighter) and t.in_force(SWIVELS_INTO_MELEE):
        yield f"{fighter} holds the swivel guns"


@retreat.WITHDRAWING.listen
def choose_to_leave(t: Caribbean, fighter: Fighter) -> None:
    if crowded(t):
        t.rely_on(CREW_CHOICES)


@retreat.HELD_BACK.claim
def beat_them_all(t: Caribbean, fighter: Fighter) -> bool:
    ahead = all(beats(fighter, other) for other in t.fighters if is_fighting(other) and are_locked(t, fighter, other))
    return crowded(t) and not ahead and t.under(BEATS_ALL)


@retreat.SLIPS_AWAY.claim
def need_a_success(t: Caribbean, fighter: Fighter) -> bool:
    no_skulls = all(Orders(other).skulls == 0 for other in t.fighters if Fate(other).deck is Fate(fighter).deck)
    return crowded(t) and no_skulls and not t.under(NEEDS_SUCCESS)


@steal.CHOOSING_A_SHIP.listen
def pick_a_ship(t: Caribbean, fighter: Fighter) -> None:
    t.rely_on(CHOOSE_SHIP)


@melee.LEAVING_DECK.listen
def go_back_to_sea(t: Caribbean, fighter: Fighter) -> None:
    if crowded(t) and is_fighting(fighter) and not Combat(t.battle).ashore:
        t.cite(BACK_TO_SEA)
        if t.is_off(BACK_TO_SEA):
            leave_battle(t, fighter, Exit.ESCAPED)


@melee.LEAVING_DECK.listen
def leave_a_sinking_deck(t: Caribbean, fighter: Fighter) -> None:
    deck = Fate(fighter).deck
    sinking = deck is not None and Fate(deck).ship_sunk and Combat(t.battle).stage is Stage.CREWS
    if crowded(t) and sinking and is_fighting(fighter):
        t.cite(RETREAT_FIRST)


@losses.FIGHTS_ON.claim
def fight_on(t: Caribbean, fighter: Fighter) -> bool:
    return crowded(t) and t.under(BOARDER_SUNK)


@losses.STAYS_DRY.claim
def race_the_water(t: Caribbean, fighter: Fighter) -> bool:
    stage = Combat(t.battle).stage
    if not crowded(t):
        return False
    if stage in (Stage.ORDERS, Stage.CONTEST):
        return t.reading(SINKING_AND_RETREAT) == "always"
    if not t.under(BOARDED_SUNK):
        return Fate(fighter).deck is not fighter
    trying = any(means_to_leave(other) for other in t.fighters if Fate(other).deck is Fate(fighter).deck)
    if stage is not Stage.CANNONS:
        return False
    # The crews' hits are dealt first either way, since they may bear on who killed whom.
    return not trying or (t.reading(SINKING_AND_RETREAT) != "never" and t.under(RETREAT_FIRST))
