"""The Simultaneous Turns board: who has laid a token, and the order in which the tokens are played."""

from functools import partial

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds.actions import ACTIONS, Clock
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.phases import PLACE, Schedule, SharedAction, in_step, phase
from engine.merchants.variants.turns.tokens import TOKENS, ActionTokens, Token
from tui.dashboards.dashboard import known
from tui.dashboards.merchants.captains import where


def draw(t: Caribbean, width: int, height: int) -> RenderableType:
    if not t.playing(TURNS):
        return Text(f" {TURNS} is not in play, so players take their turns one by one.")
    if not in_step(t):
        return Text(f' No round is being played. Say "round {Clock(t.world).round + 1} begins".')
    step = SharedAction(t.world)
    now = None if step.laying_tokens else phase(t)
    heading = Text(f" Action {step.turn_die} of {t.figure(ACTIONS)}: ", "bold")
    heading += Text(" > ").join(Text(f"[{each}]", "reverse") if each is now else Text(f"{each}") for each in TOKENS)
    grid = Table("Order", "Captain", "Token", "Where", "State", box=None, header_style="bold underline")
    grid.columns[1].max_width = 16
    holding = sorted({ActionTokens(captain).ready_token for captain in t.players} - {Token.NONE}, key=PLACE.__getitem__)
    # Sorting goes by face-up tokens only, so the order gives no secret away.
    for captain in sorted(t.players, key=lambda captain: PLACE[ActionTokens(captain).ready_token]):
        ready = ActionTokens(captain).ready_token
        order = str(holding.index(ready) + 1) if ready in holding else ""
        cells = (order, captain.name, _token(captain), known(partial(where, captain)), _state(t, captain, now))
        grid.add_row(*(Text(cell, no_wrap=True) for cell in cells), style="bold" if ready is now else "")
    return Group(heading, grid)


def _token(captain: Captain) -> str:
    planner = ActionTokens(captain)
    if planner.hidden_token is not Token.NONE:
        return "face down"
    return next((str(token) for token in (planner.ready_token, planner.token_in_use) if token is not Token.NONE), "-")


def _state(t: Caribbean, captain: Captain, now: Token | None) -> str:
    planner, schedule = ActionTokens(captain), Schedule(captain)
    if not captain.alive:
        return "dead"
    if schedule.out_for_the_round or schedule.skipping:
        return "out for the round" if schedule.out_for_the_round else "skips this action"
    if planner.hidden_token is not Token.NONE:
        return "has laid"
    if now is None:
        return "to lay a token"
    if planner.ready_token is not Token.NONE:
        return "to act now" if planner.ready_token is now else "to act later"
    return "may go on" if planner.token_in_use is Token.PORT else "has acted"
