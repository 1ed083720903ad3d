"""The remedies for turns, battles and goods that a referee never entered."""

from engine.core.cells import Changes
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Cell
from engine.core.reading.cells_to_facts import tell
from engine.reckoning import gaps
from engine.reckoning.attacks import attack_ship, use_abilities
from engine.reckoning.control import ordinary_cubes
from engine.reckoning.ending import end_game
from engine.reckoning.following.raiding import remove_cubes
from engine.reckoning.game import GAME
from engine.reckoning.goods import gain_goods
from engine.reckoning.pieces import Captain, Empire, Ending, Good, Haul, Ocean, Target, Turn
from engine.reckoning.raids import choose_loot, declare_raid, defend_port, raid_port, strip_port
from engine.reckoning.ships import call_off_the_raid, gain_abilities, gain_influence, gain_letter, take_damage
from engine.reckoning.tower import exchange_fire, settle
from engine.reckoning.turns import begin_turn, end_turn

Up = CatchUp[Ocean]

_FOR_A_TURN = (Captain.influence, Captain.abilities, Captain.cards, Captain.card_cannons)


@gaps.NEW_TURN.remedy
def end_the_last_turn(up: Up, captain: Captain) -> None:
    """What the new player has played already is for the new turn, unless it went on a defense."""
    cells = [captain.cell(field) for field in (_FOR_A_TURN[:1] if captain.has_defended else _FOR_A_TURN)]
    kept = [(cell, cell.stored) for cell in cells]
    last = up.table.turn.player
    up.play(end_turn, told=False)
    up.note(f"the turn of {last} is over")

    def restore() -> None:
        for cell, stored in kept:
            cell.put(stored)

    up.write(restore)


def _goes_on_raiding(up: Up, captain: Captain) -> bool:
    said = up.line.said
    moves = {said.sentence.function, *said.sentence.stands_for[:1]}
    return said.arguments.get("captain", captain) is captain and bool(moves & {declare_raid, raid_port, choose_loot})


def _attacked_by_the_raider(up: Up) -> Captain | None:
    said = up.line.said
    if said.sentence.function is attack_ship and said.arguments["captain"] is up.table.raid.raider:
        rival: Captain = said.arguments["rival"]
        return rival
    return None


@gaps.NO_RESULT.remedy
def close_the_battle(up: Up) -> None:
    """A raid that goes on shows who won. Otherwise nobody is taken to have won."""
    t = up.table
    attacker, target = t.battle.attacker, t.battle.target
    if attacker is None:
        return
    if t.battle.defender and _attacked_by_the_raider(up) is t.battle.defender:
        if count := up.line.said.arguments.get("count"):
            up.play(use_abilities, captain=attacker, count=count)
        up.done("That is the battle for the Port.")
    decisive = t.raid.raider is attacker or target in (Target.FORT, Target.GARRISON)
    if decisive and _goes_on_raiding(up, attacker):
        up.play(settle, crowns=1, against=0, told=False)
        up.note(f"{attacker} won the battle")
    else:
        up.write(lambda: exchange_fire(t, attacker, 0, 0))
        up.note(f"the battle of {attacker} is over")
        if t.raid.raider is attacker:
            up.write(lambda: call_off_the_raid(t, attacker))
        elif decisive:
            up.note(f"{target} still stands")
    up.remind("Enter any other damage that the battle did.")


@gaps.RAID_WAITING.remedy
def close_the_raid(up: Up) -> None:
    t = up.table
    if not t.raid.defended and (rival := _attacked_by_the_raider(up)):
        up.play(defend_port, captain=rival)
    elif t.raid.declared:
        up.note(f"the raid by {t.raid.raider} is over")
        up.remind("No cube was entered as removed in that raid.")
        up.write(t.raid.reset)
    else:
        up.play(strip_port, told=False)
        up.note("nobody defended the Port")


@gaps.LOOT_WAITING.remedy
def take_the_loot_in_coin(up: Up, captain: Captain) -> None:
    up.play(choose_loot, captain=captain, count=captain.loot, good=Good.COIN)


@gaps.NO_LOOT.remedy
def finish_the_raid(up: Up, captain: Captain, count: int) -> None:
    """Where no cubes were named, the loot says how many went. With no raid, it comes from a battle or a card."""
    t = up.table
    said = up.line.said
    if t.raid.raider is captain and t.battle.attacker is captain:
        close_the_battle(up)
    elif t.raid.raider is captain and not t.raid.declared:
        close_the_raid(up)
    elif t.raid.raider is captain or (t.turn.player is captain and t.turn.told_by_loot and not captain.loot):
        up.play(remove_cubes, captain=captain, count=count - captain.loot)
        up.write(lambda: t.turn.cell(Turn.told_by_loot).put(True))
    elif said.sentence.function is choose_loot and not (t.turn.raiding and not _has_sacked(t)):
        if loot := captain.loot:
            up.play(choose_loot, captain=captain, count=loot, good=said.arguments["good"], told=False)
        up.play(gain_goods, captain=captain, count=count - loot, good=said.arguments["good"])
        up.done("That is no loot for a cube, so it is taken as a reward.")
    elif said.sentence.function is choose_loot:
        up.play(remove_cubes, captain=captain, count=count - captain.loot)


