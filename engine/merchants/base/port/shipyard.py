"""Repairs, crew and special weapons, and the ports that sell them on their own terms."""

from engine.core.hooks import Exemption, Gap
from engine.core.pieces import Facet, Flag
from engine.merchants.base.board.chart import Nation, Zone
from engine.merchants.base.board.ports import Activity, berthed_at, port_activity
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.mods import MORE_FOR_SALE
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, Weapon, damage_to_repair

REPAIR = BASE.clause("port-repair", 2, fixed=True)
RECRUIT = BASE.clause("port-recruit", 2, fixed=True)
RECRUIT_ONCE = BASE.clause("port-recruit-once")
WEAPONS = BASE.clause("port-weapon", 3, fixed=True, sale=1)
PORT_ROYAL = BASE.clause("text-port-royal-crew")
OLD_PROVIDENCE = BASE.clause("text-old-providence", 1)
PETITE_GOAVE = BASE.clause("text-petite-goave")

HULL_RESTORED = BASE.clause("mod-reinforced-hull-repair")

NOT_SOLD = (Weapon.FLINTLOCKS, Weapon.SMOKE_SHOT, Weapon.EXPLOSIVE_SHOT)

RECRUITS_FOR_FREE = Exemption[Caribbean, Captain]("{captain} recruits for free")
OLD_PROVIDENCE_FOLLOWS_FLAG = Exemption[Caribbean]("Old Providence helps those wanted by its present nation")
OLD_PROVIDENCE_SHUNS = Exemption[Caribbean, Captain]("Old Providence does not help {captain}")

UNSEEN_DAMAGE = Gap[Captain, Track, int]()
UNSEEN_REPAIRS = Gap[Captain]()
UNSEEN_WEAPON = Gap[Captain, Weapon]()


class RecruitingRoll(Facet, of=Captain):
    has_sought_crew = Flag()


def old_providence_helps(t: Caribbean, captain: Captain) -> bool:
    if not berthed_at(captain, Zone.OLD_PROVIDENCE):
        return False
    nation = captain.waters.nation if OLD_PROVIDENCE_FOLLOWS_FLAG.claimed(t) else Nation.SPANISH
    return captain.wanted_by(nation) and not OLD_PROVIDENCE_SHUNS.claimed(t, captain) and t.under(OLD_PROVIDENCE)


def petite_goave_helps(t: Caribbean, captain: Captain) -> bool:
    if not berthed_at(captain, Zone.PETITE_GOAVE):
        return False
    if captain.pirate:
        t.refuse(PETITE_GOAVE, f"{captain} is a pirate, and gets neither crew nor repairs in Petite Goave.")
    return not captain.pirate and t.under(PETITE_GOAVE)


def pay_for_repairs(t: Caribbean, captain: Captain, points: int) -> None:
    if not petite_goave_helps(t, captain) and not old_providence_helps(t, captain):
        pay(t, captain, points * t.number(REPAIR))


@GAME.move("{captain} repairs {count} {track}", under=REPAIR)
def repair(t: Caribbean, captain: Captain, count: int, track: Track) -> None:
    """Points of damage to one track."""
    port_activity(t, captain, Activity.REPAIRS)
    if track is Track.CREW:
        t.refuse(REPAIR, f'Crew is not repaired. Say "{captain} recruits" or "{captain} hires {count} crew".')
    damage = Vessel(captain).damage[track]
    if count > damage:
        t.refuse(REPAIR, f"{captain} has {damage} damage to {track}.", remedy=UNSEEN_DAMAGE(captain, track, count))
    pay_for_repairs(t, captain, count)
    Vessel(captain).damage[track] = damage - count


@GAME.move("{captain} repairs everything", under=REPAIR)
def repair_everything(t: Caribbean, captain: Captain) -> None:
    """All damage except to the crew."""
    port_activity(t, captain, Activity.REPAIRS)
    points = damage_to_repair(captain)
    if points == 0:
        t.refuse(REPAIR, f"{captain} has nothing to repair.", remedy=UNSEEN_REPAIRS(captain))
    pay_for_repairs(t, captain, points)
    for track in Track:
        if track is not Track.CREW:
            Vessel(captain).damage[track] = 0


