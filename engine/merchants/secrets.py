"""What is hidden: a stash, a face-down token, a standoff's move, a smuggler's contraband, and an NPC's mod."""

from contextlib import suppress
from typing import Any

from engine.core.cells import UNKNOWN, Unsettled
from engine.core.reading.secrets import keep_secret
from engine.merchants.base.captain import gold
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_fittings import NpcFittings
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Fighter
from engine.merchants.base.port import stash, unseen_stash
from engine.merchants.base.rounds.ending import Ending
from engine.merchants.base.voyage import hold, ships
from engine.merchants.base.voyage.hold import Good, Hold, visible_contraband
from engine.merchants.base.voyage.ships import Mod, Vessel
from engine.merchants.seas import contraband
from engine.merchants.variants.piracy import smugglers_hold
from engine.merchants.variants.surrender import npc_terms
from engine.merchants.variants.turns import laying, standoff, tokens


def _game_is_over(t: Caribbean, **_: object) -> bool:
    return Ending(t.world).over


def _forget_stashes(t: Caribbean) -> None:
    for captain in t.players:
        captain.cell(Captain.stash).put(UNKNOWN)
        captain.maybe_withdrawn = 0


def _is_face_up(t: Caribbean, captain: Captain, **_: object) -> bool:
    return tokens.ActionTokens(captain).hidden_token is tokens.Token.NONE


def _forget_tokens(t: Caribbean) -> None:
    for captain in t.players:
        with suppress(Unsettled):
            if not _is_face_up(t, captain):
                captain.cell(tokens.ActionTokens.hidden_token).put(UNKNOWN)


def _take_up_the_dice(t: Caribbean) -> None:
    for captain in t.players:
        if not _die_is_shown(t, captain):
            standoff.put_away(captain)


def _die_is_shown(t: Caribbean, captain: Captain, **_: object) -> bool:
    return standoff.Course(captain).course_shown or not standoff.Course(captain).course_set


def _smuggler(arguments: dict[str, Any]) -> Fighter:
    smuggler: Fighter = arguments.get("captain") or arguments["fighter"]
    return smuggler


def _is_smuggled(t: Caribbean, good: Good = Good.CONTRABAND, **arguments: Any) -> bool:
    return good is Good.CONTRABAND and Vessel(_smuggler(arguments)).mods[Mod.SMUGGLERS_HOLD]


def _is_landed(t: Caribbean, count: int, **arguments: Any) -> bool:
    """That a smuggler's hold is empty is a secret too, but not what was once in it."""
    return _game_is_over(t) or (count > 0 and Hold(_smuggler(arguments)).cargo[Good.CONTRABAND] == 0)


def _empty_smugglers_holds(t: Caribbean) -> None:
    for captain in t.players:
        with suppress(Unsettled):
            Hold(captain).cargo[Good.CONTRABAND] = visible_contraband(t, captain)


def _is_face_down(t: Caribbean, fighter: Fighter, **_: object) -> bool:
    return fighter.as_npc is not None and NpcFittings(fighter.as_npc).hidden_mod


def _is_turned_up(t: Caribbean, fighter: Fighter, **_: object) -> bool:
    return not _is_face_down(t, fighter)


def _remove_hidden_mods(t: Caribbean) -> None:
    for ship in (t.npcs[npc] for npc in NPCS):
        with suppress(Unsettled):
            for mod in Mod if _is_face_down(t, ship) else ():
                Vessel(ship).mods[mod] = False


keep_secret(
    GAME,
    stash.stash,
    stash.withdraw,
    stash.has_stash,
    unseen_stash.has_gold_missing,
    unseen_stash.may_have_withdrawn,
    blanks=("count",),
    revealed=_game_is_over,
    all_at_once=True,
    betrayed_by=(gold.has_gold,),
    words=("stash", "withdraw", "wd", "deposit", "bank", "hide"),
    cover=_forget_stashes,
)
keep_secret(
    GAME,
    laying.lay_token,
    tokens.has_hidden_token,
    blanks=("token",),
    revealed=_is_face_up,
    words=("lay",),
    cover=_forget_tokens,
)
keep_secret(
    GAME,
    standoff.set_die,
    standoff.bag_port_token,
    instead="{captain} chooses a move in secret",
    revealed=_die_is_shown,
    words=("movement", "sets", "bags"),
    cover=_take_up_the_dice,
)
_SMUGGLING = {"when": _is_smuggled, "revealed": _is_landed, "words": ("contraband",), "cover": _empty_smugglers_holds}
keep_secret(
    GAME,
    hold.gain_cargo,
    hold.carries,
    hold.is_left_with,
    blanks=("count", "good"),
    clauses=(hold.HIDDEN, smugglers_hold.SMUGGLERS_HOLD, smugglers_hold.CLAIMED_SHIP, npc_terms.HIDDEN_CONTRABAND),
    **_SMUGGLING,
)
keep_secret(
    GAME,
    contraband.buy_contraband,
    instead="{captain} buys cargo in secret",
    betrayed_by=(gold.has_gold,),
    **_SMUGGLING,
)
keep_secret(GAME, ships.has_mod, blanks=("mod",), when=_is_face_down, revealed=_is_turned_up, cover=_remove_hidden_mods)
