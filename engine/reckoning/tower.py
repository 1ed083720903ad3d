"""How a battle ends. The cubes fall on the table, and the referee says what they show."""

from engine.reckoning.attacks import BATTLE, DEFEND_PORT, building_of
from engine.reckoning.game import BASE, GAME, MERCHANT
from engine.reckoning.gaps import NO_BATTLE
from engine.reckoning.pieces import Captain, Good, Ocean, Target
from engine.reckoning.ships import call_off_the_raid, hurt

LOSER = BASE.clause("loser-damage", 1)
TIE = BASE.clause("tie")
DESTROYED = BASE.clause("building-destroyed")
SHIP_TAKES_DAMAGE = MERCHANT.clause("ship-takes-damage")
RAID_CANCELLED = MERCHANT.clause("raid-cancelled")

WHOSE_WIN = MERCHANT.dispute(
    "whose-win",
    (RAID_CANCELLED, DEFEND_PORT),
    "Which result of the battle for a Port cancels the Raid?",
    {
        "defender-wins": "A win for the defender, or the Pirate's sinking.",
        "pirate-fails-to-win": "A level count of crowns does too.",
    },
    "The text speaks to the defender, and names winning as the condition.",
)


@GAME.move(
    "the tower shows {crowns} crown(s) to {against}",
    "the tower shows {crowns} crown(s) to {against} and the attacker deals {dealt} damage and takes {taken}",
    under=BATTLE,
)
def settle(t: Ocean, crowns: int, against: int, dealt: int = 0, taken: int = 0) -> None:
    """The attacker's crowns come first. Give the damage that the cubes show; the rules add the loser's."""
    battle = t.battle
    attacker, defender = battle.attacker, battle.defender
    if attacker is None:
        t.refuse(BATTLE, "Nobody has attacked.", remedy=NO_BATTLE())
        return
    won = crowns > against or (crowns == against and t.under(TIE))
    lost = crowns < against
    ashore = battle.target in (Target.FORT, Target.GARRISON, Target.OUTPOST)
    if won and ashore and t.under(DESTROYED):
        t.islands[attacker.place].has[building_of(battle.target)] = False
    attacker.fresh_damage = for_losing(t, lost) if taken + battle.attacker_hits == 0 else 0
    if defender is not None:
        defender.beaten = defender.beaten or won
        defender.fresh_damage = for_losing(t, won) if dealt + battle.defender_hits == 0 else 0
    exchange_fire(t, attacker, dealt + for_losing(t, won), taken + for_losing(t, lost))
    if t.raid.raider is attacker:
        beaten = lost or (crowns == against and t.reading(WHOSE_WIN) == "pirate-fails-to-win")
        if beaten and t.under(RAID_CANCELLED):
            call_off_the_raid(t, attacker)


def for_losing(t: Ocean, has_lost: bool) -> int:
    return t.number(LOSER) if has_lost and t.under(LOSER) else 0


def exchange_fire(t: Ocean, attacker: Captain, dealt: int, taken: int) -> None:
    """It ends the battle. The coins of a sunken ship go to the other ship, unless that sinks too."""
    battle, defender = t.battle, t.battle.defender
    if battle.turning:
        attacker.pirate = True
    attacker.sunk = False
    attacker.last_foe = defender
    from_attacker = hurt(t, attacker, taken + battle.attacker_hits)
    if defender is not None:
        defender.sunk = False
        defender.last_foe = attacker
        defender.fought = defender.has_defended = True
        hits = dealt + battle.defender_hits
        exposed = hits > 0 and (battle.target is Target.SHIP or t.under(SHIP_TAKES_DAMAGE))
        from_defender = hurt(t, defender, hits) if exposed else 0
        if not attacker.sunk:
            attacker.aboard[Good.COIN] += from_defender
        if not defender.sunk:
            defender.aboard[Good.COIN] += from_attacker
    battle.reset()
