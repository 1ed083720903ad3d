"""Fragments that count coins or cargo: a reward, loot, a load, a price or what a sinking hands over."""

from engine.reckoning.following.clauses import Clause
from engine.reckoning.following.telling import Telling, Told


def goods(line: Telling, c: Clause, good: str) -> Told:
    who = c.whom if c.says("to for") and c.whom else line.actor()
    if c.count and c.owner and not c.who and c.says("to onto") and c.tells("ship") and c.only("ship turn"):
        return [f"{c.owner} {'plunders' if line.is_raiding() and c.noun != 'prime' else 'gains'} {c.count} {good}"]
    if c.count is None:
        if not ((c.tells("all") or (c.tells("get") and line.is_in_a_raid())) and c.only("all get loot")):
            return None
        counted = any(each.noun == c.noun and each.count for each in line.clauses)
        return [f"{line.raider()} plunders all {good}"] * (not counted)
    if line.topic == "buy" and not c.who and c.only("lose"):
        c.text, c.joint = f"for {c.count} {good}", " "
        return None
    if good == "coin" and line.sunk and c.only("get off loot lose ship turn has"):
        winner = who if who != line.sunk else c.whom or _winner_over(line, who)
        if winner and (c.tells("lose") or who != line.sunk):
            return [f"{winner} takes {c.count} coins from {line.sunk}"]
    if (c.who and c.whom) or (c.says("give gives gave giving") and not c.says("her him")):
        return None
    captain = line.captain(who)
    if good == "coin" and c.tells("lose") and (who == line.sunk or (captain and captain.sunk)):
        line.remarks.append(c.text)
        return [f"{who} is sunk"]
    place = " at the harbor" if c.tells("harbor") else line.venue(c).replace(" on ", " at ", 1)
    fetched = c.tells("get") and (c.says("up from aboard") or "takes on" in c.text) and line.topic != "battle"
    if place and c.only("get harbor ship") and (fetched or line.topic == "load") and not line.is_in_a_raid():
        return [f"{who} loads {c.count} {good}{place}"]
    if not c.only("get loot ship merchant battle win raid all") or (c.whom and c.whom != who):
        return None
    if c.island or c.owner or (line.topic == "shift" and not c.tells("get")) or (c.tells("raid") and c.says("for")):
        return None
    looted = c.tells("loot raid") or line.clauses[-1].text.endswith(" as loot")
    if (looted or line.is_in_a_raid()) and c.noun != "prime":
        return [f"{line.raider() if line.is_in_a_raid() else who} plunders {c.count} {good}"]
    if c.tells("merchant") and not c.says("from off"):
        return None
    won = [f"{who} wins the battle"] * (c.tells("win") and (line.is_fighting() or c.says("+")))
    return (
        [*won, f"{who} gains {c.count} {good}"] if c.tells("get") or won or line.topic in ("battle", "gain") else None
    )


def _winner_over(line: Telling, name: str) -> str:
    captain = line.captain(name)
    return str((captain and captain.last_foe) or "") or next((p.who for p in line.parts if p.who != name), "")
