"""The remedies for what a referee never entered. None supplies a cube on an island, a letter or a Bounty."""

from engine.core.cells import Changes, Unsettled
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Cell
from engine.core.reading.cells_to_facts import tell
from engine.core.sentences import VENUE
from engine.reckoning import gaps
from engine.reckoning.attacks import attack_ship, use_abilities
from engine.reckoning.ending import end_game
from engine.reckoning.facts import is_at
from engine.reckoning.following.raiding import remove_cubes
from engine.reckoning.following.settling import only_rival_on
from engine.reckoning.game import GAME
from engine.reckoning.goods import gain_goods
from engine.reckoning.islands import place_cube, sail
from engine.reckoning.pieces import Building, Captain, Ending, Good, Island, Ocean, Place, Target, Turn
from engine.reckoning.raids import choose_loot, declare_raid, defend_port, raid_port, strip_port
from engine.reckoning.ships import gain_abilities, gain_influence
from engine.reckoning.tower import exchange_fire, settle
from engine.reckoning.turns import end_turn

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
    return said.arguments.get("captain") is captain and bool(moves & {declare_raid, raid_port, choose_loot})


def _attacked_by_the_raider(up: Up) -> Captain | None:
    said = up.line.said
    if said.sentence.function is attack_ship and said.arguments["captain"] is up.table.raid.raider:
        rival: Captain = said.arguments["rival"]
        return rival
    return None


@gaps.NO_RESULT.remedy
def close_the_battle(up: Up) -> None:
    """A raid that goes on shows who won. Otherwise nobody is taken to have won, and a raid's battle is asked for."""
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
    elif not decisive:
        up.write(lambda: exchange_fire(t, attacker, 0, 0))
        up.note(f"the battle of {attacker} is over")
    else:
        return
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
    """Where no cubes were named, the loot says how many went."""
    t = up.table
    if t.raid.raider is captain and t.battle.attacker is captain:
        close_the_battle(up)
    elif t.raid.raider is captain and not t.raid.declared:
        close_the_raid(up)
    elif t.raid.raider is captain or (t.turn.player is captain and t.turn.told_by_loot and not captain.loot):
        up.play(remove_cubes, captain=captain, count=count - captain.loot)
        up.write(lambda: t.turn.cell(Turn.told_by_loot).put(True))


@GAME.caught_up.listen
def count_a_gain_as_loot(up: Up, changes: Changes) -> None:
    """Or it would be given a second time when the loot is chosen."""
    said = up.line.said
    if said.sentence.function is gain_goods and said.arguments["good"] is not Good.PRIME_CARGO:
        captain = said.arguments["captain"]
        if count := min(captain.loot, said.arguments["count"]):
            up.suppose(captain.cell(Captain.loot), captain.loot - count, f"{count} of it is the raid's loot")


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


def make_for(up: Up, captain: Captain, place: Place) -> None:
    """Only once, since a garrison may sink the ship as it comes."""
    if up.first_time((sail, captain, place)):
        up.play(sail, captain=captain, place=place)


@gaps.NO_ISLAND.remedy
def ask_where(up: Up, captain: Captain) -> None:
    if VENUE not in up.line.said.arguments:
        raise Unsettled(captain.cell(Captain.place).name)


@gaps.IN_THE_HARBOR.remedy
def put_to_sea(up: Up, captain: Captain) -> None:
    if VENUE not in up.line.said.arguments:
        make_for(up, captain, Place.OPEN_SEA)


@gaps.APART.remedy
def bring_together(up: Up, captain: Captain, rival: Captain) -> None:
    """The attacker has sailed to the rival, unless the attacker's place was given in this turn."""
    t = up.table
    if rival is captain or rival.sunk:
        return
    placed = VENUE in up.line.said.arguments or (t.turn.player is captain and t.turn.arrived)
    if rival.place is not Place.HARBOR and not placed:
        make_for(up, captain, rival.place)
    elif captain.place is not Place.HARBOR:
        up.assume(is_at, captain=rival, place=captain.place)
    else:
        ask_where(up, captain)


@gaps.AWAY.remedy
def have_sailed_earlier(up: Up, captain: Captain, place: Place) -> None:
    up.assume(is_at, captain=captain, place=place)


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


@gaps.NO_BUILDING.remedy
def find_the_building(up: Up, island: Island, building: Building) -> None:
    up.suppose(island.cell(Island.has, building), True, f"the {building} on {island} had been built")


@gaps.FULL_TRACK.remedy
def replace_the_only_rival(up: Up, captain: Captain, island: Island) -> None:
    if up.line.said.sentence.function is place_cube and (rival := only_rival_on(up.table, island, captain)):
        up.play(place_cube, captain=captain, rival=rival)
        up.done(f"The track was full, and only {rival} had a cube to lose.")
