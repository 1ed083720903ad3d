"""The special weapons that defenders lay on a raid's cards."""

from engine.core.dice import SKULL_DIE
from engine.core.hooks import Event
from engine.core.pieces import Facet, Number, Row
from engine.core.sentences import form
from engine.core.table import SWITCHED_OFF
from engine.merchants.base.combat.battle import perish
from engine.merchants.base.combat.hits import NUMBERED
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid, RaidStage, deal_hits, is_doubled, require_counted
from engine.merchants.base.voyage.ships import Track, Vessel, Weapon, suffer
from engine.merchants.seas.locations import location_raids
from engine.merchants.variants.port_raid import LOCATION_RAIDS, PORT_RAID, siege
from engine.merchants.variants.port_raid.siege import BOMBARDMENT, Combatant, Side, Siege, besieging

WEAPONS = PORT_RAID.clause("defender-weapons", firm=True)
NEED_VARIANT = PORT_RAID.clause("weapons-need-variant")
GRAPE = PORT_RAID.clause("grape-shot", firm=True)
CHAIN = PORT_RAID.clause("chain-shot", firm=True)
EXPLOSIVE = PORT_RAID.clause("explosive-shot", firm=True)
DOUBLE = PORT_RAID.clause("double-shot", 2, fixed=True, least=1)
DOUBLE_DOUBLED = PORT_RAID.clause("double-shot-doubled", 4, least=1)
HEATED = PORT_RAID.clause("heated-shot", 2, fixed=True)
HEATED_DOUBLED = PORT_RAID.clause("heated-shot-doubled", 4)
HEATED_SKULLS = PORT_RAID.clause("heated-shot-skulls", firm=True)
SMOKE = PORT_RAID.clause("smoke-shot", 1, fixed=True)
SMOKE_DOUBLED = PORT_RAID.clause("smoke-shot-doubled", 2)

AIMED = {
    Weapon.GRAPESHOT: (Track.CREW, GRAPE),
    Weapon.CHAIN_SHOT: (Track.MASTS, CHAIN),
    Weapon.EXPLOSIVE_SHOT: (Track.CANNONS, EXPLOSIVE),
}
SHOT = (*AIMED, Weapon.DOUBLE_SHOT, Weapon.HEATED_SHOT, Weapon.SMOKE_SHOT)


CARD_STRUCK = Event[Caribbean, Captain, Weapon]("{captain} strikes a port's card with {weapon}")


class LaidWeapons(Facet, of=World):
    laid = Row(SHOT, Number())


class BombardmentHits(Facet, of=Captain):
    heated_hits = Number()
    # So many of those have been rolled, and show a skull.
    heated_skulls = Number()
    smoke = Number()


@siege.BESIEGED.listen
def clear_cards(t: Caribbean) -> None:
    for weapon in SHOT:
        LaidWeapons(t.world).laid[weapon] = 0


@GAME.move("{captain} places {weapon} on a hit card", under=WEAPONS)
def place_weapon(t: Caribbean, captain: Captain, weapon: Weapon) -> None:
    """A defender discards the weapon onto a card that shows a hit icon."""
    if not t.playing(LOCATION_RAIDS):
        t.refuse(NEED_VARIANT, f"This game is played without {LOCATION_RAIDS}.")
    if not besieging(t) or Combatant(captain).side is not Side.DEFENDERS:
        t.refuse(WEAPONS, f"{captain} is not defending a port.")
    if Raid(t.world).raid_stage is not RaidStage.DRAWN:
        t.refuse(BOMBARDMENT, "Weapons are placed before the bombardment.")
    if weapon not in SHOT:
        t.refuse(WEAPONS, f"Only shot can be placed on a card, not {weapon}.")
    for aimed in tuple(AIMED):
        if weapon is aimed:
            t.rely_on(AIMED[aimed][1])
    if not Vessel(captain).weapons[weapon]:
        t.refuse(WEAPONS, f"{captain} has no {weapon}.")
    laid = LaidWeapons(t.world).laid
    if sum(laid[each] for each in SHOT) >= Raid(t.world).raid_cards:
        t.refuse(WEAPONS, "Every card has a weapon on it.")
    Vessel(captain).weapons[weapon] = False
    laid[weapon] += 1
    t.remind(f'If the card outlasts the bombardment, say whom "the {weapon} card hits".')


