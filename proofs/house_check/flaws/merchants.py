"""The stakes of Merchants & Marauders."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from engine.core.cells import Unsettled
from engine.core.sentences import Said, Sentence
from engine.merchants import GAME
from engine.merchants.base.port.missions import complete_mission
from engine.merchants.base.raids import raids
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Contender, total_glory
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.phases import in_step
from proofs.bots.merchants.finish import OUTCOMES
from proofs.bots.merchants.seating import begin_play
from proofs.bots.merchants.timing import Timekeeper
from proofs.bots.playout import Playout
from proofs.house_check.flaws.stakes import Stakes

_CAPTAINS = (
    "Anne starts in Havana as an English captain in a {}",
    "Marie starts in Havana as a French captain in a {}",
    "Piet starts in Nassau as a Dutch captain in a {}",
    "Diego starts in Tortuga as a Spanish captain in a {}",
)


class _Merchants(Stakes):
    def openings(self, playout: Playout) -> Iterator[None]:
        """The usual variants that keep separate turns, the base game, and all the usual ones."""
        separate = GAME.without_dependents(each for each in GAME.default_variants if each is not TURNS)
        for variants in (separate, (), GAME.default_variants):
            playout.go_to(playout.empty)
            playout.say(GAME.opening(variants))
            # A house rule may bar a ship, or want more players.
            for seated, captain in enumerate(_CAPTAINS, 1):
                _ = playout.say(captain.format("sloop")) or playout.say(captain.format("flute"))
                if seated == 2:
                    playout.say("the event deck is built")
                if seated >= 2 and playout.say("round 1 begins"):
                    break
            if playout.table.players:
                self.bring_into_turns(playout, playout.read(f"{playout.table.players[0]} buys grapeshot"))
                yield

    def passing_time(self, t: Any) -> Sequence[str]:
        clock = Clock(t.world)
        if not clock.mid_round:
            return [f"round {clock.round + 1} begins"] * bool(clock.running or t.players[1:])
        if in_step(t):
            return ["the action ends", *(f"{captain} ends the turn" for captain in t.players)]
        return [f"{clock.turn} ends the turn"]

    def bring_into_turns(self, playout: Playout, move: Said | None) -> None:
        if not self.in_turns(playout.table) and len(playout.table.players) < len(_CAPTAINS):
            begin_play(playout)
        if move:
            Timekeeper(playout).wait_for(move)

    def in_turns(self, t: Any) -> bool:
        return Clock(t.world).running

    def is_busy(self, t: Any) -> bool:
        return bool(t.battle.raging or raids.under_way(t))

    def advances(self, t: Any, move: Sentence, cells: Sequence[str]) -> bool:
        if t.battle.raging:
            return any(name.startswith(("battle.", "station.")) for name in cells)
        return not self.is_busy(t) or (
            bool(cells) and "raid" in f"{move.function.__module__} {move.under and move.under.id}"
        )

    def skips_play(self, move: Sentence) -> bool:
        return move.function in (*OUTCOMES, complete_mission)

    def round(self, t: Any) -> int:
        return Clock(t.world).round

    def score(self, t: Any) -> tuple[int, ...]:
        captain = t.players[0]
        with suppress(Unsettled):
            return int(total_glory(t, captain)), int(captain.gold + captain.stash)
        return ()

    def scoring(self, t: Any) -> Sequence[str]:
        captain = t.players[0]
        return [f"{captain} buys a frigate", *(f"{captain} stashes {gold} gold" for gold in (50, 10))]

    def claim_the_win(self, playout: Playout) -> bool:
        announced = playout.say(f"{playout.table.players[0]} announces victory")
        return announced and Timekeeper(playout).end_round() and self.has_won(playout.table)

    def has_won(self, t: Any) -> bool:
        return bool(t.players) and Contender(t.players[0]).has_won


STAKES = _Merchants(
    riches={"gold": "gold", "stash": "gold", "glory": "glory", "favors": "favors", "plain_favors": "favors"},
    capped=("favors",),
    time=("round", "turn", "turn_die"),
    routine=(
        *("gold", "gold_missing", "stash_given", "deed_pending"),
        *("actions", "in_port_action", "has_done_business", "port_used", "ready_token", "token_in_use"),
    ),
    place="zone",
    early=3,
)
