"""A battle by its result. A line that only repeats what the rules have done already changes nothing."""

from collections.abc import Callable
from typing import Any

from engine.core.cells import Changes
from engine.core.judging.catching_up import CatchUp
from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.core.sentences import Phrasing, form
from engine.core.table import Refusal
from engine.reckoning.attacks import (
    BATTLE,
    MARQUE_MERCHANTS,
    SHIP_DEFENDS,
    TURN_PIRATE,
    attack_building,
    attack_merchant,
    attack_ship,
    defend_building,
    play_card,
)
from engine.reckoning.control import island_at
from engine.reckoning.game import GAME, MARQUE
from engine.reckoning.gaps import NO_BATTLE, NO_LETTER, NO_RAID, NO_RESULT
from engine.reckoning.pieces import ISLES, TARGETS, Building, Captain, Empire, Ocean, Target
from engine.reckoning.raids import defend_port
from engine.reckoning.ships import SINKS, take_damage
from engine.reckoning.tower import LOSER, RAID_CANCELLED, settle


def _may_have_defended(t: Ocean, captain: Captain) -> bool:
    """When the table catches up, that may be against a raid which it has let go ahead."""
    if not t.hearing.catching_up:
        return t.raid.raider not in (None, captain)
    raider = t.raid.raider or (t.turn.player if t.haul.unopposed else None)
    if raider is None or raider is captain or captain.pirate or raider.place not in ISLES:
        return False
    return bool(captain.razed or captain.permanent[raider.place])


def _require_a_battle(t: Ocean, captain: Captain) -> bool:
    """Whether the captain is the attacker. A defender who has a result has chosen to defend."""
    if t.battle.attacker is None and _may_have_defended(t, captain):
        make(t, defend_port, captain=captain)
    if t.battle.attacker is None:
        raise Refusal(
            BATTLE, f'Nobody has attacked. Name the foe, as in "{captain} beats a Merchant".', remedy=NO_BATTLE()
        )
    if captain is not t.battle.attacker and captain is not t.battle.defender:
        if t.battle.target not in TARGETS.values():
            raise Refusal(BATTLE, f"The ship of {captain} is in no battle.", remedy=NO_RESULT())
        # The building's owner wins or loses with it, even if the ship stayed out.
        return False
    return captain is t.battle.attacker


def _decide(t: Ocean, captain: Captain, own: int, foes: int, dealt: int = 0, taken: int = 0) -> None:
    if _require_a_battle(t, captain):
        make(t, settle, crowns=own, against=foes, dealt=dealt, taken=taken)
    else:
        make(t, settle, crowns=foes, against=own, dealt=taken, taken=dealt)


@GAME.shortcut(
    "{captain} wins the battle", "{captain} wins the battle by {crowns} crown(s) to {against}", of=(settle, defend_port)
)
def win(t: Ocean, captain: Captain, crowns: int = 1, against: int = 0) -> None:
    """The one that is under way. The loser takes its damage; enter what the cubes dealt before this or after it."""
    attacks = _require_a_battle(t, captain)
    if crowns < against or (crowns == against and not attacks):
        raise Refusal(BATTLE, f"{crowns} to {against} is no win for {captain}.")
    _decide(t, captain, crowns, against)


@GAME.shortcut(
    "{captain} loses the battle", "{captain} loses the battle, taking {count} damage", of=(settle, defend_port)
)
def lose(t: Ocean, captain: Captain, count: int = 0) -> None:
    """The one that is under way. The damage is all of it, with that for losing."""
    _decide(t, captain, 0, 1, taken=max(0, count - t.figure(LOSER) * t.in_force(LOSER)))


@GAME.shortcut("{captain} has {crowns} crown(s) to {against} for {rival}", of=(settle,))
def count_crowns(t: Ocean, captain: Captain, crowns: int, against: int, rival: Captain) -> None:
    """What the tower shows, with either side first."""
    if not _are_fighting(t, captain, rival):
        raise Refusal(BATTLE, f"{captain} and {rival} are not fighting.", remedy=NO_BATTLE())
    _decide(t, captain, crowns, against)


@GAME.shortcut(
    form("the attacker wins", crowns=1, against=0),
    form("the defense wins", crowns=0, against=1),
    form("the battle is tied", crowns=1, against=1),
    of=(settle,),
)
def end_the_battle(t: Ocean, crowns: int, against: int) -> None:
    """Whoever the two sides are."""
    make(t, settle, crowns=crowns, against=against)


@GAME.shortcut("the raid is cancelled", of=(settle, defend_port))
def cancel_the_raid(t: Ocean) -> None:
    """The Port's defender has won."""
    if t.hearing.catching_up and (t.haul.unopposed or (t.raid.raider and not t.battle.defender)):
        raise Refusal(RAID_CANCELLED, "Only a defender stops a raid.", remedy=NO_BATTLE())
    if t.raid.raider is None:
        t.remind("No raid is under way now.")
    elif t.battle.defender is None:
        raise Refusal(RAID_CANCELLED, 'Only a defender stops a raid. Say who, as in "Marie wins the battle".')
    else:
        make(t, settle, crowns=0, against=1)


