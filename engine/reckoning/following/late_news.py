"""The remedies for news of a battle that is not under way: it is told late or twice, or its attack was left out."""

from engine.reckoning import gaps
from engine.reckoning.attacks import attack_building, owns_the_port, use_abilities
from engine.reckoning.following.catching_up import Up, close_the_battle
from engine.reckoning.following.fighting import cancel_the_raid, end_a_siege, lose
from engine.reckoning.following.tracks import leader_on
from engine.reckoning.following.whereabouts import make_for
from engine.reckoning.pieces import GOODS, ISLES, SLOTS, TARGETS, Building, Captain, Island, Ocean
from engine.reckoning.raids import declare_raid, defend_port
from engine.reckoning.ships import take_damage
from engine.reckoning.tower import for_losing, settle
from engine.reckoning.turns import forget_the_haul


def _put_back_the_haul(t: Ocean, raider: Captain) -> None:
    """The raid waits again with the same abilities, and goes ahead if the raider wins."""
    island = t.islands[raider.place]
    for slot in SLOTS:
        island.track[slot] = island.track[slot] or t.haul.cubes[slot]
    for each in t.players:
        each.permanent[island.place] += each.razed
    for good in GOODS:
        raider.aboard[good] = max(0, raider.aboard[good] - t.haul.goods[good])
    island.sacked = t.turn.raiding = t.turn.told_by_loot = False
    raider.loot = 0
    t.raid.raider, t.raid.strength = raider, t.haul.strength
    forget_the_haul(t)


def _reopen_the_raid(up: Up, raider: Captain) -> None:
    up.write(lambda: _put_back_the_haul(up.table, raider))
    up.note(f"the defense came first, so {raider} has taken nothing yet")


@gaps.NO_RAID.remedy
def find_the_threat(up: Up, captain: Captain) -> None:
    """A defense shows that a Pirate has raided or attacked, if it is clear who and where."""
    t, said = up.table, up.line.said
    if captain is t.battle.defender:
        up.done(f"The ship of {captain} is in the battle already.")
    if captain.pirate or t.raid.raider or captain.fought:
        return
    player = t.turn.player
    late = t.haul.unopposed and defend_port in (said.sentence.function, *said.sentence.stands_for)
    if player and late and player.place in ISLES and (captain.razed or captain.permanent[player.place]):
        _reopen_the_raid(up, player)
        return
    pirates = [player] if player and player.pirate else [each for each in t.players if each.pirate]
    hers = [island for island in t.islands.values() if leader_on(t, island) is captain]
    for ship in (*pirates, captain):
        hers = [island for island in hers if island.place is ship.place] or hers
    if not pirates or not hers or (t.turn.raiding and player and player.place is hers[0].place):
        return
    if pirates[1:] or hers[1:]:
        up.done("No raid or attack has been entered. Say who makes it, and where.")
    if pirates[0].place is not hers[0].place:
        make_for(up, pirates[0], hers[0].place)
    if guards := [TARGETS[each] for each in (Building.FORT, Building.GARRISON) if hers[0].has[each]]:
        up.play(attack_building, captain=pirates[0], target=guards[0])
    else:
        up.play(declare_raid, captain=pirates[0])


def _beat_off_the_raid(up: Up) -> None:
    t = up.table
    if t.haul.unopposed and t.turn.player and t.turn.player.place in ISLES:
        _reopen_the_raid(up, t.turn.player)
    if raider := t.raid.raider:
        owners = (each for each in t.players if each is not raider and owns_the_port(t, each, t.islands[raider.place]))
        if owner := next(owners, None):
            up.play(defend_port, captain=owner)


@gaps.NO_BATTLE.remedy
def do_without_the_battle(up: Up) -> None:
    """Only what the line itself tells takes effect."""
    t, move, arguments = up.table, up.line.said.sentence.function, up.line.said.arguments
    captain, player = arguments.get("captain"), t.turn.player
    if move is cancel_the_raid:
        _beat_off_the_raid(up)
        return
    if t.battle.attacker and move is end_a_siege and t.battle.target in TARGETS.values():
        up.play(settle, crowns=int(arguments["falls"]), against=int(not arguments["falls"]), told=False)
    elif t.battle.attacker and move is use_abilities:
        close_the_battle(up)
    if move is lose and captain:
        damage = arguments.get("count") or (0 if _has_just_fought(captain) else for_losing(t, True))
        if damage:
            up.play(take_damage, captain=captain, count=damage)
    if move is end_a_siege and arguments["falls"] and player and player.place in ISLES:
        up.write(lambda: t.islands[player.place].cell(Island.has, arguments["building"]).put(False))
    up.done("No battle is under way, so that is taken to tell of one that is over.")


def _has_just_fought(captain: Captain) -> bool:
    return bool(captain.fresh_damage or captain.last_foe or captain.sunk)
