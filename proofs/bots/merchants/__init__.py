"""A guide to Merchants & Marauders: legal set-ups, turns that bind, and no glory but what is earned."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from engine.core.rulebook.feature_files import load_feature
from engine.core.scenario import Scenario
from engine.core.sentences import Sentence
from engine.merchants import GAME
from engine.merchants.base.board.ports import PortAction, begin_port_action
from engine.merchants.base.captain import captains
from engine.merchants.base.combat import battle
from engine.merchants.base.combat.orders import declare
from engine.merchants.base.combat.stations import Combat
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.raids import raids
from engine.merchants.base.rounds import rounds
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Ending
from engine.merchants.base.voyage import sailing
from engine.merchants.seas.locations.locations import PortLocation
from engine.merchants.variants.epic.joining import also_attack
from engine.merchants.variants.turns.laying import lay_token
from engine.merchants.variants.turns.phases import SharedAction, in_step, phase
from proofs.bots.guide import Guide
from proofs.bots.merchants.finish import OUTCOMES
from proofs.bots.merchants.pacing import KEEPING_TIME, play_in_turns
from proofs.bots.merchants.rehearsal import Rehearsal
from proofs.bots.merchants.seating import any_set_up
from proofs.bots.merchants.timing import admits
from proofs.bots.playout import Playout
from proofs.bots.scenario_hints import Lesson
from proofs.plays import Play

_LEADING_ON = (
    *(battle.scout, battle.attack, npc_battle.scout_for_npc, npc_battle.attack_npc, also_attack, declare),
    *(sailing.leave_port, begin_port_action, lay_token, rounds.begin_round, captains.start),
)
_CUTTING_SHORT = (*OUTCOMES, rounds.retire)


class Pilot(Guide):
    def drills(self) -> Sequence[Scenario]:
        return load_feature(Path(__file__).with_name("drills.feature")).scenarios

    def set_up(self, playout: Playout) -> None:
        any_set_up(playout)

    def rehearse(self, playout: Playout, lesson: Lesson, goal: str) -> None:
        Rehearsal(playout, lesson, goal).play()

    def keeps_time(self, move: Sentence) -> bool:
        return move.function in KEEPING_TIME

    def play_in_turns(self, playout: Playout, plays: Sequence[Play], idle_rounds: int) -> bool:
        return play_in_turns(playout, plays, idle_rounds)

    def situation(self, t: Any) -> tuple[str, ...]:
        clock = Clock(t.world)
        if t.battle.raging:
            return "battle", Combat(t.battle).stage.word, *["crowded"] * Combat(t.battle).crowded
        if raids.under_way(t):
            return "raid", raids.Raid(t.world).raid_target.word, raids.Raid(t.world).raid_stage.word
        if not clock.mid_round:
            return ("between rounds" if clock.running else "set-up",)
        if in_step(t):
            return "tokens", "laying" if SharedAction(t.world).laying_tokens else phase(t).word
        captain = clock.turn
        if captain is None or not captain.alive:
            return ("dead",)
        place = "business" if PortAction(captain).in_port_action else "in port" if captain.in_port else "at sea"
        return place, *["spent"] * (clock.actions == 0)

    def actors(self, t: Any) -> Sequence[Any]:
        turn = Clock(t.world).turn
        if t.battle.raging:
            return [each for each in t.fighters if each.in_battle]
        return t.players if turn is None else [turn]

    def at_hand(self, t: Any) -> Sequence[Any]:
        living = [each for each in t.players if each.alive]
        zones = [each.zone for each in living]
        ships = [ship for ship in t.npcs.values() if ship.in_play]
        near = [ship for ship in ships if ship.zone in zones] or ships
        ports = [t.ports[zone] for zone in zones]
        nations = [each.nation for each in (*living, *near, *ports)]
        return [*zones, *nations, *(ship.npc for ship in near), *(PortLocation(port).location for port in ports)]

    def admits(self, t: Any, move: Sentence) -> bool:
        return admits(t, move)

    def liking(self, move: Sentence) -> float:
        return 20 if move.function in _LEADING_ON else 0.2 if move.function in _CUTTING_SHORT else 1

    def is_over(self, t: Any) -> bool:
        return Ending(t.world).over


GUIDE = Pilot(GAME)
