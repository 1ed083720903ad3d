"""Fighting a battle on, with the orders and the dice that are wanted."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.core.dice import Roll
from engine.merchants.base.combat.fire import Fire
from engine.merchants.base.combat.hits import Gunnery, UnderFire
from engine.merchants.base.combat.orders import has_declared
from engine.merchants.base.combat.stations import BEFORE_THE_ROLLS, Combat, Fate, is_at_sea
from engine.merchants.base.pieces import Fighter
from engine.merchants.base.voyage.ships import Track, Vessel, Weapon, left
from engine.merchants.variants.overhaul.fire import roll_for_fire
from proofs.bots.luck import Luck
from proofs.bots.merchants.errands import ALL, Errands

_LONGEST_ROUND = 40
_BURNS_THE_CARGO = "1"
_LEAST_HARM_FIRST = (Track.CARGO, Track.CANNONS, Track.MASTS, Track.HULL, Track.CREW)


def must_burn(like: Fighter) -> bool:
    """A fire is the simplest way for a boarder to lose his ship."""
    return Fire(like).burning or Fate(like).ship_sunk


class Fighting(Errands):
    def fire_at(self, victim: Fighter, shot: Weapon) -> bool:
        armed = (
            each for each in self.t.players if each.in_battle and each is not victim and Vessel(each).weapons[shot]
        )
        if foe := next(armed, None):
            self.fight_a_round({foe: f"shoots at {victim}"}, {foe: ALL}, lambda: self.say(f"{foe} fires {shot}"))
        return foe is not None

    def win_a_round(self, fighter: Fighter) -> None:
        """As far as the roll for hit locations."""
        self.fight_a_round({}, {fighter: ALL}, lambda: Gunnery(fighter).shots > 0)

    def fight_a_round(
        self, orders: Mapping[Fighter, str], skulls: Mapping[Fighter, int], until: Callable[[], bool] = lambda: False
    ) -> None:
        """The others shoot and miss."""
        t, rolled = self.t, False
        for _ in range(_LONGEST_ROUND):
            if not t.battle.raging or until() or (rolled and Combat(t.battle).stage in BEFORE_THE_ROLLS):
                return
            rolled |= Combat(t.battle).stage not in BEFORE_THE_ROLLS
            if not self.fight_on(orders, skulls):
                return

    def fight_on(self, orders: Mapping[Fighter, str], skulls: Mapping[Any, int], usual: int | None = 0) -> bool:
        """Whatever the battle waits for: a step, a hit's place or an order."""
        t = self.t
        fighters = [each for each in t.fighters if each.in_battle]
        for fighter in (each for each in fighters if UnderFire(each).to_place > 0):
            if any(self.say(f"{fighter} puts a hit on {track}") for track in _LEAST_HARM_FIRST):
                return True
        for fighter in (each for each in fighters if is_at_sea(each) and not has_declared(each)):
            said = (orders.get(fighter, "shoots"), "shoots", *(f"shoots at {foe}" for foe in fighters), "stands by")
            if Combat(t.battle).stage in BEFORE_THE_ROLLS and any(self.say(f"{fighter} {each}") for each in said):
                return True
        for due in t.game.due(t):
            luck = Luck((), self.wishes, skulls.get(due.said.arguments.get("fighter"), usual))
            if self.playout.play(due.said, luck):
                return True
        return False

    def burn_down(self, doomed: list[Fighter]) -> None:
        t, playout = self.t, self.playout
        for fighter in doomed:
            self.match(left(t, fighter, Track.HULL) - 1, f"{fighter} takes # hits to hull")
            for track in (Track.CARGO, Track.MASTS):
                self.match(left(t, fighter, track), f"{fighter} takes # hits to {track}")
        for _ in range(_LONGEST_ROUND):
            if not t.battle.raging or all(Fate(each).ship_sunk for each in doomed):
                return
            fires = (due.said for due in t.game.due(t) if due.said.sentence.function is roll_for_fire)
            if fire := next(fires, None):
                die = Roll(str(fire.arguments["fighter"]), faces=(_BURNS_THE_CARGO,))
                playout.play(fire, Luck([die], self.wishes))
            elif not self.fight_on({}, {}):
                return