def _has_sacked(t: Ocean) -> bool:
    return any(each.razed for each in t.players)


@gaps.NOT_OPENED.remedy
def open_the_raid(up: Up, captain: Captain) -> None:
    """The text lets a pirate ability take the permanent cubes from a bare track."""
    t = up.table
    if not ordinary_cubes(t.islands[captain.place]):
        if t.turn.player is not captain:
            up.play(begin_turn, captain=captain, told=False)
        up.suppose(t.turn.cell(Turn.raiding), True, f"{captain} goes on with an earlier raid")


@gaps.TOLD_ALREADY.remedy
def pass_over(up: Up) -> None:
    up.done("The table shows that already.")


@gaps.DEALT_ALREADY.remedy
def deal_the_rest(up: Up, captain: Captain, count: int) -> None:
    dealt = min(count, captain.fresh_damage)
    up.suppose(captain.cell(Captain.fresh_damage), 0, f"{dealt} of that damage is what the rules have just dealt")
    if count > dealt and not captain.sunk:
        up.play(take_damage, captain=captain, count=count - dealt, told=False)
    up.done("The damage is counted once.")


@GAME.caught_up.listen
def count_a_gain_as_loot(up: Up, changes: Changes) -> None:
    """Or it would be given a second time when the loot is chosen."""
    said = up.line.said
    if said.sentence.function is gain_goods and said.arguments["good"] is not Good.PRIME_CARGO:
        captain = said.arguments["captain"]
        if count := min(captain.loot, said.arguments["count"]):
            up.suppose(captain.cell(Captain.loot), captain.loot - count, f"{count} of it is the raid's loot")
            kept = up.table.haul.cell(Haul.goods, good := said.arguments["good"])
            up.write(lambda: kept.put(up.table.haul.goods[good] + count))


@gaps.PIRATE_WAITING.remedy
def pass_over_the_battle(up: Up, pirate: Captain) -> None:
    up.suppose(pirate.cell(Captain.fought), True, f"{up.table.turn.player} has fought {pirate}")
    up.remind(f"Enter any damage from the battle with {pirate}.")


@gaps.NOT_TRIGGERED.remedy
def trigger_the_end(up: Up) -> None:
    up.suppose(up.table.ending.cell(Ending.triggered), True, "somebody's achievements have triggered the end")


@gaps.NOT_OVER.remedy
def end_the_game(up: Up) -> None:
    up.play(end_game)


def _in_all(up: Up, key: object, more: int) -> int:
    up.memo[key] = total = up.memo.get(key, 0) + more
    return int(total)


@gaps.NO_INFLUENCE_LEFT.remedy
def find_influence(up: Up, captain: Captain, more: int) -> None:
    up.play(gain_influence, captain=captain, count=more, told=False)
    key = (gain_influence, captain)
    up.note(f"{captain} gains {_in_all(up, key, more)} influence", key)


@gaps.NO_ABILITY_LEFT.remedy
def find_abilities(up: Up, captain: Captain, more: int) -> None:
    up.play(gain_abilities, captain=captain, count=more, told=False)
    up.write(lambda: captain.cell(Captain.abilities_assumed).put(True))
    key = (gain_abilities, captain)
    total = _in_all(up, key, more)
    up.note(f"{captain} has {total} unused pirate {'ability' if total == 1 else 'abilities'}", key)


@gaps.TOO_FEW.remedy
def find_more(up: Up, cell: Cell, more: int) -> None:
    assert isinstance(cell.stored, int)
    total = cell.stored + more
    up.write(lambda: cell.put(total))
    up.note(", ".join(tell(up.table, [cell.name])), cell.name)


@gaps.NO_LETTER.remedy
def find_the_letter(up: Up, captain: Captain) -> None:
    empire = Empire.B if up.line.said.arguments.get("empire") is Empire.A else Empire.A
    up.play(gain_letter, captain=captain, empire=empire)
    if gain_letter in up.line.said.sentence.stands_for:
        up.done("No Empire has been named yet.")


@gaps.NO_BOUNTY.remedy
def find_the_bounty(up: Up, rival: Captain) -> None:
    """Only on a Pirate, who is likely to have earned one."""
    if rival.pirate:
        up.suppose(rival.cell(Captain.bounty), True, f"{rival} has a Bounty")
