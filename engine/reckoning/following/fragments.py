"""Completing the fragments of a line, as in "Marie wins, 3 coins and 1 damage", from its clauses and the position.

A fragment is a clause whose deed goes without saying. Any other clause is left as it is, to be fitted to the wordings.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.core.wordings.lexicon import lexicon_of
from engine.core.wordings.tokens import stem
from engine.reckoning.following.clauses import Clause, clauses_of, weighty
from engine.reckoning.game import GAME
from engine.reckoning.pieces import TARGETS, Captain, Ocean

# Sentences for a fragment, none if another clause tells it already, or None for a clause that is no fragment.
Told = list[str] | None

_NOT_VERBS = (
    "the island she he it a an that there we no they everyone both all fort garrison outpost raid game merchant"
)


@dataclass
class _Part:
    clause: Clause
    who: str
    told: Told


class Telling:
    """For one line. `fits` says whether some words are a sentence by themselves."""

    def __init__(self, t: Ocean, players: Sequence[str], fits: Callable[[str], bool]) -> None:
        self._t, self._players, self._fits = t, players, fits
        self.remarks: list[str] = []
        self._who = self._noun = ""
        self._attacker, self._defender = str(t.battle.attacker or ""), str(t.battle.defender or "")
        self._siege = t.battle.target in TARGETS.values()
        self._sunk = next((each.name for each in t.players if each.sunk and each.last_foe), "")
        # What the line has told of so far: a battle, a raid, a purchase or goods that were shifted.
        self._topic = ""
        self._clauses: list[Clause] = []
        self._parts: list[_Part] = []

    def completed(self, text: str) -> str:
        """With a semicolon on each side of every sentence that was a fragment."""
        self._clauses, self._parts = clauses_of(text, self._players), []
        if self._is_shared():
            return text
        for c in self._clauses:
            if c.who and not (c.who == "she" and self._who):
                self._who = c.who
            told = self._fragment(c)
            if told is None and self._is_a_remark(c):
                self.remarks.append(c.text)
                told = []
            self._note(c, told)
            self._parts.append(_Part(c, self._who, told))
        if all(part.told == [] for part in self._parts):
            self.remarks.clear()
            return text
        return "; ".join(self._sentences())

    def _is_shared(self) -> bool:
        """As in "Anne and Marie repair", or "1 damage each"."""
        names = [len(c.words) == 1 and bool(c.who) for c in self._clauses]
        row = any(bare and bool(c.who) for bare, c in zip(names, self._clauses[1:], strict=False))
        return row or any(c.says("both", "everyone") or (c.says("each") and not c.who) for c in self._clauses[:1])

    def _sentences(self) -> list[str]:
        sentences, running = list[str](), False
        for part in self._parts:
            c = part.clause
            if part.told is not None:
                sentences += part.told
                running = running and not part.told
            elif running:
                sentences[-1] += c.joint + c.text
            else:
                has_no_subject = (
                    part.who and not c.who and not c.owner and c.words[0].split()[0] not in _NOT_VERBS.split()
                )
                sentences.append(f"{part.who} {c.text}" if has_no_subject else c.text)
                running = True
        # The cubes that bring control come before it, in whatever order they are told.
        for at in reversed(range(len(sentences) - 1)):
            if " takes control" in sentences[at] and " places " in sentences[at + 1]:
                sentences[at : at + 2] = sentences[at + 1], sentences[at]
        return list(dict.fromkeys(sentences))

    def _note(self, c: Clause, told: Told) -> None:
        self._noun = c.noun or self._noun
        if c.tells("sink"):
            self._sunk = c.whom or (self._foe() if c.says("her", "him") else self._who)
        if c.tells("raid", "sack") or any(" removes " in each or " sacks " in each for each in told or ()):
            self._topic = "raid"
        if c.tells("attack") and told is None:
            self._attacker, self._siege = self._who, c.tells("building")
            self._defender = "" if self._siege else c.whom or c.owner
        if c.tells("attack", "win", "sink", "defend") or (c.tells("lose") and not c.noun):
            self._topic = "battle"
        elif c.tells("buy", "shift") and told is None:
            self._topic = "buy" if c.tells("buy") else "shift"

    def _is_a_remark(self, c: Clause) -> bool:
        lexicon = lexicon_of(GAME)
        if len(self._clauses) == 1 or c.number is not None or c.crowns:
            return False
        if c.only("unopposed", "port") or (len(c.words) == 1 and bool(c.who)) or "so" in c.joint.split():
            return not (c.who and c.words[1:] and self._fits(c.text))
        doubts = (lexicon.spoilers | lexicon.negatives | {"mind"}) - {"again", "last", "next"}
        if c.tells(*weighty()) or c.island or c.whom or any(word in doubts or stem(word) in doubts for word in c.words):
            return False
        return not self._fits(c.text if c.who or not self._who else f"{self._who} {c.text}") and not self._fits(c.text)

    # What the line and the position say.

    def _actor(self) -> str:
        return self._who or str(self._t.turn.player or "she")

    def _captain(self, name: str) -> Captain | None:
        return self._t.turn.player if name == "she" else next((p for p in self._t.players if p.name == name), None)

    def _is_a_pirate(self, name: str) -> bool:
        captain = self._captain(name)
        return bool(captain and captain.knows(Captain.pirate) and captain.pirate)

    def _raider(self) -> str:
        player = self._t.turn.player
        by_position = player and self._is_a_pirate(player.name) and not self._is_a_pirate(self._who)
        named = self._who not in ("", "she") and not (by_position and self._topic != "raid" and self._is_raiding())
        return self._who if named else str(player or "she")

    def _is_raiding(self) -> bool:
        return bool(self._t.raid.raider or self._t.turn.raiding)

    def _is_in_a_raid(self) -> bool:
        ongoing = self._is_raiding() and self._captain(self._actor()) is self._t.turn.player
        return self._topic == "raid" or (not self._topic and ongoing and not self._t.battle.attacker)

    def _is_fighting(self) -> bool:
        who = self._actor()
        sides = (self._attacker, self._defender, "she")
        return bool(self._attacker) and (who in sides or self._siege) and self._topic in ("", "battle")

    def _foe(self) -> str:
        return self._defender if self._actor() in (self._attacker, "she") else self._attacker

    def _venue(self, c: Clause) -> str:
        islands = {each.island for each in self._clauses if each.island}
        island = c.island or (islands.pop() if len(islands) == 1 else "")
        return f" on {island}" * bool(island)

    def _any(self, *notions: str) -> bool:
        return any(c.tells(*notions) for c in self._clauses)

    def _total(self, noun: str) -> int:
        return sum(1 if c.count is None else c.count for c in self._clauses if c.noun == noun)

    # The kinds of fragment.

    def _fragment(self, c: Clause) -> Told:
        if c.strange:
            return None
        noun = c.noun or (self._unsaid_noun(c) if c.number is not None else "")
        if c.crowns or not noun:
            return self._result(c) or self._status(c)
        kinds = {"damage": self._damage, "cannon": self._cannons, "ability": self._abilities}
        kinds |= {"permanent": self._permanent, "cube": self._cubes, "influence": self._influence}
        if noun in ("coin", "cargo"):
            return self._goods(c, noun)
        return kinds[noun](c) if noun in kinds else None

    def _unsaid_noun(self, c: Clause) -> str:
        if c.tells("ship") and self._noun == "cannon":
            return "cannon"
        if c.tells("put", "off") or (c.island and c.says("on", "onto") and not c.tells("has")):
            return "cube"
        return self._noun

    def _result(self, c: Clause) -> Told:
        who, t = self._actor(), self._t
        ended = t.ending.over or self._any("game") or (t.ending.triggered and not self._attacker)
        if c.whom or c.owner or c.noun or not self._who:
            return None
        if ended and c.only("win", "game", "get") and (c.tells("win") or c.says("it")) and not c.island:
            return [f"{who} wins the game"]
        if c.tells("win") and c.only("win", "battle", "off", "defend") and not c.says("is", "was", "gets"):
            return [f"{who} wins the battle" + f" by {c.crowns}" * bool(c.crowns)]
        if c.tells("lose") and c.only("lose", "battle"):
            fewer, more = sorted(map(int, c.crowns.split()[::3])) if c.crowns else (0, 0)
            winner = f"{self._foe()} wins the battle by" if self._foe() else ""
            if c.crowns:
                return [f"{winner} {more} crowns to {fewer}" if winner else f"the tower shows {fewer} crowns to {more}"]
            return [f"{who} loses the battle"]
        if c.tells("sink") and c.only("sink") and c.says("her", "him") and self._foe():
            return [f"{who} sinks {self._foe()}"]
        return None

    def _status(self, c: Clause) -> Told:
        who = c.owner or self._actor()
        if c.crowns:
            return self._late_crowns(c)
        if c.tells("raid") and c.only("raid", "cancel", "off", "turn") and len(c.notions - {"now"}) > 1 and not c.who:
            if self._topic == "battle" or c.says("ahead"):
                self.remarks.append(c.text)
                return []
            return ["the raid is cancelled"] if c.tells("cancel", "off") else None
        if c.tells("pirate") and c.only("pirate", "turn", "has") and not c.says("still") and not c.whom:
            told = c.tells("turn", "now") or c.says("again") or self._topic == "battle"
            return [f"{who} turns Pirate"] if told and self._who else None
        if c.tells("sack") and c.only("sack", "port", "has", "get") and self._topic == "raid" and self._has_sacked():
            return []
        owned = c.tells("control") or (c.owner and c.island and c.words[-1] == "'s")
        taken = c.tells("get") and (c.island or c.says("it")) and not self._is_fighting() and not c.says("to")
        founded = c.tells("port") and (c.tells("now") or c.says("her", "his") or self._noun in ("cube", "influence"))
        if (owned or taken or founded) and c.only("control", "get", "has", "port", "turn"):
            if c.tells("turn") and not c.tells("port"):
                return None
            return None if self._is_a_pirate(who) and not owned else [f"{who} takes control{self._venue(c)}"]
        return None

    def _late_crowns(self, c: Clause) -> Told:
        """As in "Anne wins, 4 crowns to 2"."""
        last = self._parts[-1].told if self._parts else None
        if c.only("battle") and not c.who and last and last[-1].endswith(" wins the battle"):
            last[-1] += f" by {c.crowns}"
            return []
        return None

    def _has_sacked(self) -> bool:
        return any(" sacks " in each for part in self._parts for each in part.told or ())

    def _damage(self, c: Clause) -> Told:
        if c.count is None or not c.only("get", "has", "ship", "battle", "building", "merchant", "turn"):
            return None
        later = next((each.who for each in self._clauses if each.who), "")
        who = c.whom or c.who or c.owner * (not c.tells("building")) or self._who or later
        if c.who and c.whom:
            return None
        if c.says("each", "apiece"):
            return [f"{each} takes {c.count} damage" for each in (self._attacker, self._defender) if each] or None
        who = self._who if who == "she" else who
        total = c.tells("has") or (c.tells("now") and not c.tells("get")) or c.says("total")
        if not c.count and not total:
            return []
        return [f"{who} {'has' if total else 'takes'} {c.count} damage"] if who else None

    def _goods(self, c: Clause, good: str) -> Told:
        who = c.whom if c.says("to", "for") and c.whom else self._actor()
        if c.count is None:
            chosen = c.tells("all") and c.only("all", "get", "loot")
            return [f"{self._raider()} plunders all {good}"] if chosen else None
        if self._topic == "buy" and not c.who and c.only("lose"):
            c.text, c.joint = f"for {c.count} {good}", " "
            return None
        if good == "coin" and self._sunk and c.only("get", "off", "loot", "lose", "ship", "turn"):
            winner = who if who != self._sunk else c.whom or self._winner_over(who)
            if winner and (c.tells("lose") or who != self._sunk):
                return [f"{winner} takes {c.count} coins from {self._sunk}"]
        if not c.only("get", "loot", "ship", "merchant", "battle", "win", "raid") or (c.whom and c.whom != who):
            return None
        if (
            c.island
            or c.owner
            or (self._topic == "shift" and not c.tells("get"))
            or (c.tells("raid") and c.says("for"))
        ):
            return None
        if c.tells("loot", "raid") or self._is_in_a_raid():
            return [f"{self._raider() if self._is_in_a_raid() else who} plunders {c.count} {good}"]
        if c.tells("merchant") and not c.says("from", "off"):
            return None
        won = [f"{who} wins the battle"] * (c.tells("win") and self._is_fighting())
        return [*won, f"{who} gains {c.count} {good}"] if c.tells("get") or won or self._topic == "battle" else None

    def _winner_over(self, name: str) -> str:
        captain = self._captain(name)
        return str((captain and captain.last_foe) or "") or next((p.who for p in self._parts if p.who != name), "")

    def _permanent(self, c: Clause) -> Told:
        who = self._actor()
        if c.tells("off", "sack") or self._is_in_a_raid() or (self._is_a_pirate(who) and not c.tells("has", "put")):
            return self._sack(c)
        if (c.count or 1) > 1 or c.whom or not c.only("get", "put", "drop", "control", "port", "cube", "has"):
            return None
        return None if c.tells("has") and c.island else [f"{c.owner or who} takes control{self._venue(c)}"]

    def _sack(self, c: Clause) -> Told:
        if not c.only("off", "sack", "use", "get", "all", "ability", "influence", "permanent", "port", "turn", "put"):
            return None
        by_ability = c.tells("ability") or (self._any("ability") and not self._any("cube"))
        return [f"{self._raider()} sacks the port{' with a pirate ability' * by_ability}{self._venue(c)}"]

    def _influence(self, c: Clause) -> Told:
        who = self._actor()
        if c.tells("permanent"):
            return self._sack(c)
        if self._is_in_a_raid() or self._is_a_pirate(who) or self._any("off"):
            if c.count is None or not c.only("use", "put") or (self._parts and self._is_after_a_raid()):
                return [] if c.only("use", "put") and self._any("cube", "permanent") else None
            if self._any("cube", "permanent"):
                return []
            return [f"{self._raider()} raids the port with {c.count} influence{self._and_abilities()}{self._venue(c)}"]
        if self._any("cube") and c.only("use"):
            return []
        return self._cubes(c) if c.tells("put", "drop") or (self._venue(c) and not c.tells("get")) else None

    def _is_after_a_raid(self) -> bool:
        return self._parts[-1].told is None and self._parts[-1].clause.tells("raid") and self._any("cube")

    def _and_abilities(self) -> str:
        return f" and {self._total('ability')} pirate abilities" * bool(self._total("ability"))

    def _cubes(self, c: Clause) -> Told:
        who = self._actor()
        if c.count is None or not c.count:
            return None
        helps = c.tells("building", "defend", "ship", "against", "battle") and not c.tells("off")
        if helps or (self._is_fighting() and not self._venue(c) and not c.tells("off") and not c.says("places")):
            return self._battle_cubes(c, c.count)
        if c.tells("off") or self._is_in_a_raid() or (c.tells("lose") and self._is_raiding()):
            if not c.only("off", "get", "lose", "turn", "use", "ability", "influence"):
                return None
            spent = min(self._total("ability"), c.count) * (not self._any("permanent"))
            with_ = f" with {spent} pirate abilities" * bool(spent)
            return [f"{self._raider()} removes {c.count} cubes{with_}{self._venue(c)}"]
        if c.whom or not c.only("put", "drop", "get", "control", "influence", "use", "permanent"):
            return None
        if c.tells("get") and not (c.says("+") or c.island):
            return None
        control = [f"{who} takes control{self._venue(c)}"] * (
            c.tells("control", "permanent") or c.says("takes", "took")
        )
        return [f"{who} places {c.count} cubes{self._venue(c)}", *control]

    def _battle_cubes(self, c: Clause, count: int) -> Told:
        who = c.owner or self._actor()
        if not c.only("get", "put", "drop", "has", "building", "defend", "ship", "against", "battle", "ability"):
            return None
        if c.tells("against") and not (c.who or c.whom):
            return [f"the defense has {count} cubes"]
        if c.tells("building") and not c.tells("defend", "ship") and not (self._siege and c.tells("get", "put")):
            if self._siege:
                return [f"the defense has {count} cubes"]
            return [f"the buildings add {count} cubes for {c.owner or c.whom or c.who or self._defender or who}"]
        if c.tells("ability"):
            return [f"{who} uses {count} pirate abilities in the battle"]
        if self._any("ability") and (c.tells("get", "put") or c.says("for")) and not c.who:
            return []
        if c.tells("defend") or (self._siege and who != self._attacker):
            return [f"{who} defends with {count} cubes"]
        return [f"{c.whom or who} fights with {count} cubes"] if self._attacker else None

    def _cannons(self, c: Clause) -> Told:
        who = self._actor()
        if c.count is None:
            return None
        helps = c.tells("defend") or c.says("help") or (self._siege and who != self._attacker)
        if (helps or self._is_fighting()) and not c.tells("now", "use"):
            if not c.only("get", "put", "drop", "has", "ship", "defend", "battle", "building"):
                return None
            if any(part.clause.noun == "cannon" for part in self._parts if part.who == self._who) or self._any("cube"):
                return []
            cannons = sum(each.count or 0 for each in self._clauses if each is c or self._is_more_cannons(each))
            if helps:
                return [f"{who} defends with {cannons} cubes"]
            captain = self._captain(who)
            honest = captain and captain.knows(Captain.pirate) and not captain.pirate
            return [f"{who} fights with {cannons + self._total('ability') * (not honest)} cubes"]
        return [f"{who} has {c.count} cannons"] if c.tells("now") and c.only("has", "ship") else None

    def _is_more_cannons(self, c: Clause) -> bool:
        return not c.who and (c.noun == "cannon" or (not c.noun and c.tells("ship")))

    def _abilities(self, c: Clause) -> Told:
        who, count = self._actor(), 1 if c.count is None else c.count
        if c.tells("permanent"):
            return self._sack(c)
        if not c.only("use", "put", "get", "ship", "cube", "battle") or not count:
            return None
        attack = next((each for each in self._clauses if each.tells("attack") and each is not c), None)
        if attack and not attack.tells("ability") and c.who in ("", attack.who or c.who):
            attack.text += f" with {count} pirate abilities"
            return []
        if self._any("permanent", "influence") or (self._any("cube") and (self._any("off") or self._is_in_a_raid())):
            last = self._parts[-1] if self._parts else None
            return None if last and last.told is None and last.clause.noun == "influence" else []
        if self._is_fighting() and not (c.tells("get") and not c.says("+")):
            return [f"{who} uses {count} pirate abilities in the battle"]
        return None