@GAME.shortcut(form("the {building} holds", falls=False), form("the {building} falls", falls=True), of=(settle,))
def end_a_siege(t: Ocean, building: Building, falls: bool) -> None:
    """The result of the attack on it."""
    player = t.turn.player
    if t.battle.target is TARGETS[building]:
        make(t, settle, crowns=int(falls), against=int(not falls))
    elif player and player.place in ISLES and t.islands[player.place].has[building] != falls:
        t.remind("The table shows that already.")
    else:
        raise Refusal(BATTLE, f"Nobody is attacking the {building}. Say who does.", remedy=NO_BATTLE())


@GAME.shortcut("{captain} deals {count} damage", "{captain} deals {count} damage to {rival}", of=(take_damage,))
def deal_damage(t: Ocean, captain: Captain, count: int, rival: Captain | None = None) -> None:
    """To the other ship in the battle, or in the one that has just ended."""
    battle = t.battle
    foes = {battle.attacker: battle.defender, battle.defender: battle.attacker}
    if foe := rival or foes.get(captain, captain.last_foe):
        make(t, take_damage, captain=foe, count=count)
    elif captain is not battle.attacker:
        raise Refusal(BATTLE, f"The ship of {captain} is in no battle. Say who takes the damage.", remedy=NO_BATTLE())


def _are_fighting(t: Ocean, captain: Captain, rival: Captain) -> bool:
    return {captain, rival} == {t.battle.attacker, t.battle.defender}


def _has_just_won(t: Ocean, captain: Captain, rival: Captain) -> bool:
    return rival.beaten if captain is t.turn.player else not captain.beaten


def _with_the_attack(result: str, *, letter: bool = True, **implied: object) -> tuple[Phrasing, ...]:
    forms = form(result, **implied), form(f"{result} with {{amount}} pirate ability/abilities", **implied)
    return (*forms, form(f"{result} under the letter", letter=True, **implied)) if letter else forms


def _attack(t: Ocean, move: Callable[..., None], result: str, count: int | None, **arguments: Any) -> None:
    """It asks about pirate abilities only if the attacker would Turn Pirate without one."""
    captain = arguments["captain"]
    was_a_pirate = captain.pirate
    make(t, move, **arguments, **({"count": count} if count else {}))
    if count is None and not was_a_pirate and (captain.pirate or t.battle.turning):
        replies = [f"{result} with {BLANK} pirate abilities"]
        if move is not attack_building and t.playing(MARQUE) and captain.letter is not Empire.NONE:
            replies.append(f"{result} under the letter")
        ask(f"With no pirate ability, {captain} Turns Pirate.", *replies)


def _other_empire(t: Ocean, captain: Captain) -> Empire:
    if captain.letter is Empire.NONE:
        raise Refusal(MARQUE_MERCHANTS, f"{captain} holds no Letter of Marque.", remedy=NO_LETTER(captain))
    return Empire.B if captain.letter is Empire.A else Empire.A


@GAME.shortcut("{captain} attacks a Merchant under the letter", of=(attack_merchant,))
def attack_by_letter(t: Ocean, captain: Captain) -> None:
    """One of the other Empire."""
    make(t, attack_merchant, captain=captain, empire=_other_empire(t, captain))


@GAME.shortcut("{captain} attacks a Merchant of the other Empire", of=(attack_merchant,))
def attack_the_other_empire(t: Ocean, captain: Captain) -> None:
    """Under the attacker's letter, if there is one."""
    attack_an_empire(t, captain, Empire.B if captain.letter is Empire.A else Empire.A)


@GAME.shortcut(
    "{captain} attacks a Merchant of {empire}",
    "{captain} attacks a Merchant of {empire} with {count} pirate ability/abilities",
    of=(attack_merchant,),
)
def attack_an_empire(t: Ocean, captain: Captain, empire: Empire, count: int = 0) -> None:
    """Under the attacker's letter, if it covers that Merchant."""
    if count:
        make(t, attack_merchant, captain=captain, count=count)
    elif t.playing(MARQUE) and t.in_force(MARQUE_MERCHANTS) and captain.letter not in (Empire.NONE, empire):
        make(t, attack_merchant, captain=captain, empire=empire)
    else:
        make(t, attack_merchant, captain=captain)


@GAME.shortcut(
    *_with_the_attack("{captain} beats a Merchant", won=True),
    *_with_the_attack("{captain} loses to a Merchant", won=False),
    of=(settle, attack_merchant),
)
def fight_a_merchant(t: Ocean, captain: Captain, won: bool, count: int | None = None, letter: bool = False) -> None:
    """With the attack, if that was not entered."""
    if not (t.battle.attacker is captain and t.battle.target is Target.MERCHANT):
        excuse = {"empire": _other_empire(t, captain)} if letter else {}
        result = f"{captain} {'beats' if won else 'loses to'} a Merchant"
        _attack(t, attack_merchant, result, count, captain=captain, **excuse)
    _decide(t, captain, int(won), int(not won))


