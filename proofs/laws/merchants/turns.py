"""Turns, actions, and who may be attacked."""

from engine.merchants.base.board.ports import PortAction
from engine.merchants.base.combat import battle
from engine.merchants.base.combat.stations import Combat
from engine.merchants.base.combat.survivors import SurvivorRestart
from engine.merchants.base.npcs.npc_battle import scout_for_npc
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Ship
from engine.merchants.base.raids.merchant_raids import scout_for_merchant
from engine.merchants.base.rounds import actions, rounds
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.storms import Storms, break_storm
from engine.merchants.house.effects import ExtraActions
from engine.merchants.seas.locations.locations import visit
from engine.merchants.seas.weather import wind
from engine.merchants.variants.epic import hostility, joining
from engine.merchants.variants.port_raid.siege import raid_port
from engine.merchants.variants.team import TEAM, conduct
from engine.merchants.variants.team.teams import TEAMS, team_of
from engine.merchants.variants.turns import TURNS, quarrels, scouting
from engine.merchants.variants.turns.phases import Schedule
from engine.merchants.variants.turns.tokens import ActionTokens, Token
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import A_ROUND, TEAMS_PLAY, meeting
from proofs.laws.merchants.reading import actors, formerly, is_the_houses, pairs

_ONE_ACTION = (
    *(sailing.sail, sailing.leave_port, sailing.enter_port),
    *(battle.scout, scout_for_npc, scout_for_merchant, visit, raid_port),
)
_VOYAGES = (sailing.sail, sailing.leave_port, sailing.enter_port)
_ATTACKS = (battle.attack, quarrels.quarrel, quarrels.fight_over_the_booty)
A_FIRST_ROUND_MEETING = meeting("Simultaneous Turns").replace(
    "Anne has Scouting 2", "round 1 begins\nAnne lays a scout token\nMarie lays a wait token\nAnne has Scouting 2"
)


def turns_are_shared_only_by_their_variant(t: Caribbean) -> bool:
    """Only Simultaneous Turns has a shared turn, and it has no other kind."""
    return Clock(t.world).turn is None if t.playing(TURNS) else not Clock(t.world).shared_turn


def turns_are_in_a_round(t: Caribbean) -> bool:
    """Nobody has a turn before the first round."""
    clock = Clock(t.world)
    return clock.round >= 0 and (clock.turn is None or (clock.round > 0 and clock.first is not None))


