"""Who plays on which team, and where a team's captains come from."""

from engine.core.parameters import OneOf
from engine.core.pieces import Choice, Facet, Flag, Named
from engine.core.sentences import form
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.variants.team import TEAM

CHOOSE_NATION = TEAM.clause("choose-nation", firm=True)
NATION_DECKS = TEAM.clause("nation-decks")
NEW_CAPTAIN = TEAM.clause("new-captain")
CAPTAIN_DRAWS = TEAM.clause("captain-draws")
NEUTRAL_PLAYER = TEAM.clause("neutral-player")
NEUTRAL_REDRAWS = TEAM.clause("neutral-redraws")


class Team(Named):
    DUTCH = "Dutch"
    ENGLISH = "English"
    FRENCH = "French"
    SPANISH = "Spanish"
    OTTOMAN = "Ottoman"
    # Each neutral player is alone.
    NEUTRAL = "neutral"
    UNDECIDED = "undecided"


TEAM_OF = {nation: Team[nation.name] for nation in Nation}
NATION_OF = dict.fromkeys(Team, Nation.NEUTRAL) | {TEAM_OF[nation]: nation for nation in NATIONS}
TEAMS: tuple[Team, ...] = (*(TEAM_OF[nation] for nation in NATIONS), Team.OTTOMAN)

GAME.add_parameters(OneOf.of("team", TEAMS))


class TeamMember(Facet, of=Captain):
    team = Choice(Team, Team.UNDECIDED, kept=True)
    has_lost_a_captain = Flag(kept=True)
    was_ottoman = Flag(kept=True)


def named_team(captain: Captain) -> Team:
    """Of a player who joined late, only a neutral captain leaves it open: he may be an Ottoman, or alone."""
    if not captain.knows(TeamMember.team) and captain.alive and captain.nation is not Nation.NEUTRAL:
        return Team.UNDECIDED
    return TeamMember(captain).team


def team_of(captain: Captain) -> Team:
    """Until a player names a team, it is that of the captain's nation."""
    team = named_team(captain)
    return TEAM_OF[captain.nation] if team is Team.UNDECIDED and captain.alive else team


def teammates(t: Caribbean, captain: Captain, other: Captain) -> bool:
    """Two different players of one team. Never so outside a team game."""
    return t.playing(TEAM) and captain is not other and same_side(captain, other)


def same_side(captain: Captain, other: Captain) -> bool:
    return captain is other or (team_of(captain) in TEAMS and team_of(captain) is team_of(other))


def size_of(t: Caribbean, team: Team) -> int:
    return sum(team_of(captain) is team for captain in t.players)


def is_played(t: Caribbean, nation: Nation) -> bool:
    return nation is not Nation.NEUTRAL and any(team_of(captain) is TEAM_OF[nation] for captain in t.players)


@GAME.move(
    "{captain} joins the {nation} team",
    form("{captain} joins no team", nation=Nation.NEUTRAL),
    under=CHOOSE_NATION,
    introduces=True,
)
def join(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """At set-up. Unless this is said, a player's first captain decides the team."""
    if Clock(t.world).running:
        t.refuse(CHOOSE_NATION, "The teams are chosen before the first round.")
    if captain.alive and captain.nation is not nation:
        t.refuse(CHOOSE_NATION, f"The captain that {captain} has is {captain.nation}.")
    if nation is Nation.NEUTRAL:
        t.rely_on(NEUTRAL_PLAYER)
    TeamMember(captain).team = TEAM_OF[nation]


@captains.STARTED.listen
def come_from_the_right_deck(t: Caribbean, captain: Captain) -> None:
    if not t.playing(TEAM):
        return
    team = TeamMember(captain).team
    if team is Team.UNDECIDED:
        TeamMember(captain).team = TEAM_OF[captain.nation]
    elif captain.nation is not NATION_OF[team]:
        reason = f"{captain} draws from the {NATION_OF[team]} deck."
        if not TeamMember(captain).has_lost_a_captain:
            t.refuse(NATION_DECKS, reason)
        elif team is Team.NEUTRAL:
            t.refuse(NEUTRAL_REDRAWS, reason)
        else:
            t.refuse(NEW_CAPTAIN, reason)


@captains.DYING.listen
def draw_a_successor(t: Caribbean, captain: Captain) -> None:
    if not t.playing(TEAM):
        return
    team = team_of(captain)
    TeamMember(captain).team = team
    TeamMember(captain).has_lost_a_captain = True
    if (team is not Team.NEUTRAL or t.under(NEUTRAL_REDRAWS)) and t.under(NEW_CAPTAIN):
        t.remind(f"{captain} draws five captains from the {NATION_OF[team]} deck, and keeps one.")


@GAME.move("{captain} draws a captain card", under=CAPTAIN_DRAWS)
def draw_a_captain(t: Caribbean, captain: Captain) -> None:
    """When a mission or a rumor calls for one."""
    require_alive(t, captain)
    if team_of(captain) is Team.NEUTRAL:
        t.cite(NEUTRAL_REDRAWS)
    t.remind(f"{captain} draws it from the {NATION_OF[team_of(captain)]} deck.")


def _is_on(t: Caribbean, captain: Captain, team: Team) -> bool:
    return team_of(captain) is team


GAME.plain_fact(
    "{captain} is on the {team} team",
    form("{captain} is on no team", team=Team.NEUTRAL),
    about=TeamMember.team,
    holds=_is_on,
    help="A player's team, which outlasts the captain. The neutral player is on none.",
)
