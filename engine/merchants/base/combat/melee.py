"""Crew combat."""

from engine.core.hooks import Adjustment, Event
from engine.core.pieces import Flag, Number
from engine.core.sentences import form
from engine.merchants.base.combat import stations
from engine.merchants.base.combat.contest import ROLLED, TIE_MATTERS
from engine.merchants.base.combat.losses import leave_battle
from engine.merchants.base.combat.orders import CREW_ROUND, NO_CREW
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Exit, Fate, Orders, Stage, in_melee, is_fighting
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import HITS_PARRIED, Track, Vessel, left

CAP = BASE.clause("crew-cap")
TIE = BASE.clause("crew-tie")
LOSER = BASE.clause("crew-loser")

TIE_HITS = BASE.dispute(
    "crew-tie-hits",
    (TIE,),
    "When both crews are wiped out together, do skulls beyond a captain's crew count as hits in settling who wins?",
    {
        "hits-that-land": "No: only hits within the limit count, so it is nearly always the other dice that decide.",
        "every-skull": "Yes: more skulls win, as in any contest.",
    },
    "The summary that this rests on speaks of hits dealt, although between equal crews those are always level.",
)

EXTRA_CAP = Adjustment[Caribbean, Fighter]("the extra crew hits that {fighter} may deal")
FEWER_BLOWS = Adjustment[Caribbean, Fighter, int]("the crew hits that {fighter} loses out of {count}")
BLADES_CROSSED = Event[Caribbean, Fighter]("{fighter} rolls for crew combat")
CUT = Event[Caribbean, Fighter, Fighter]("{fighter} hits the crew of {foe}")
LEAVING_DECK = Event[Caribbean, Fighter]("{fighter} is about to leave crew combat")


class Melee(AtStation, of=Station):
    crew_at_the_roll = Number()
    blows_dealt = Number()
    blows_left = Number()
    # Whether the blows left may fall on a friend.
    wild = Flag()


def crew(t: Caribbean, fighter: Fighter) -> int:
    return left(t, fighter, Track.CREW)


