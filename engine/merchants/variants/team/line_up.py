"""The teams that may face each other. They are judged as the first round begins."""

from engine.merchants.base.pieces import Caribbean
from engine.merchants.base.rounds import rounds
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.ottomans import OTTOMAN_TEAM
from engine.merchants.variants.team.teams import NEUTRAL_PLAYER, TEAMS, Team, size_of

REQUIRES = TEAM.needs("requires")
FORMATS = TEAM.clause("formats")

# How many teams, and how many players on each.
LINE_UPS = ((2, 2), (2, 3), (2, 4), (3, 2), (3, 3), (4, 2))
WITH_OTTOMANS = (5, 2)


@rounds.HAS_OWN_PLAYER_COUNT.claim
def judge_line_up(t: Caribbean) -> bool:
    if not t.playing(TEAM):
        return False
    t.cite(REQUIRES)
    sizes = tuple(size_of(t, team) for team in TEAMS)
    alone = size_of(t, Team.NEUTRAL)
    if alone > 0:
        t.rely_on(NEUTRAL_PLAYER)
    if alone > 1 or (alone == 1 and len(t.players) % 2 == 0):
        t.refuse(NEUTRAL_PLAYER, "Only one player may be neutral, and only at a table of an odd number.")
    if size_of(t, Team.OTTOMAN) > 0 and t.under(OTTOMAN_TEAM):
        if not matches(sizes, WITH_OTTOMANS):
            t.refuse(OTTOMAN_TEAM, "The Ottomans are the fifth team of two, at a table of ten.")
    elif t.under(FORMATS) and not any(matches(sizes, line_up) for line_up in LINE_UPS):
        t.refuse(FORMATS, "It takes equal teams: two of 2 to 4 players, three of 2 or 3, or four of 2.")
    return True


def matches(sizes: tuple[int, ...], line_up: tuple[int, int]) -> bool:
    teams, each = line_up
    return sum(size > 0 for size in sizes) == teams and all(size in (0, each) for size in sizes)