@GAME.move(
    "the {weapon} card hits {captain}",
    form("the double shot card hits {captain} in the {track}", weapon=Weapon.DOUBLE_SHOT),
    under=WEAPONS,
)
def fire(t: Caribbean, weapon: Weapon, captain: Captain, track: Track | None = None) -> None:
    """In place of the card's own hit. Double shot needs the track that is printed on the card."""
    require_counted(t, captain)
    laid = LaidWeapons(t.world).laid
    if not besieging(t) or weapon not in SHOT or laid[weapon] <= 0:
        t.refuse(WEAPONS, f"No card has {weapon} on it.")
    if Raid(t.world).raid_stage is not RaidStage.COUNTED or Siege(t.world).landed:
        t.withhold(siege.RESOLVE_HITS, "The hits come before the assault.")
    laid[weapon] -= 1
    if not t.under(siege.RESOLVE_HITS):
        return
    target = BombardmentHits(captain)
    doubled = is_doubled(t, captain)
    if track is not None:
        strike(t, captain, track, t.number(DOUBLE_DOUBLED) if doubled and t.under(DOUBLE_DOUBLED) else t.number(DOUBLE))
    elif weapon is Weapon.DOUBLE_SHOT:
        t.refuse(DOUBLE, f'Name the printed track, as in "the double shot card hits {captain} in the hull".')
    elif weapon is Weapon.HEATED_SHOT:
        target.heated_hits += t.number(HEATED_DOUBLED) if doubled and t.under(HEATED_DOUBLED) else t.number(HEATED)
        t.remind(f'Say "{captain} rolls for the heated shot", or for each die where "the heated shot hits {captain}".')
    elif weapon is Weapon.SMOKE_SHOT:
        target.smoke += t.number(SMOKE_DOUBLED) if doubled and t.under(SMOKE_DOUBLED) else t.number(SMOKE)
    else:
        aimed_at, clause = AIMED[weapon]
        t.cite(clause)
        deal_hits(t, captain, 1, aimed_at)
        CARD_STRUCK.announce(t, captain, weapon)


def strike(t: Caribbean, captain: Captain, track: Track, hits: int) -> None:
    if suffer(t, captain, track, hits):
        perish(t, captain)


@GAME.move(
    form("the heated shot hits {captain} in the {track}", skull=False),
    form("{captain} takes a heated shot skull in the {track}", skull=True),
    under=HEATED,
)
def burn(t: Caribbean, captain: Captain, track: Track, skull: bool) -> None:
    """One location die. On a skull the raider picks the track."""
    if BombardmentHits(captain).heated_hits <= 0:
        t.refuse(HEATED, f"{captain} has no heated shot hit to take.")
    if skull and not t.under(HEATED_SKULLS):
        t.withhold(HEATED_SKULLS, f"{SWITCHED_OFF} Roll that die again.")
    if not skull and track is Track.HULL:
        t.withhold(HEATED_SKULLS, f'No die shows the hull. Say "{captain} takes a heated shot skull in the hull".')
    if not skull and BombardmentHits(captain).heated_hits <= BombardmentHits(captain).heated_skulls:
        t.withhold(HEATED_SKULLS, f'Only skulls are left. Say "{captain} takes a heated shot skull in the {track}".')
    BombardmentHits(captain).heated_hits -= 1
    BombardmentHits(captain).heated_skulls = max(0, BombardmentHits(captain).heated_skulls - skull)
    strike(t, captain, track, 1)


@GAME.move("{captain} rolls for the heated shot", under=HEATED)
def roll_for_heated_shot(t: Caribbean, captain: Captain) -> None:
    """All its location dice at once. The skulls are left for the raider to place."""
    target = BombardmentHits(captain)
    dice = target.heated_hits - target.heated_skulls
    if dice <= 0:
        t.refuse(HEATED, f"{captain} has no heated shot die to roll.")
    cargo, masts, crew, cannons, skulls = t.faces(captain, dice, "the heated shot", SKULL_DIE)
    if skulls > 0 and t.under(HEATED_SKULLS):
        target.heated_skulls += skulls
        t.remind(f'For each skull, say "{captain} takes a heated shot skull in the masts" or the like.')
    target.heated_hits -= dice - skulls
    sunk = False
    for track, hits in zip(NUMBERED, (cargo, masts, crew, cannons), strict=True):
        if hits > 0:
            sunk = suffer(t, captain, track, hits) or sunk
    if sunk:
        perish(t, captain)


@raids.RETREATING.listen
@location_raids.ASSAULTING.listen
def require_hits_taken(t: Caribbean, captain: Captain) -> None:
    if BombardmentHits(captain).heated_hits > 0:
        t.refuse(HEATED, f"First say where the heated shot hits {captain}.")


@raids.SUCCEEDED.listen
@raids.FAILED.listen
@raids.RETREATED.listen
def clear_smoke(t: Caribbean, captain: Captain) -> None:
    BombardmentHits(captain).smoke = 0


@GAME.fact("{captain} has {amount} heated shot hit(s) to take", about=BombardmentHits.heated_hits)
def has_heated_hits(t: Caribbean, captain: Captain, count: int) -> None:
    """The location dice that are still to be rolled."""
    BombardmentHits(captain).heated_hits = count
    BombardmentHits(captain).heated_skulls = 0


GAME.plain_fact(
    "{captain} loses {amount} Leadership die/dice to smoke",
    about=BombardmentHits.smoke,
    help="In the first round of the raider's first crew combat.",
)