@GAME.move("{captain} repairs the reinforced hull", under=HULL_RESTORED)
def repair_reinforced_hull(t: Caribbean, captain: Captain) -> None:
    """Turns it face up again, at the price of one point of damage."""
    port_activity(t, captain, Activity.REPAIRS)
    if not (Vessel(captain).mods[Mod.REINFORCED_HULL] and Vessel(captain).flipped[Mod.REINFORCED_HULL]):
        t.refuse(REPAIR, f"{captain} has no reinforced hull face down.")
    pay_for_repairs(t, captain, 1)
    Vessel(captain).flipped[Mod.REINFORCED_HULL] = False


def crew_is_free(t: Caribbean, captain: Captain) -> bool:
    if berthed_at(captain, Zone.PORT_ROYAL) and captain.pirate and t.under(PORT_ROYAL):
        return True
    return petite_goave_helps(t, captain) or RECRUITS_FOR_FREE.claimed(t, captain)


@GAME.move("{captain} recruits", under=RECRUIT)
def recruit(t: Caribbean, captain: Captain) -> None:
    """A Leadership roll to fill the crew for nothing. Where recruiting is free there is no roll."""
    port_activity(t, captain, Activity.RECRUITING)
    if Vessel(captain).damage[Track.CREW] == 0:
        t.refuse(RECRUIT, f"{captain} has a full crew.", remedy=UNSEEN_DAMAGE(captain, Track.CREW, 1))
    if not crew_is_free(t, captain):
        if RecruitingRoll(captain).has_sought_crew:
            t.refuse(RECRUIT_ONCE, f"{captain} has already rolled for crew, and may still hire some.")
        RecruitingRoll(captain).has_sought_crew = True
        if not passes(t, captain, Skill.LEADERSHIP):
            return
    Vessel(captain).damage[Track.CREW] = 0


@GAME.move("{captain} hires {count} crew", under=RECRUIT)
def hire_crew(t: Caribbean, captain: Captain, count: int) -> None:
    """Crew for gold, with no roll."""
    port_activity(t, captain, Activity.RECRUITING)
    places = Vessel(captain).damage[Track.CREW]
    if count > places:
        reason = f"{captain} has room for {places} more crew."
        t.refuse(RECRUIT, reason, remedy=UNSEEN_DAMAGE(captain, Track.CREW, count))
    if not crew_is_free(t, captain):
        pay(t, captain, count * t.number(RECRUIT))
    Vessel(captain).damage[Track.CREW] = places - count


@sailing.PORT_ACTION_OVER.listen
def allow_another_roll(t: Caribbean, captain: Captain) -> None:
    RecruitingRoll(captain).has_sought_crew = False


@GAME.move("{captain} buys {weapon}", under=WEAPONS)
def buy_weapon(t: Caribbean, captain: Captain, weapon: Weapon) -> None:
    """A special weapon, in any port."""
    port_activity(t, captain, Activity.WEAPONS)
    if weapon in NOT_SOLD and not MORE_FOR_SALE.claimed(t):
        t.refuse(WEAPONS, f"No port sells {weapon} without Battle Overhaul.")
    if Vessel(captain).weapons[weapon]:
        t.refuse(WEAPONS, f"{captain} already has {weapon}.")
    pay(t, captain, t.number(OLD_PROVIDENCE) if old_providence_helps(t, captain) else t.number(WEAPONS))
    Vessel(captain).weapons[weapon] = True


@GAME.move("{captain} sells {weapon}", under=WEAPONS)
def sell_weapon(t: Caribbean, captain: Captain, weapon: Weapon) -> None:
    """A special weapon, in any port."""
    port_activity(t, captain, Activity.WEAPONS)
    if not Vessel(captain).weapons[weapon]:
        t.refuse(WEAPONS, f"{captain} has no {weapon}.", remedy=UNSEEN_WEAPON(captain, weapon))
    captain.gold += t.number(WEAPONS, "sale")
    Vessel(captain).weapons[weapon] = False