def are_locked(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    """Enemies in one crew combat."""
    return stations.on_one_deck(one, other) and stations.at_odds(t, one, other)


@ROLLED.listen
def count_heads(t: Caribbean, fighter: Fighter) -> None:
    if in_melee(fighter):
        Melee(fighter).crew_at_the_roll = crew(t, fighter)


def blows_of(t: Caribbean, fighter: Fighter) -> int:
    blows = Orders(fighter).skulls * t.number(CREW_ROUND) if t.under(CREW_ROUND) else 0
    cap = Melee(fighter).crew_at_the_roll + EXTRA_CAP.total(t, fighter)
    if blows > cap and t.under(CAP):
        blows = cap
    return blows - FEWER_BLOWS.total(t, fighter, blows)


def cannons_are_done(t: Caribbean) -> bool:
    return Combat(t.battle).stage is Stage.CANNONS


@step(Rank.NEXT_STAGE, "the crews cross blades", cannons_are_done, Stage.CANNONS)
def cross_blades(t: Caribbean) -> None:
    """Every crew's hits are counted before any falls."""
    for fighter in t.fighters:
        if is_fighting(fighter) and in_melee(fighter):
            Melee(fighter).blows_dealt = Melee(fighter).blows_left = blows_of(t, fighter)
            Fate(fighter).rounds_on_deck = min(2, Fate(fighter).rounds_on_deck + 1)
            BLADES_CROSSED.announce(t, fighter)
    Combat(t.battle).stage = Stage.CREWS


def cut(t: Caribbean, fighter: Fighter, victim: Fighter, blows: int) -> None:
    blows -= HITS_PARRIED.total(t, victim, Track.CREW, blows)
    Vessel(victim).damage[Track.CREW] += min(blows, crew(t, victim))
    CUT.announce(t, fighter, victim)


def has_blows(t: Caribbean, fighter: Fighter) -> bool:
    return Melee(fighter).blows_left > 0


@step(Rank.BLOWS, "the crew of {fighter} strikes", has_blows, Stage.CREWS, Stage.BOARDING)
def strike(t: Caribbean, fighter: Fighter) -> None:
    """At its one enemy."""
    victim = None
    for other in t.fighters:
        if victim is None and is_fighting(other) and are_locked(t, fighter, other):
            victim = other
    if victim is not None:
        cut(t, fighter, victim, Melee(fighter).blows_left)
    Melee(fighter).blows_left = 0
    Melee(fighter).wild = False


def are_both_spent(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    striking = any(has_blows(t, fighter) for fighter in t.fighters)
    spent = Combat(t.battle).stage is Stage.CREWS and are_locked(t, one, other) and not striking
    return spent and crew(t, one) == 0 and crew(t, other) == 0


def lead_over(t: Caribbean, one: Fighter, other: Fighter) -> int:
    landed = Melee(one).blows_dealt - Melee(other).blows_dealt
    skulls = Orders(one).skulls - Orders(other).skulls
    return skulls if landed == 0 and skulls != 0 and t.reading(TIE_HITS) == "every-skull" else landed


@TIE_MATTERS.claim
def wipe_out_is_tied(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    return are_both_spent(t, one, other) and lead_over(t, one, other) == 0


def outfights(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    if not are_both_spent(t, one, other):
        return False
    lead = lead_over(t, one, other)
    return (lead > 0 or (lead == 0 and Orders(one).pips > Orders(other).pips)) and t.under(TIE)


def is_overcome(t: Caribbean, fighter: Fighter) -> bool:
    stage = Combat(t.battle).stage
    if stage not in (Stage.CREWS, Stage.BOARDING) or not (is_fighting(fighter) and in_melee(fighter)):
        return False
    if crew(t, fighter) > 0:
        return False
    return any(
        (is_fighting(other) and crew(t, other) > 0) or outfights(t, other, fighter)
        for other in t.fighters
        if are_locked(t, fighter, other)
    )


@step(Rank.CUTTING_DOWN, "{fighter} is cut down", is_overcome, Stage.CREWS, Stage.BOARDING)
def cut_down(t: Caribbean, fighter: Fighter) -> None:
    """With no crew left, against an enemy who has some, or who did better as both ran out."""
    if Fate(fighter).rounds_on_deck == 0:
        t.cite(NO_CREW)
    leave_battle(t, fighter, Exit.CUT_DOWN if t.under(LOSER) else Exit.ESCAPED)


def crews_are_done(t: Caribbean) -> bool:
    return Combat(t.battle).stage is Stage.CREWS


@step(Rank.NEXT_STAGE, "the crews draw breath", crews_are_done, Stage.CREWS)
def draw_breath(t: Caribbean) -> None:
    """Boardings come next."""
    Combat(t.battle).stage = Stage.BOARDING


def is_contested(t: Caribbean, deck: Fighter) -> bool:
    return any(
        is_fighting(other) and are_locked(t, one, other)
        for one in t.fighters
        if Fate(one).deck is deck and is_fighting(one) and crew(t, one) > 0
        for other in t.fighters
    )


def has_gone_quiet(t: Caribbean, fighter: Fighter) -> bool:
    between = Combat(t.battle).stage is Stage.BOARDING or Combat(t.battle).crowded
    calm = Combat(t.battle).stage in (Stage.BOARDING, Stage.ORDERS) and between
    return calm and any(Fate(other).deck is fighter for other in t.fighters) and not is_contested(t, fighter)


@step(Rank.MELEE_ENDS, "the crew combat aboard {fighter} ends", has_gone_quiet, Stage.BOARDING, Stage.ORDERS)
def end_melee(t: Caribbean, fighter: Fighter) -> None:
    """It is won, or left, or no crew is left to fight it."""
    standing = sum(Fate(other).deck is fighter and is_fighting(other) for other in t.fighters)
    if standing > 1 and not Combat(t.battle).crowded:
        t.cite(TIE)
        Combat(t.battle).broken_off = True
    for other in t.fighters:
        if Fate(other).deck is fighter:
            LEAVING_DECK.announce(t, other)
    for other in t.fighters:
        if Fate(other).deck is fighter:
            leave_deck(other)


def leave_deck(fighter: Fighter) -> None:
    Fate(fighter).deck = None
    Fate(fighter).rounds_on_deck = 0


@GAME.fact(
    "{fighter} fights aboard the ship of {foe}",
    form("{fighter} is not in crew combat", foe=None),
    about=Fate.deck,
)
def fights_aboard(t: Caribbean, fighter: Fighter, foe: Fighter | None) -> None:
    """Whose ship holds the crew combat. Setting it for a boarder puts the boarded captain in the combat too."""
    Fate(fighter).deck = foe
    if foe is not None:
        Fate(foe).deck = foe
        Combat(t.battle).past_first_round = True
        Combat(t.battle).stage = Stage.ORDERS


@GAME.fact("{fighter} has fought {amount} round(s) of crew combat", about=Fate.rounds_on_deck, aside=True)
def has_fought_rounds(t: Caribbean, fighter: Fighter, count: int) -> None:
    """Of the present one. Rounds after the second are not counted."""
    Fate(fighter).rounds_on_deck = min(2, count)
