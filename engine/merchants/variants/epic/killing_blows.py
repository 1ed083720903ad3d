"""Who killed whom."""

from engine.core.pieces import Flag
from engine.core.sentences import form
from engine.merchants.base.combat import ending, fire, gunnery, losses, melee, stations
from engine.merchants.base.combat.hits import Gunnery, Volley
from engine.merchants.base.combat.lots import Among
from engine.merchants.base.combat.melee import are_locked, crew
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Exit, Fate, Order, Orders, any_fighter, in_melee
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import Weapon
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.hostility import MANY_SHIPS, for_each_fighter
from engine.merchants.variants.overhaul.hazard import HAZARD_ROLLED

SINKING = EPIC.clause("sinking-credit")
BOARDING = EPIC.clause("boarding-credit")
MELEE = EPIC.clause("melee-credit")
PRECEDENCE = EPIC.clause("sinking-takes-precedence")

UNCREDITED = EPIC.dispute(
    "uncredited-kills",
    (SINKING, PRECEDENCE),
    "Who dealt the killing blow when a ship is sunk by fire, a gunpowder hazard or a ram?",
    {
        "source": "Whoever rammed it, fired the explosive shot or lit the fire.",
        "that-rounds-shooter": "The best Seamanship roll among those who shot it that round, if any did.",
        "nobody": "Nobody.",
    },
    "The text asks who killed whom, and uses the rolls only to choose between killers who strike together.",
)


class HitsCredit(AtStation, of=Station):
    # In this round.
    shot_by = for_each_fighter()
    cut_by = for_each_fighter()
    lit_by = any_fighter()
    powder_lit_by = any_fighter()
    # The latest hits on the ship came from no gun, but from what this fighter started.
    harmed_indirectly = Flag()
    harmed_by = any_fighter()
    drowned_with = any_fighter()
    credited = Flag()


def harm_indirectly(victim: Fighter, source: Fighter | None) -> None:
    HitsCredit(victim).harmed_indirectly = True
    HitsCredit(victim).harmed_by = source


@gunnery.STRUCK.listen
def note_a_hit(t: Caribbean, fighter: Fighter, victim: Fighter) -> None:
    guns, wounds = Gunnery(fighter), HitsCredit(victim)
    if not Combat(t.battle).crowded:
        return
    if guns.volley is Volley.RAM:
        harm_indirectly(victim, fighter)
        return
    wounds.shot_by[fighter] = True
    wounds.harmed_indirectly = False
    if guns.loaded is Weapon.HEATED_SHOT:
        wounds.lit_by = fighter
    if guns.loaded is Weapon.EXPLOSIVE_SHOT:
        wounds.powder_lit_by = fighter


@fire.BURNED.listen
def note_the_fire(t: Caribbean, fighter: Fighter) -> None:
    wounds = HitsCredit(fighter)
    for other in t.fighters:
        # A fire that has spread is still the work of whoever lit it.
        if wounds.lit_by is None and Fate(fighter).deck is Fate(other).deck and in_melee(other):
            wounds.lit_by = HitsCredit(other).lit_by
    wounds.powder_lit_by = wounds.lit_by
    harm_indirectly(fighter, wounds.lit_by)


@HAZARD_ROLLED.listen
def note_the_blast(t: Caribbean, fighter: Fighter) -> None:
    if fighter.in_battle:
        harm_indirectly(fighter, HitsCredit(fighter).powder_lit_by)


@melee.CUT.listen
def note_a_cut(t: Caribbean, fighter: Fighter, victim: Fighter) -> None:
    HitsCredit(victim).cut_by[fighter] = Combat(t.battle).crowded


@losses.DROWNING.listen
def note_the_deck(t: Caribbean, fighter: Fighter) -> None:
    HitsCredit(fighter).drowned_with = Fate(fighter).deck


@ending.OUTCOME_ENTERED.listen
def take_the_referees_word(t: Caribbean, fighter: Fighter) -> None:
    HitsCredit(fighter).credited = True


@ending.ROUND_ENDING.listen
def forget_the_round(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).crowded:
        for other in t.fighters:
            HitsCredit(fighter).shot_by[other] = HitsCredit(fighter).cut_by[other] = False


def is_uncredited(t: Caribbean, fighter: Fighter) -> bool:
    return Combat(t.battle).crowded and stations.has_fallen(fighter) and not HitsCredit(fighter).credited


@step(Rank.CREDIT, "the killing blow on {fighter} is credited", is_uncredited, under=MANY_SHIPS)
def credit(t: Caribbean, fighter: Fighter) -> None:
    """While the round's rolls still stand."""
    wounds = HitsCredit(fighter)
    wounds.credited = True
    by_blade = Fate(fighter).exit is Exit.CUT_DOWN
    was_cut = any(wounds.cut_by[other] for other in t.fighters)
    if not by_blade and was_cut and crew(t, fighter) == 0:
        by_blade = not t.under(PRECEDENCE)
    deck = wounds.drowned_with
    hull = HitsCredit(fighter if deck is None else deck)
    if not by_blade and hull.harmed_indirectly and t.reading(UNCREDITED) != "that-rounds-shooter":
        Fate(fighter).killer = hull.harmed_by if t.reading(UNCREDITED) == "source" else None
        return
    overrun = by_blade and Fate(fighter).rounds_on_deck == 0
    among = tuple(
        had_a_hand(t, other, fighter, overrun, was_cut) if by_blade else hull.shot_by[other] for other in t.fighters
    )
    if sum(among) == 1 or t.under(BOARDING if overrun else MELEE if by_blade else SINKING):
        Fate(fighter).killer = best_roller(t, among)


def had_a_hand(t: Caribbean, other: Fighter, victim: Fighter, overrun: bool, was_cut: bool) -> bool:
    if was_cut:
        return HitsCredit(victim).cut_by[other]
    return are_locked(t, other, victim) and (
        not overrun or Orders(other).order is Order.BOARD or Fate(other).deck is other
    )


def best_roller(t: Caribbean, among: Among) -> Fighter | None:
    """Of rolls that are still level on their other dice, the first."""
    skulls = tuple(Orders(each).skulls if counted else -1 for each, counted in zip(t.fighters, among, strict=True))
    most = max(skulls)
    tied = sum(own == most for own in skulls) > 1
    best, best_pips = None, -1
    for fighter, own in zip(t.fighters, skulls, strict=True):
        if own == most and own >= 0:
            if tied and Orders(fighter).pips == 0:
                Orders(fighter).pips = t.pips(fighter, Orders(fighter).blanks)
            if Orders(fighter).pips > best_pips:
                best, best_pips = fighter, Orders(fighter).pips
    return best


GAME.plain_fact(
    "{fighter} was killed by {foe}",
    form("{fighter} was killed by nobody", foe=None),
    about=Fate.killer,
    help="Who dealt the killing blow, in a battle of more than two ships.",
)
