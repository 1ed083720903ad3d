"""Playing a game out, from any position to its ending."""

from typing import cast

from engine.merchants.base.combat import battle
from engine.merchants.base.npcs import npc_battle, npc_duels
from engine.merchants.base.pieces import Caribbean
from engine.merchants.base.raids import raids
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Ending
from proofs.bots.merchants.fighting import Fighting
from proofs.bots.player import Bot

# These are always at hand in a battle, so they would hide one that cannot be fought to its end.
OUTCOMES = (
    *(battle.kill, battle.escape, battle.sink_each_other, battle.perish),
    *(npc_duels.npc_kills_npc, npc_duels.npcs_sink_each_other),
    *(npc_battle.beat_npc, npc_battle.lose_to_npc, npc_battle.sink_with_npc, npc_battle.npc_escapes),
)
# Far more moves than any round needs.
LONGEST_ROUND = 1500


class NoWayOn(Exception):
    pass


def play_to_the_end(player: Bot) -> None:
    """Whatever is under way is played out at random, and then the turns are passed until the events run out."""
    playout = player.playout
    t, crew = cast(Caribbean, playout.table), Fighting(playout)
    clock, moves = Clock(t.world), 0
    while not Ending(t.world).over:
        now = clock.round
        if t.battle.raging or t.game.due(t):
            _ = (playout.random.random() < 0.8 and crew.fight_on({}, {}, None)) or player.play_something(OUTCOMES)
        elif raids.under_way(t) or not (crew.begin_round() or Ending(t.world).over):
            player.play_something(OUTCOMES)
        moves = moves + 1 if clock.round == now else 0
        if moves > LONGEST_ROUND:
            lines = playout.trail.lines() if playout.trail else ()
            raise NoWayOn("\n".join(" | ".join((line.text, *line.answers)) for line in lines))