@GAME.shortcut(*_with_the_attack("{captain} destroys the {building}", letter=False), of=(settle, attack_building))
def destroy(t: Ocean, captain: Captain, building: Building, count: int | None = None) -> None:
    """With the attack, if that was not entered."""
    if not (t.battle.attacker is captain and t.battle.target is TARGETS[building]):
        island = island_at(t, captain, BATTLE)
        afresh = t.hearing.catching_up and t.turn.player is not captain
        if count is None and not island.has[building] and not afresh:
            t.remind(f"The table shows no {building} on {island} now.")
            return
        _attack(
            t, attack_building, f"{captain} destroys the {building}", count, captain=captain, target=TARGETS[building]
        )
    _decide(t, captain, 1, 0)


@GAME.shortcut(
    *_with_the_attack("{captain} beats {rival}", sinks=False),
    *_with_the_attack("{captain} sinks {rival}", sinks=True),
    of=(settle, attack_ship, take_damage),
)
def beat(
    t: Ocean, captain: Captain, rival: Captain, sinks: bool, count: int | None = None, letter: bool = False
) -> None:
    """If no attack was entered, the winner made it."""
    damage = t.figure(SINKS) * sinks
    if t.raid.raider in (captain, rival) and t.battle.attacker is None and not t.raid.defended:
        make(t, defend_port, captain=rival if t.raid.raider is captain else captain)
    if _are_fighting(t, captain, rival):
        _decide(t, captain, 1, 0, dealt=damage)
    elif rival.last_foe is captain and (sinks or _has_just_won(t, captain, rival)) and count is None and not letter:
        if sinks and not rival.sunk:
            make(t, take_damage, captain=rival, count=damage)
        else:
            t.remind("That battle has been settled. For another, say who attacks.")
    else:
        result = f"{captain} {'sinks' if sinks else 'beats'} {rival}"
        _attack(t, attack_ship, result, count, captain=captain, rival=rival, **({"letter": True} if letter else {}))
        _decide(t, captain, 1, 0, dealt=damage)


@GAME.shortcut("{captain} is sunk", of=(take_damage, settle))
def go_down(t: Ocean, captain: Captain) -> None:
    """A ship that is in a battle is taken to lose it."""
    if captain in (t.battle.attacker, t.battle.defender):
        _decide(t, captain, 0, 1, taken=t.figure(SINKS))
    elif captain.sunk:
        t.remind(f"The ship of {captain} has sunk already.")
    else:
        make(t, take_damage, captain=captain, count=t.figure(SINKS))


@GAME.shortcut("{captain} defends", of=(defend_port, defend_building))
def defend(t: Ocean, captain: Captain) -> None:
    """The Port, fort or garrison that is threatened."""
    if captain is not t.battle.defender:
        make(t, defend_building if t.battle.target in TARGETS.values() else defend_port, captain=captain)


@GAME.shortcut(
    "{captain} defends with {count} cube(s)",
    "{captain} defends the {building} with {count} cube(s)",
    of=(defend_building, defend_port, play_card),
)
def defend_with(t: Ocean, captain: Captain, count: int, building: Building | None = None) -> None:
    """Those that the ship adds. Any beyond its cannons are taken to come from a crew card."""
    if building and t.battle.target is not TARGETS[building] and not (t.hearing.catching_up and t.battle.attacker):
        raise Refusal(SHIP_DEFENDS, f"Nobody is attacking the {building}.", remedy=NO_RAID(captain))
    before = {Target.FORT: t.figure(BATTLE, "fort"), Target.GARRISON: t.figure(BATTLE, "garrison")}.get(
        t.battle.target, 0
    )
    defend(t, captain)
    if (more := before + count - t.battle.defense) < 0:
        # The text lets the ship add its cannons "and/or" its crew cards.
        t.battle.defense = before + count
    elif more:
        make(t, play_card, captain=captain, count=more)


@GAME.shortcut("{captain} turns Pirate", of=(attack_merchant, attack_ship, attack_building))
def turn_pirate(t: Ocean, captain: Captain) -> None:
    """It follows from an attack with no pirate ability. The text does not say whether it can be done by choice."""
    if not captain.pirate and not (t.battle.turning and t.battle.attacker is captain):

        def have_attacked(up: CatchUp[Ocean]) -> None:
            up.suppose(captain.cell(Captain.pirate), True, f"{captain} has attacked with no pirate ability")

        reason = "The text gives no way to Turn Pirate but an attack with no pirate ability."
        t.withhold(TURN_PIRATE, reason, silent=True, remedy=have_attacked)
        captain.pirate = True
    t.cite(TURN_PIRATE)


@GAME.after_move.listen
def mention_an_unused_letter(t: Ocean, changes: Changes) -> None:
    attacker, rival = t.battle.attacker, t.battle.defender
    turned = attacker and changes.get(attacker.cell(Captain.pirate).name) == (False, True)
    if not (attacker and turned and t.playing(MARQUE)) or attacker.letter is Empire.NONE:
        return
    if t.battle.target is Target.MERCHANT or (t.battle.target is Target.SHIP and rival and rival.bounty):
        t.remind('If the Letter of Marque covers this attack, undo it, and end the line with "under the letter".')
