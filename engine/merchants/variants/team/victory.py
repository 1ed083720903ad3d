"""A team's glory, and who wins a team game."""

from engine.merchants.base.board.chart import PORTS
from engine.merchants.base.captain import glory
from engine.merchants.base.captain.glory import book_glory
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fortune, Source
from engine.merchants.base.rounds import actions, ending
from engine.merchants.base.rounds.ending import Contender, Ending, total_glory
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import NATION_OF, TEAMS, Team, TeamMember, size_of, team_of, teammates

SHARED_GLORY = TEAM.clause("shared-glory")
TIEBREAK = TEAM.clause("tiebreak-order")
NINE_PORTS = TEAM.clause("nine-ports", 9, least=1)
POOR_PORTS = TEAM.clause("poor-ports-excluded")
GLORY_VICTORY = TEAM.clause("glory-victory", 10, least=1)
TARGET_EXAMPLE = TEAM.example("glory-target-example", of=GLORY_VICTORY)
DECK_VICTORY = TEAM.clause("deck-victory")
NEUTRAL_VICTORY = TEAM.clause("neutral-victory", 13, least=1)
TEAMS_BEAT_NEUTRAL = TEAM.clause("teams-beat-neutral")
OTTOMAN_PORTS = TEAM.clause("ottoman-ports", 9, least=1)
OTTOMAN_POVERTY = TEAM.clause("ottoman-poverty-counts")
OTTOMAN_GLORY = TEAM.clause("ottoman-glory", 20, least=1)
EX_OTTOMAN_VICTORY = TEAM.clause("ex-ottoman-victory", 13, least=1)

TIMING = TEAM.dispute(
    "victory-timing",
    (TIEBREAK, NINE_PORTS, GLORY_VICTORY, DECK_VICTORY, NEUTRAL_VICTORY, TEAMS_BEAT_NEUTRAL),
    "Does a team win as soon as it meets a condition, or only if it still does when the round ends?",
    {
        "end-of-round": "When the round ends, so that rivals have their remaining turns to undo it.",
        "immediately": "At once: when one of its players announces it, or else as that turn ends.",
    },
    "The neutral player is judged at the end of a round in which a team may also have met a condition.",
)

# The ways to win, from the weakest.
NO_WIN, BY_DECK, BY_GLORY, BY_PORTS = range(4)


def points(t: Caribbean, captain: Captain, stashes: bool) -> int:
    return total_glory(t, captain) if stashes else captain.glory


def team_glory(t: Caribbean, team: Team, stashes: bool) -> int:
    each = tuple(points(t, captain, stashes) if team_of(captain) is team else 0 for captain in t.players)
    return max(each) if t.is_off(SHARED_GLORY) else sum(each)


def holds_the_ports(t: Caribbean, team: Team) -> bool:
    clause = OTTOMAN_PORTS if team is Team.OTTOMAN else NINE_PORTS
    flags = tuple((t.ports[zone].nation is NATION_OF[team], t.ports[zone].fortune is Fortune.POOR) for zone in PORTS)
    if sum(own and not poor for own, poor in flags) >= t.figure(clause):
        return t.under(clause)
    if sum(own for own, _ in flags) < t.figure(clause):
        return False
    poor_count = t.under(OTTOMAN_POVERTY) if team is Team.OTTOMAN else not t.under(POOR_PORTS)
    return poor_count and t.under(clause)


def has_the_glory(t: Caribbean, team: Team, score: int) -> bool:
    if team is Team.OTTOMAN:
        return score >= t.figure(OTTOMAN_GLORY) and t.under(OTTOMAN_GLORY)
    size = size_of(t, team)
    if score < size * t.figure(GLORY_VICTORY) or not t.under(GLORY_VICTORY):
        return False
    if size in (2, 3):
        t.cite(TARGET_EXAMPLE)
    return True


def way_to_win(t: Caribbean, team: Team, score: int, leads_at_the_end: bool) -> int:
    if size_of(t, team) == 0:
        return NO_WIN
    if holds_the_ports(t, team):
        return BY_PORTS
    if has_the_glory(t, team, score):
        return BY_GLORY
    return BY_DECK if leads_at_the_end and t.under(DECK_VICTORY) else NO_WIN