@BOOK.law(
    turns_are_shared_only_by_their_variant,
    turns_are_in_a_round,
    on_steps=True,
    about=(actions.ROUND_ORDER, rounds.FIRST_PLAYER),
    tries=(rounds.end_turn, rounds.begin_round),
    opening=A_ROUND,
)
def turns_go_round(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Rounds are played in order. Each begins with the same player, and gives every seat in turn one turn."""
    clock, was = Clock(t.world), Clock(before.world)
    if was.round > 0 and seat(clock.first) != seat(was.first) and was.first is not None:
        return False
    if step.move is rounds.begin_round:
        in_order = was.round == 0 or clock.round == was.round + 1
        chosen = seat(clock.first) == (seat(was.first) or 1)
        return in_order and chosen and not was.mid_round and (t.playing(TURNS) or clock.turn is clock.first)
    if step.move is not rounds.end_turn or t.playing(TURNS):
        return clock.round == was.round and seat(clock.turn) == seat(was.turn)
    following = 1 if seat(was.turn) == len(t.players) else seat(was.turn) + 1
    in_turn = seat(step.arguments["captain"]) == seat(was.turn) and clock.round == was.round
    return in_turn and seat(clock.turn) == (0 if following == seat(was.first) else following)


def seat(captain: Captain | None) -> int:
    return 0 if captain is None else captain.number


@BOOK.law(
    turns_are_shared_only_by_their_variant,
    turns_are_in_a_round,
    on_steps=True,
    about=(actions.ACTIONS, wind.WIND),
    tries=(sailing.leave_port, sailing.sail, rounds.end_turn),
    opening=A_ROUND,
)
def a_turn_has_its_actions(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A turn has 3 actions. A move, a scouting roll, a visit or a port action takes one, in one's own turn."""
    clock, was = Clock(t.world), Clock(before.world)
    if clock.round == 0 or is_the_houses(t, step):
        return True
    if t.playing(TURNS) and was.shared_turn and step.move in _VOYAGES:
        return not any(is_ahead(each) for each in before.players) or has_an_extra_action(before, t, step)
    if t.playing(TURNS):
        sheltered = tuple((c, then) for c, then in pairs(t, before) if step.move is break_storm and then.in_port)
        return all(Schedule(then).skipping or not Schedule(c).skipping for c, then in sheltered)
    if step.move is battle.kill and clock.turn is not None and clock.turn.alive and clock.actions != was.actions:
        return False
    if step.move is rounds.retire and was.actions < 3:
        return False
    if step.move in (rounds.begin_round, rounds.end_turn):
        return clock.turn is None or clock.actions == 3 or is_held_up(t, clock.turn)
    if not all(pays_actions(before, t, step, captain, then) for captain, then in actors(t, before, step)):
        return False
    return clock.actions <= max(0, was.actions) or Storms(before.world).stormy != Storms(t.world).stormy


def is_ahead(captain: Captain) -> bool:
    """With Simultaneous Turns, these tokens are used before any ship moves."""
    return ActionTokens(captain).ready_token in (Token.PORT, Token.SCOUT, Token.VISIT, Token.RAID)


def has_an_extra_action(before: Caribbean, t: Caribbean, step: Step) -> bool:
    return any(
        ExtraActions(c).extra_actions < ExtraActions(was).extra_actions or not c.alive
        for c, was in actors(t, before, step)
    )


def is_held_up(t: Caribbean, captain: Captain) -> bool:
    """By a storm, or by having lost a ship in this round."""
    clock = Clock(t.world)
    if SurvivorRestart(captain).restarted_in_round == clock.round:
        return clock.actions == 0
    return Storms(t.world).stormy and clock.actions == 2


def pays_actions(before: Caribbean, t: Caribbean, step: Step, captain: Captain, was: Captain) -> bool:
    cost = int(step.move in _ONE_ACTION or (PortAction(captain).in_port_action and not PortAction(was).in_port_action))
    if step.move is wind.sail_by_the_wind:
        tacks = wind.WindMoves(was)
        upwind = 1 if tacks.has_gone_upwind else 2
        cost = upwind if step.arguments["upwind"] else int(tacks.had_free_move)
    clock, left = Clock(before.world), Clock(t.world).actions
    if cost == 0 or (was.ship is Ship.CARAVEL and (clock.turn is not was or clock.actions < cost)):
        return True
    return clock.turn is was and clock.actions >= cost and (left == clock.actions - cost or not captain.alive)


@BOOK.law(
    on_steps=True,
    about=(conduct.NO_ATTACKS, conduct.NO_HOSTILITY),
    tries=(battle.attack,),
    opening=meeting(TEAMS_PLAY.partition(" with ")[2]).replace("French", "Dutch"),
)
def teammates_keep_the_peace(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Nobody attacks a teammate, at sea or over the booty."""
    if not is_an_attack(before, step) or not t.playing(TEAM):
        return True
    return all(
        team_of(was) not in TEAMS or team_of(was) is not team_of(foe)
        for captain, was in pairs(t, before)
        if captain is sides(step)[0]
        for rival, foe in pairs(t, before)
        if rival is sides(step)[1]
    )


@BOOK.law(on_steps=True, about=(scouting.CEASEFIRE,), tries=(battle.attack,), opening=A_FIRST_ROUND_MEETING)
def the_ceasefire_holds(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """With Simultaneous Turns, no player attacks another in the first round."""
    if not is_an_attack(before, step) or not t.playing(TURNS) or Clock(before.world).round != 1:
        return True
    return not all(side.as_captain is not None for side in sides(step))


def is_an_attack(before: Caribbean, step: Step) -> bool:
    """To answer an attack is none, nor is it to end a fight that has begun."""
    if step.move in (joining.also_attack, hostility.turn_on):
        one, other = formerly(before, sides(step)[0]), formerly(before, sides(step)[1])
        theirs, ours = hostility.Hostility(other), hostility.Hostility(one)
        return not (theirs.has_attacked[one] or theirs.hostile_to[one] or ours.has_attacked[other])
    return step.move in _ATTACKS and not Combat(before.battle).ashore


def sides(step: Step) -> tuple[Fighter, Fighter]:
    given = step.arguments
    return given["captain" if "captain" in given else "fighter"], given["rival" if "rival" in given else "foe"]
