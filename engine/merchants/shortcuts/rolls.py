"""A move with a roll that passes or fails, entered by its result."""

from collections.abc import Callable
from typing import Any

from engine.core.dice import Roll
from engine.core.judging.shortcuts import make, rolling
from engine.core.sentences import form
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain.skills import Skill
from engine.merchants.base.combat.battle import require_in_reach, scout
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_battle import scout_for_npc
from engine.merchants.base.npcs.npc_scouting import npc_scouts
from engine.merchants.base.pieces import Captain, Caribbean, Npc
from engine.merchants.base.port.rumors import ask_for_rumor, investigate
from engine.merchants.base.port.shipyard import recruit
from engine.merchants.base.raids.merchant_choices import MerchantFlag
from engine.merchants.base.raids.merchant_raids import scout_for_merchant

# A navy rolls twice off Nassau, and again after a miss off Basse-Terre.
_MOST_ROLLS = 3


def make_with_result(t: Caribbean, roller: object, passed: bool, move: Callable[..., None], **arguments: Any) -> None:
    with rolling(t, *[Roll(str(roller), passed=passed)] * _MOST_ROLLS):
        make(t, move, **arguments)


@GAME.shortcut(
    form("{captain} finds {rival}", found=True), form("{captain} fails to find {rival}", found=False), of=(scout,)
)
def find(t: Caribbean, captain: Captain, rival: Captain, found: bool) -> None:
    """A Scouting roll for another captain, by its result."""
    # A scout may wait for a ship that is elsewhere, but then there is no roll to have a result.
    require_in_reach(t, captain, rival)
    make_with_result(t, captain, found, scout, captain=captain, rival=rival)


@GAME.shortcut(
    form("{captain} finds {npc}", found=True), form("{captain} fails to find {npc}", found=False), of=(scout_for_npc,)
)
def find_npc(t: Caribbean, captain: Captain, npc: Npc, found: bool) -> None:
    """A Scouting roll for an NPC, by its result."""
    make_with_result(t, captain, found, scout_for_npc, captain=captain, npc=npc)


@GAME.shortcut(
    form("{npc} finds {captain}", found=True), form("{npc} fails to find {captain}", found=False), of=(npc_scouts,)
)
def npc_finds(t: Caribbean, npc: Npc, captain: Captain, found: bool) -> None:
    """An NPC's Scouting, by its result after any second roll that the sea-zone calls for."""
    make_with_result(t, npc, found, npc_scouts, npc=npc, captain=captain)


@GAME.shortcut(
    form("{captain} finds a merchant", found=True),
    form("{captain} finds a/an {nation} merchant", found=True),
    form("{captain} fails to find a merchant", found=False),
    of=(scout_for_merchant,),
)
def find_merchant(t: Caribbean, captain: Captain, found: bool, nation: Nation | None = None) -> None:
    """A Scouting roll for a merchant, by its result."""
    make_with_result(t, captain, found, scout_for_merchant, captain=captain)
    if nation:
        MerchantFlag(t.world).merchant_flag = nation


@GAME.shortcut(
    form("{captain} hears a rumor", heard=True), form("{captain} hears no rumor", heard=False), of=(ask_for_rumor,)
)
def hear_rumor(t: Caribbean, captain: Captain, heard: bool) -> None:
    """Asking for a rumor in port, with its fee, by the result of the roll."""
    make_with_result(t, captain, heard, ask_for_rumor, captain=captain)


@GAME.shortcut(
    form("{captain} finds the rumor true", true=True),
    form("{captain} finds the rumor false", true=False),
    of=(investigate,),
)
def settle_rumor(t: Caribbean, captain: Captain, true: bool) -> None:
    """Investigating a rumor, by its result."""
    # The skill decides only whether a favor may reroll a failure, and Influence leaves that open.
    make_with_result(t, captain, true, investigate, captain=captain, skill=Skill.INFLUENCE)


@GAME.shortcut(
    form("{captain} recruits a full crew", passed=True), form("{captain} fails to recruit", passed=False), of=(recruit,)
)
def recruit_by_result(t: Caribbean, captain: Captain, passed: bool) -> None:
    """The Leadership roll for crew, by its result."""
    make_with_result(t, captain, passed, recruit, captain=captain)