def wins_alone(t: Caribbean, captain: Captain, stashes: bool) -> bool:
    if team_of(captain) is not Team.NEUTRAL:
        return False
    if TeamMember(captain).was_ottoman:
        return points(t, captain, stashes) >= t.figure(EX_OTTOMAN_VICTORY) and t.under(EX_OTTOMAN_VICTORY)
    return points(t, captain, stashes) >= t.figure(NEUTRAL_VICTORY) and t.under(NEUTRAL_VICTORY)


def crown_teams(t: Caribbean, stashes: bool, last_round: bool) -> bool:
    scores = tuple(team_glory(t, team, stashes) for team in TEAMS)
    ways = tuple(
        way_to_win(t, team, score, last_round and all(score >= other for other in scores))
        for team, score in zip(TEAMS, scores, strict=True)
    )
    if not any(way > NO_WIN for way in ways):
        return False
    t.cite(SHARED_GLORY)
    results = tuple(zip(TEAMS, ways, scores, strict=True))
    for team, way, score in results:
        rivalled = way > NO_WIN and any(other is not team and theirs > NO_WIN for other, theirs, _ in results)
        outranked = any(theirs > way or (theirs == way and more > score) for _, theirs, more in results)
        won = way > NO_WIN and not (rivalled and t.under(TIEBREAK) and outranked)
        for captain in t.players:
            if won and team_of(captain) is team:
                Contender(captain).has_won = True
    return True


@ending.HAS_OWN_WINNERS.claim
def decide(t: Caribbean) -> bool:
    if not t.playing(TEAM):
        return False
    end = Ending(t.world)
    if end.over:
        return True
    # A stash is a secret until a victory is announced or the cards run out.
    won = crown(t, True, end.out_of_cards) if end.announced or end.out_of_cards else crown(t, False, False)
    end.over = won or end.out_of_cards
    end.announced = end.announced and end.over
    return True


def crown(t: Caribbean, stashes: bool, last_round: bool) -> bool:
    a_team_won = crown_teams(t, stashes, last_round)
    alone = tuple(wins_alone(t, captain, stashes) for captain in t.players)
    if any(alone) and not (a_team_won and t.under(TEAMS_BEAT_NEUTRAL)):
        for captain, won in zip(t.players, alone, strict=True):
            if won:
                Contender(captain).has_won = True
    return a_team_won or any(alone)


@ending.HAS_OWN_ANNOUNCEMENT.claim
def judge_announcement(t: Caribbean, captain: Captain) -> bool:
    if not t.playing(TEAM):
        return False
    team = team_of(captain)
    if team not in TEAMS:
        if not wins_alone(t, captain, True):
            t.withhold(NEUTRAL_VICTORY, f"{captain} is short of the glory, even with the stash.")
    elif not any(team is each and way_to_win(t, each, team_glory(t, each, True), False) > NO_WIN for each in TEAMS):
        t.withhold(GLORY_VICTORY, f"The {team} team has neither the ports nor the glory, even with its stashes.")
    elif t.reading(TIMING) == "immediately":
        Ending(t.world).over = crown_teams(t, True, False)
    return True


@ending.HAS_OWN_TARGETS.claim
def win_unannounced(t: Caribbean) -> bool:
    """Enough glory on the track ends a team game by itself."""
    return t.playing(TEAM)


@ending.CAPTAINS_RUNNING_OUT.listen
def end_only_with_the_events(t: Caribbean) -> None:
    if t.playing(TEAM):
        reason = 'The text does not say that an empty captain deck ends a team game. "Anyway" ends it.'
        t.withhold(DECK_VICTORY, reason, silent=True)


@actions.TURN_ENDS.listen
def win_at_once(t: Caribbean, captain: Captain) -> None:
    if t.playing(TEAM) and t.reading(TIMING) == "immediately" and crown_teams(t, False, False):
        Ending(t.world).over = True


@glory.LOSS_UNPAID.listen
def lose_together(t: Caribbean, captain: Captain, count: int) -> None:
    for other in t.players:
        if t.playing(TEAM) and count > 0 and teammates(t, captain, other) and t.under(SHARED_GLORY):
            lost = min(count, other.glory)
            book_glory(other, Source.OTHER, -lost)
            count -= lost


@GAME.check("the {team} team has {amount} glory")
def team_has_glory(t: Caribbean, team: Team, count: int) -> bool:
    """The points that its players have on the track, together."""
    return team_glory(t, team, False) == count
