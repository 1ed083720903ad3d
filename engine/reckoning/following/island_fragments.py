"""Fragments that tell of settling an island or of raiding it, and of who is a Pirate."""

from engine.reckoning.control import ordinary_cubes
from engine.reckoning.following.battle_fragments import battle_cubes, late_crowns
from engine.reckoning.following.clauses import Clause
from engine.reckoning.following.telling import Telling, Told
from engine.reckoning.following.tracks import leader_on
from engine.reckoning.pieces import ISLES, Place

_SETTLING = ("cube", "influence")
_TAKING = "take takes took taken taking get gets got getting gains gained gaining grabs grabbed nabs nabbed bags bagged"


def status(line: Telling, c: Clause) -> Told:
    who = c.owner or line.actor()
    if c.crowns:
        return late_crowns(line, c)
    if c.tells("raid") and c.only("raid cancel off turn") and len(c.notions - {"now"}) > 1 and not c.who:
        if line.topic == "battle" or c.says("ahead"):
            return line.passed_over(c)
        return ["the raid is cancelled"] if c.tells("cancel off") else None
    if c.tells("pirate") and c.only("pirate") and c.says("still") and line.who and not c.whom:
        return [f"{who} is a Pirate"]
    if c.tells("pirate") and c.only("pirate turn has") and not c.says("still") and not c.whom:
        told = c.tells("turn now") or c.says("again") or line.topic == "battle"
        return [f"{who} turns Pirate"] if told and line.who else None
    if (
        c.tells("merchant")
        and c.only("merchant harbor")
        and c.says("again back as now is")
        and line.who
        and not c.says("still")
    ):
        return [f"{who} sails to the harbor"] * c.tells("harbor") + [f"{who} is in Merchant Mode"]
    counted = (each for each in line.clauses if each.noun == "cube" and each.count)
    stripped = any(not (each.who or each.strange or each.tells("comment")) for each in counted)
    if c.tells("raid") and c.only("raid port") and stripped and not (c.owner or line.tells("defend win")):
        # The cubes that go tell of the raid, and of where it is.
        return []
    if c.tells("put") and c.only("put") and any(each.count and each.noun in _SETTLING for each in line.clauses):
        return []
    if c.tells("sack") and c.only("sack port has get put") and line.topic == "raid" and _has_sacked(line):
        return []
    return _control(line, c, who)


def _control(line: Telling, c: Clause, who: str) -> Told:
    hostile = line.topic == "raid" or line.tells("raid sack attack")
    if c.tells("control port") and c.only("control port has") and line.parts and (hostile or c.says("still which")):
        # It says whose the island is, and tells of no deed.
        return None if c.says("takes took") else line.passed_over(c)
    if c.says("still") or (hostile and not c.tells("control")):
        return None
    owned = c.tells("control") or (c.owner and c.island and c.only())
    taken = c.says(_TAKING) and (c.island or c.says("it")) and not line.is_fighting() and not c.says("to")
    founded = c.tells("port") and (c.tells("now") or c.says("her his") or line.noun in (*_SETTLING, "permanent"))
    founded &= not c.says("at in from to off")
    if (owned or taken or founded) and c.only("control get has port turn" + " win" * c.tells("control")):
        if c.tells("turn") and not c.tells("port"):
            return None
        if c.island and not (line.who or c.owner):
            who = str(leader_on(line.table, line.table.islands[Place(c.island)]) or who)
        return None if line.is_a_pirate(who) and not owned else [f"{who} takes control{line.venue(c)}"]
    return None


def _has_sacked(line: Telling) -> bool:
    return any(" sacks " in each for part in line.parts for each in part.told or ())


def permanent(line: Telling, c: Clause) -> Told:
    who = line.actor()
    if c.says("just only still") and c.only("has") and line.is_in_a_raid():
        return line.passed_over(c)
    if c.tells("off sack") or line.is_in_a_raid() or (line.is_a_pirate(who) and not c.tells("has put")):
        return _sack(line, c)
    if (c.count or 1) > 1 or (c.whom and c.who) or not c.only("get put drop control port cube has turn"):
        return None
    return None if c.tells("has") and c.island else [f"{c.owner or c.whom or who} takes control{line.venue(c)}"]


