"""What a house move takes of a turn, and how often a house rule can be used."""

from engine.core.clauses import Clause
from engine.core.pieces import Facet, Flag, Row
from engine.merchants.base.board.ports import port_activity
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds.actions import ROUND_BEGINS, Clock, require_turn, spend_action
from engine.merchants.base.rounds.stated_turns import ROUND_LAPSES


class HouseRuleUses(Facet, of=Captain):
    used_this_turn = Row[Clause, bool](lambda table: table.house.limited, Flag())
    used_by_captain = Row[Clause, bool](lambda table: table.house.limited, Flag())
    used_by_player = Row[Clause, bool](lambda table: table.house.limited, Flag(kept=True))


def take_no_action(t: Caribbean, captain: Captain) -> None:
    require_free(t, captain)
    require_turn(t, captain)


def take_an_action(t: Caribbean, captain: Captain) -> None:
    require_free(t, captain)
    spend_action(t, captain)


def take_a_port_action(t: Caribbean, captain: Captain) -> None:
    port_activity(t, captain)


def once_a_turn(t: Caribbean, captain: Captain, clause: Clause) -> bool:
    """Like the printed limits on a turn, it binds once the first round begins."""
    used = HouseRuleUses(captain).used_this_turn[clause]
    HouseRuleUses(captain).used_this_turn[clause] = Clock(t.world).running
    return not used


def once_a_captain(t: Caribbean, captain: Captain, clause: Clause) -> bool:
    used = HouseRuleUses(captain).used_by_captain[clause]
    HouseRuleUses(captain).used_by_captain[clause] = True
    return not used


def once_a_game(t: Caribbean, captain: Captain, clause: Clause) -> bool:
    used = HouseRuleUses(captain).used_by_player[clause]
    HouseRuleUses(captain).used_by_player[clause] = True
    return not used


@ROUND_BEGINS.listen
@ROUND_LAPSES.listen
def renew(t: Caribbean) -> None:
    for clause in t.house.limited:
        for captain in t.players:
            HouseRuleUses(captain).used_this_turn[clause] = False


TAKES = {"no action": take_no_action, "an action": take_an_action, "a port action": take_a_port_action}
LIMITS = {"a turn": once_a_turn, "a captain": once_a_captain, "a game": once_a_game}
