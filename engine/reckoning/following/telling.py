"""What a typed line has told so far, and what the position adds: who acts, who fights, and where."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.reckoning.following.clauses import Clause
from engine.reckoning.pieces import ISLES, TARGETS, Captain, Ocean

# Sentences for a fragment, none if another clause tells it already, or None for a clause that is no fragment.
Told = list[str] | None

_HURT = re.compile(r"(.+) (?:takes|has) \d+ damage|.+ deals \d+ damage to (.+)")


@dataclass
class Part:
    clause: Clause
    who: str
    told: Told


class Telling:
    """For one line. `fits` says whether some words are a sentence by themselves."""

    def __init__(self, t: Ocean, players: Sequence[str], fits: Callable[[str], bool]) -> None:
        self.table, self.players, self.fits = t, players, fits
        self.remarks: list[str] = []
        self.who = self.noun = ""
        self.attacker, self.defender = str(t.battle.attacker or ""), str(t.battle.defender or "")
        self.siege = t.battle.target in TARGETS.values()
        self.sunk = next((each.name for each in t.players if each.sunk and each.last_foe), "")
        # What the line has told of so far: a battle, a raid, a purchase or goods that were shifted.
        self.topic = ""
        self.clauses: list[Clause] = []
        self.parts: list[Part] = []

    def note(self, c: Clause, told: Told) -> None:
        self.noun = c.noun or self.noun
        if c.tells("sink"):
            subject = (c.who in ("", "she") and self.hurt()) or self.who
            self.sunk = c.whom or (self.foe() if c.says("her him") else subject)
        if c.tells("raid sack") or any(" removes " in each or " sacks " in each for each in told or ()):
            self.topic = "raid"
        if (c.tells("attack") or (c.tells("win") and c.whom)) and told is None:
            self.attacker, self.siege = self.who, c.tells("building")
            self.defender = "" if self.siege else c.whom or c.owner
        if c.tells("attack win sink defend") or (c.tells("lose") and not c.noun):
            self.topic = "battle"
        elif c.tells("buy shift") and told is None:
            self.topic = "buy" if c.tells("buy") else "shift"
        elif told and " plunders " in told[-1]:
            self.topic = "raid"
        elif told and (" gains " in told[-1] or " loads " in told[-1]):
            self.topic = self.topic or ("gain" if " gains " in told[-1] else "load")

    def passed_over(self, c: Clause) -> Told:
        self.remarks.append(c.text)
        return []

    def hurt(self) -> str:
        """Whose damage the line has last told of."""
        told = (each for part in reversed(self.parts) for each in part.told or ())
        found = next(filter(None, map(_HURT.fullmatch, told)), None)
        return found[1] or found[2] if found else ""

    def actor(self) -> str:
        return self.who or str(self.table.turn.player or "she")

    def captain(self, name: str) -> Captain | None:
        return (
            self.table.turn.player if name == "she" else next((p for p in self.table.players if p.name == name), None)
        )

    def is_a_pirate(self, name: str) -> bool:
        captain = self.captain(name)
        return bool(captain and captain.knows(Captain.pirate) and captain.pirate)

    def raider(self) -> str:
        player = self.table.turn.player
        by_position = player and self.is_a_pirate(player.name) and not self.is_a_pirate(self.who)
        named = self.who not in ("", "she") and not (by_position and self.topic != "raid" and self.is_raiding())
        pirates = [each for each in self.table.players if self.is_a_pirate(each.name)]
        return self.who if named else str(pirates[0] if len(pirates) == 1 else player or "she")

    def is_raiding(self) -> bool:
        return bool(self.table.raid.raider or self.table.turn.raiding)

    def is_in_a_raid(self) -> bool:
        ongoing = self.is_raiding() and self.captain(self.actor()) is self.table.turn.player
        return self.topic == "raid" or (not self.topic and ongoing and not self.table.battle.attacker)

    def is_fighting(self) -> bool:
        who = self.actor()
        sides = (self.attacker, self.defender, "she")
        return bool(self.attacker) and (who in sides or self.siege) and self.topic in ("", "battle")

    def foe(self) -> str:
        return self.defender if self.actor() in (self.attacker, "she") else self.attacker

    def venue(self, c: Clause) -> str:
        islands = {each.island for each in self.clauses if each.island}
        island = c.island or (islands.pop() if len(islands) == 1 else "")
        last = self.table.turn.player
        if not island and c.says("there") and last and last is not self.captain(self.actor()):
            island = str(last.place) if last.knows(Captain.place) and last.place in ISLES else ""
        return f" on {island}" * bool(island)

    def tells(self, notions: str) -> bool:
        return any(c.tells(notions) for c in self.clauses)

    def total(self, noun: str) -> int:
        return sum(1 if c.count is None else c.count for c in self.clauses if c.noun == noun)
