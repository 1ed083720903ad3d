"""What the table is waiting for, in words. Nothing here changes the table, or names a hidden token."""

from collections.abc import Iterator

from engine.core.cells import Changes, Unsettled
from engine.core.table import Refusal
from engine.core.text import listed
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_battle import NpcFind
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip
from engine.merchants.base.raids.merchant_raids import MerchantFind
from engine.merchants.base.rounds.actions import ACTIONS
from engine.merchants.variants.turns import phases
from engine.merchants.variants.turns.cycle import any_face_down, owes_a_token
from engine.merchants.variants.turns.npc_damage import is_damaged
from engine.merchants.variants.turns.npcs import first_sought
from engine.merchants.variants.turns.phases import NpcDamage, Schedule, Scout, SharedAction, in_step, mid_move, phase
from engine.merchants.variants.turns.scout_order import npc_standing, standing
from engine.merchants.variants.turns.scouting import CEASEFIRE, is_first_round
from engine.merchants.variants.turns.standoff import dice_hidden
from engine.merchants.variants.turns.tokens import ActionTokens, Token


def waiting_for(t: Caribbean) -> str:
    """One line for the screen. It is empty unless a round is being played by tokens."""
    if not in_step(t):
        return ""
    try:
        # On a copy, since asking whom an NPC hunts cites clauses.
        what = _next(t.copy())
    except Unsettled:
        what = "where a ship is, or whom an NPC hunts, is not known yet."
    except Refusal as refusal:
        what = f"whom an NPC hunts is not known yet. {refusal.reason}"
    return f"Action {SharedAction(t.world).turn_die}: {what}"


@GAME.after_move.listen
def say_what_is_next(t: Caribbean, changes: Changes) -> None:
    if line := waiting_for(t):
        t.remind(line)


def _next(t: Caribbean) -> str:
    if SharedAction(t.world).laying_tokens:
        owing = (c if c.alive else f"a new captain for {c}" for c in t.players if owes_a_token(t, c))
        return f"waiting for a token from {listed(owing)}."
    if phases.fighting(t):
        return "waiting for the battle to end." if t.battle.raging else "waiting for the raid to end."
    now = phase(t)
    if now is Token.PORT:
        return f"port phase, for {listed(_holding(t, now))}."
    ashore = [captain for captain in t.players if ActionTokens(captain).token_in_use is Token.PORT]
    first = f"{listed(ashore)} may go on in port. After that, " if ashore else ""
    return first + _after_port(t, now) + "".join(_doubtful_finds(t))


def _doubtful_finds(t: Caribbean) -> Iterator[str]:
    for ship in t.npcs.values():
        if ship.found is not None and NpcDamage(ship).damage_in_doubt and not is_damaged(ship):
            yield f" If {ship} came out undamaged, it still attacks {ship.found}."


def _after_port(t: Caribbean, now: Token) -> str:
    rolls = [*_captains_rolls(t), *([] if mid_move(t) else _npc_rolls(t))]
    if rolls:
        return f"{listed(rolls)}."
    if now is Token.SCOUT:
        return _finds(t)
    if dice_hidden(t):
        return "waiting for the movement dice to be revealed."
    waiting = _holding(t, Token.WAIT)
    if now is not Token.WAIT:
        cut_in = f" {listed(waiting)} may add an earlier token." if waiting and not mid_move(t) else ""
        return f"{now} phase, for {listed(_holding(t, now))}.{cut_in}{_lying_in_wait(t)}"
    if waiting:
        choice = "lay another token" if any_face_down(t) else "pass or lay another token"
        return f"wait phase, for {listed(waiting)} to {choice}.{_lying_in_wait(t)}"
    return f"no token is left.{_lying_in_wait(t)} {_way_on(t)}"


def _lying_in_wait(t: Caribbean) -> str:
    return "".join(f" {c} is watching for {Scout(c).quarry}." for c in t.players if Scout(c).scout_put_off)


def _way_on(t: Caribbean) -> str:
    if SharedAction(t.world).turn_die >= t.figure(ACTIONS):
        return 'After any free move, say "the action ends".'
    playing = [captain for captain in t.players if captain.alive and not Schedule(captain).out_for_the_round]
    laying = [captain for captain in playing if Schedule(captain).actions_to_skip == 0]
    if not laying:
        return 'Nobody has the next action. After any free move, say "the action ends".'
    return f"After any free move, lay the next for {listed(laying)}."


def _holding(t: Caribbean, token: Token) -> list[Captain]:
    return [captain for captain in t.players if ActionTokens(captain).ready_token is token]


def _captains_rolls(t: Caribbean) -> Iterator[str]:
    for captain in t.players:
        if phases.has_yet_to_scout(t, captain):
            scout = Scout(captain)
            yield f"{captain} scouts for {scout.quarry}" if scout.scout_put_off else f"{captain} scouts"


def _npc_rolls(t: Caribbean) -> Iterator[str]:
    for ship in t.npcs.values():
        if first := first_sought(t, ship):
            yield f"{ship} scouts for {listed(first, 'or')}" + (" (at random)" if len(first) > 1 else "")


def _finds(t: Caribbean) -> str:
    finds: dict[Captain | NpcShip, int] = {captain: standing(captain) for captain in t.players if standing(captain)}
    finds |= {ship: npc_standing(ship) for ship in t.npcs.values() if _holds_up_play(ship)}
    first = [each for each in finds if finds[each] == max(finds.values())]
    if len(first) > 1:
        return f'{listed(first)} are tied. Say "the tied scouts roll again".'
    then = [each for each in sorted(finds, key=lambda each: -finds[each]) if each is not first[0]]
    return f"{first[0]} {_may_do(t, first[0])}." + (f" Then it is for {listed(then)}." if then else "")


def _holds_up_play(ship: NpcShip) -> bool:
    return ship.found is not None and not NpcDamage(ship).damage_in_doubt


def _may_do(t: Caribbean, finder: Captain | NpcShip) -> str:
    if isinstance(finder, NpcShip):
        return f"attacks {finder.found}"
    if MerchantFind(finder).found_merchant:
        return "raids the merchant or passes"
    if finder.found is not None and is_first_round(t) and t.under(CEASEFIRE):
        return f"may not attack {finder.found} in the first round, and passes"
    return f"attacks {finder.found or NpcFind(finder).found_npc} or passes"
