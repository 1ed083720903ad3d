"""Fragments that tell of a battle: its cubes, its result and its damage."""

from engine.reckoning.following.clauses import Clause
from engine.reckoning.following.telling import Telling, Told
from engine.reckoning.pieces import Captain

_THINGS = ("the", "fort", "garrison", "merchant")


def result(line: Telling, c: Clause) -> Told:
    who, t = line.actor(), line.table
    last = line.tells("game") or any(each.says("done") for each in line.clauses)
    ended = t.ending.over or last or (t.ending.triggered and not line.attacker)
    goes_down = c.tells("sink") and c.only("sink get") and not (c.whom or c.owner or c.says("her him it them"))
    if goes_down and c.who in ("", "she") and line.hurt():
        return [f"{line.hurt()} is sunk"]
    if c.whom or c.owner or c.noun or not line.who:
        return None
    passive = c.says("is was gets got") or c.words[-1] in ("beaten", "defeated", "destroyed")
    if ended and c.only("win game get") and (c.tells("win") or c.says("it")) and not c.island:
        return [f"{who} wins the game"]
    if c.says("it") and c.tells("off") and c.only("off") and line.siege:
        return [f"{who} wins the battle"]
    if c.tells("win") and c.only("win battle off defend") and not passive:
        return [f"{who} wins the battle" + f" by {c.crowns}" * bool(c.crowns)]
    if c.tells("lose") and c.only("lose battle"):
        fewer, more = sorted(map(int, c.crowns.split()[::3])) if c.crowns else (0, 0)
        winner = f"{line.foe()} wins the battle by" if line.foe() else ""
        if c.crowns:
            return [f"{winner} {more} crowns to {fewer}" if winner else f"the tower shows {fewer} crowns to {more}"]
        return [f"{who} loses the battle"]
    if c.tells("sink") and c.only("sink") and c.says("her him") and line.foe():
        return [f"{who} sinks {line.foe()}"]
    return None


def late_crowns(line: Telling, c: Clause) -> Told:
    """As in "Anne wins, 4 crowns to 2"."""
    last = line.parts[-1].told if line.parts else None
    if c.only("battle") and not c.who and last and last[-1].endswith(" wins the battle"):
        last[-1] += f" by {c.crowns}"
        return []
    return None


def damage(line: Telling, c: Clause) -> Told:
    if c.says("no") and c.only("cancel get") and line.parts:
        return line.passed_over(c)
    if c.number and c.says("that making makes") and c.only("get") and not c.who and line.hurt():
        # As in "2 damage on Marie, that's 4".
        return line.passed_over(c) if line.tells("sink") else [f"{line.hurt()} has {c.number} damage"]
    if c.count is None or not c.only("get has ship battle building merchant turn lose deal"):
        return None
    if c.tells("deal") or (c.says("gives gave") and c.whom):
        by_a_player = c.who or (line.who and not _is_about_a_thing(line, c))
        if by_a_player:
            return [f"{line.who} deals {c.count} damage" + f" to {c.whom or c.owner}" * bool(c.whom or c.owner)]
        return [f"{c.whom or line.attacker or line.actor()} takes {c.count} damage"]
    if c.tells("lose") and not c.says("losing"):
        return None
    later = next((each.who for each in line.clauses if each.who), "")
    who = c.whom or c.who or c.owner * (not c.tells("building")) or line.who or later
    if c.who and c.whom:
        return [f"{c.who} takes {c.count} damage"] if c.says("from") else None
    if len(c.words) == 2 and not (c.who or c.whom) and line.parts and line.parts[-1].clause.tells("attack"):
        # After a bare attack, it could be either side's.
        return None
    if c.says("each apiece"):
        return [f"{each} takes {c.count} damage" for each in (line.attacker, line.defender) if each] or None
    who = line.who if who == "she" else who
    total = c.tells("has") or (c.tells("now") and not c.tells("get")) or c.says("total")
    total |= c.says("is 's") and c.says("up at") and not c.tells("get")
    if not c.count and not total:
        return []
    return [f"{who} {'has' if total else 'takes'} {c.count} damage"] if who else None


def _is_about_a_thing(line: Telling, c: Clause) -> bool:
    """As in "the fort holds and deals 2 damage"."""
    earlier = reversed((*(part.clause for part in line.parts), c))
    subject = next((each for each in earlier if each.who or each.words[0] in _THINGS), None)
    return bool(subject and not subject.who and subject.tells("building merchant"))


def battle_cubes(line: Telling, c: Clause, count: int) -> Told:
    who = c.owner or line.actor()
    if not c.only("get put drop has building defend ship against battle ability cannon"):
        return None
    if any(_is_their_source(each, count) for each in line.clauses if each is not c) and not c.says("total all"):
        return []
    if c.tells("against") and not (c.who or c.whom):
        return [f"the defense has {count} cubes"]
    if c.tells("building") and not c.tells("ship") and not (line.siege and (c.who or c.tells("get put"))):
        if line.siege:
            return [f"the defense has {count} cubes"]
        return [f"the buildings add {count} cubes for {c.owner or c.whom or c.who or line.defender or who}"]
    if c.tells("ability"):
        return [f"{who} uses {count} pirate abilities in the battle"]
    if line.total("ability") == count and not c.who:
        return []
    if c.tells("defend") or (line.siege and who != line.attacker):
        return [f"{who} defends with {count} cubes"]
    return [f"{c.whom or who} fights with {count} cubes"] if line.attacker or line.tells("cannon") else None


def _is_their_source(c: Clause, count: int) -> bool:
    """In "2 cubes for her 2 buildings", the cubes are told twice."""
    return c.joint == " " and c.number == count and c.noun != "cube" and c.tells("ability building")


def cannons_of(line: Telling, c: Clause) -> Told:
    who = line.actor()
    if c.count is None:
        helps = c.tells("defend building") or c.says("help") or (line.siege and who != line.attacker)
        plain = c.who and c.only("get put drop use ship defend battle building")
        return [f"{who} defends"] if helps and plain else None
    joins = any(each.says("ship") and each.tells("ship") and each.tells("drop") for each in line.clauses)
    helps = joins or c.tells("defend") or c.says("help") or (line.siege and who != line.attacker)
    if (helps or line.is_fighting()) and not c.tells("now use"):
        if not c.only("get put drop has ship defend battle building"):
            return None
        if any(part.clause.noun == "cannon" for part in line.parts if part.who == line.who) or line.tells("cube"):
            return []
        cannons = sum(each.count or 0 for each in line.clauses if each is c or _is_more_cannons(line, each))
        if helps:
            return [f"{who} defends with {cannons} cubes"]
        captain = line.captain(who)
        honest = captain and captain.knows(Captain.pirate) and not captain.pirate
        return [f"{who} fights with {cannons + line.total('ability') * (not honest)} cubes"]
    return [f"{who} has {c.count} cannons"] if c.tells("now") and c.only("has ship") else None


def _is_more_cannons(line: Telling, c: Clause) -> bool:
    return not c.who and (c.noun == "cannon" or (not c.noun and c.tells("ship")))