def _sack(line: Telling, c: Clause) -> Told:
    if not c.only("off sack use get all ability influence permanent port turn put"):
        return None
    by_ability = c.tells("ability") or (line.tells("ability") and not line.tells("cube"))
    return [f"{line.raider()} sacks the port{' with a pirate ability' * by_ability}{line.venue(c)}"]


def influence(line: Telling, c: Clause) -> Told:
    who = line.actor()
    if c.tells("permanent"):
        return _sack(line, c)
    if c.only("use put off get") and c.tells("off") and line.tells("cube"):
        return []
    if line.is_in_a_raid() or line.is_a_pirate(who) or line.tells("off"):
        if c.count is None or not c.only("use put") or (line.parts and _is_after_a_raid(line)):
            return [] if c.only("use put") and line.tells("cube permanent") else None
        if line.tells("cube permanent"):
            return []
        return [f"{line.raider()} raids the port with {c.count} influence{_and_abilities(line)}{line.venue(c)}"]
    if line.tells("cube") and c.only("use"):
        return []
    return cubes(line, c) if c.tells("put drop") or (line.venue(c) and not c.tells("get")) else None


def _is_after_a_raid(line: Telling) -> bool:
    return line.parts[-1].told is None and line.parts[-1].clause.tells("raid") and line.tells("cube")


def _and_abilities(line: Telling) -> str:
    return f" and {line.total('ability')} pirate abilities" * bool(line.total("ability"))


def cubes(line: Telling, c: Clause) -> Told:
    who = line.actor()
    if c.count is None or not c.count:
        return None
    helps = c.tells("building defend ship against battle") and not c.tells("off")
    helps |= line.tells("cannon")
    if helps or (line.is_fighting() and not line.venue(c) and not c.tells("off") and not c.says("places")):
        return battle_cubes(line, c, c.count)
    if c.tells("off") or line.is_in_a_raid() or (c.tells("lose") and line.is_raiding()):
        if not c.only("off get lose turn use ability influence all"):
            return None
        return _removal(line, c, c.count)
    if c.whom or not c.only("put drop get control influence use permanent sail"):
        return None
    if c.tells("get sail") and not (c.says("+") or c.island or c.tells("control")):
        return None
    control = [f"{who} takes control{line.venue(c)}"] * (c.tells("control permanent") or c.says("takes took"))
    return [f"{who} places {c.count} cubes{line.venue(c)}", *control]


def _removal(line: Telling, c: Clause, count: int) -> Told:
    """A second count adds to the first after "and". In "3 cubes off, 2 of Anne's" it is a part of it."""
    earlier = next((part for part in line.parts if part.told and " removes " in part.told[0]), None)
    if earlier and earlier.told and not c.tells("off"):
        if earlier is not line.parts[-1] or c.joint.split()[-1:] not in (["and"], ["plus"], ["+"]):
            return line.passed_over(c)
        count += earlier.clause.count or 0
        earlier.told.clear()
    spent = min(line.total("ability"), count) * (not line.tells("permanent"))
    with_ = f" with {spent} pirate abilities" * bool(spent)
    return [f"{line.raider()} removes {count} cubes{with_}{line.venue(c)}"]


def abilities(line: Telling, c: Clause) -> Told:
    who, count = line.actor(), 1 if c.count is None else c.count
    if c.tells("permanent"):
        return _sack(line, c)
    if c.tells("off") and c.only("off use get") and not line.tells("cube permanent") and line.is_raiding():
        raider = line.captain(line.raider())
        if raider and raider.place in ISLES and not ordinary_cubes(line.table.islands[raider.place]):
            return [f"{raider} sacks the port with a pirate ability"]
        return [f"{line.raider()} removes {count} cubes with {count} pirate abilities"]
    if c.tells("off") and c.only("off use put get") and line.tells("cube permanent"):
        return []
    if not c.only("use put drop get ship cube battle") or not count:
        return None
    attack = next((each for each in line.clauses if each.tells("attack") and each is not c), None)
    if attack and not attack.tells("ability") and c.who in ("", attack.who or c.who):
        attack.text += f" with {count} pirate abilities"
        return []
    if line.tells("permanent influence") or (line.tells("cube") and (line.tells("off") or line.is_in_a_raid())):
        last = line.parts[-1] if line.parts else None
        return None if last and last.told is None and last.clause.noun == "influence" else []
    if line.is_fighting() and not (c.tells("get") and not c.says("+")):
        return [f"{who} uses {count} pirate abilities in the battle"]
    return None
