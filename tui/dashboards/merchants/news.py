"""Whose input is due, and what has changed on the board."""

from collections.abc import Iterator
from functools import partial

from engine.core.text import counted, listed
from engine.merchants.base.board.chart import COUNTRY, PRINTED_NATION, Nation
from engine.merchants.base.doubts import POSITION
from engine.merchants.base.pieces import Caribbean, Fortune
from engine.merchants.base.raids.raids import Raider
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Contender, Ending
from engine.merchants.base.voyage.storms import Storms
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import TEAMS, TeamMember
from engine.merchants.variants.team.victory import team_glory
from engine.merchants.variants.turns.waiting import waiting_for
from tui.dashboards.dashboard import known, marked
from tui.dashboards.merchants.battle import waits_for

_SUMS = 'Type "score" for the sums.'


def due(t: Caribbean) -> str:
    clock = Clock(t.world)
    if Ending(t.world).over:
        return f"Game over, won by {listed(c for c in t.players if Contender(c).has_won) or 'nobody'}. {_SUMS}"
    if t.battle.raging:
        return waits_for(t)
    if clock.turn is not None:
        return f"Round {clock.round}: {clock.turn} to play, {counted(clock.actions, 'action')} left."
    if clock.shared_turn:
        return f"Round {clock.round}. {waiting_for(t)}"
    return f'Next: "round {clock.round + 1} begins".' if t.players else ""


def news(t: Caribbean) -> Iterator[str]:
    """The most pressing first, since a small screen cuts off the rest."""
    if t.battle.raging:
        yield f"Battle: {listed(fighter for fighter in t.fighters if fighter.in_battle)}"
    yield from (f"{captain} is raiding" for captain in t.players if Raider(captain).raiding)
    if t.playing(TEAM):
        teams = dict.fromkeys(TeamMember(captain).team for captain in t.players if captain.knows(TeamMember.team))
        scores = ((team, known(partial(team_glory, t, team, stashes=False))) for team in teams if team in TEAMS)
        yield from (f"{team} team: {score} glory" for team, score in scores)
    if t.war.side is not Nation.NEUTRAL:
        yield f"War: {COUNTRY[t.war.side]} against {COUNTRY[t.war.other_side]}"
    if Storms(t.world).stormy:
        yield "Storm"
    for zone, port in t.ports.items():
        flag = [str(port.nation)] if port.nation is not PRINTED_NATION[zone] else []
        fortune = [str(port.fortune)] if port.fortune is not Fortune.ORDINARY else []
        if flag or fortune:
            yield f"{zone}: {', '.join(flag + fortune)}"
    for npc in t.npcs.values():
        if npc.in_play:
            yield f"{str(npc).removeprefix('the ')}: {marked(known(partial(getattr, npc, 'zone')), POSITION, npc)}"
