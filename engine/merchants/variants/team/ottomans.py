"""The Ottoman team, and its breaking."""

from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.glory import book_glory
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.variants.slavery import SLAVERY
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import NEUTRAL_REDRAWS, Team, TeamMember, named_team, size_of

REQUIRES_SLAVERY = TEAM.clause("ottoman-requires-slavery")
OTTOMAN_TEAM = TEAM.clause("ottoman-team")
BREAKUP = TEAM.clause("ottoman-breakup")
SPLIT = TEAM.clause("ottoman-split")
ODD_SPLIT = TEAM.clause("ottoman-odd-split")


@GAME.move("{captain} and {rival} form the Ottoman team", under=OTTOMAN_TEAM)
def form_team(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """At set-up, for the players who have started as Ali Vezaz and Mehmet Karga."""
    if not t.playing(SLAVERY):
        t.refuse(REQUIRES_SLAVERY, "Ali Vezaz and Mehmet Karga come with the slavery expansion.")
    if Clock(t.world).running:
        t.refuse(OTTOMAN_TEAM, "The teams are chosen before the first round.")
    if captain is rival or size_of(t, Team.OTTOMAN) > 0:
        t.refuse(OTTOMAN_TEAM, "There are just two Ottomans: Ali Vezaz and Mehmet Karga.")
    for each in (captain, rival):
        require_alive(t, each)
        if each.nation is not Nation.NEUTRAL:
            t.refuse(OTTOMAN_TEAM, f"{each} is {each.nation}, and the Ottoman captains are neutral.")
        TeamMember(each).team = Team.OTTOMAN


@captains.DYING.listen
def break_up(t: Caribbean, captain: Captain) -> None:
    if not (t.playing(TEAM) and named_team(captain) is Team.OTTOMAN and t.under(BREAKUP)):
        return
    t.cite(NEUTRAL_REDRAWS)
    TeamMember(captain).team = Team.NEUTRAL
    TeamMember(captain).was_ottoman = True
    for other in t.players:
        if named_team(other) is Team.OTTOMAN:
            TeamMember(other).team = Team.NEUTRAL
            TeamMember(other).was_ottoman = True
            split_glory(t, captain, other)


def split_glory(t: Caribbean, dead: Captain, survivor: Captain) -> None:
    if not t.under(SPLIT):
        return
    total = dead.glory + survivor.glory
    share = total // 2
    if total % 2 == 1 and not t.under(ODD_SPLIT):
        share += 1
    moved = dead.glory - share
    book_glory(dead, Source.OTHER, -moved)
    book_glory(survivor, Source.OTHER, moved)
