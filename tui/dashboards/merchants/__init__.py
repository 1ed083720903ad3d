"""Merchants & Marauders at the table."""

from engine.core.prompt.shorthand import Habits
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.variants.turns.phases import in_step
from tui.dashboards.dashboard import Board, Kit
from tui.dashboards.merchants import battle, chart, profile, scores, sheets, tokens, whole_board
from tui.dashboards.merchants.advice import advice
from tui.dashboards.merchants.captains import dashboard

__all__ = ["KIT", "dashboard"]

_LAYING = "{captain} lays a {action_token} token"
_CUES = (
    r"Action \d+: ",
    r".* has no token ready$",
    r"the turn (die shows|has) \d",
    r"the tokens are ",
    r".* is to play$",
    r"The round waits for orders",
    r".* to place, the next on ",
    r".* rolls \d+ (die|dice) for ",
    r'Say .*"play on"\.$',
)
_ROUTINE = (
    r".* lays an? \S+ token",
    r".* (passes|ends the turn)",
    r"the (action ends|next round begins|tokens are .*)",
    r"round \d+ begins",
)

KIT = Kit(
    boards=(
        Board("Map", chart.draw),
        Board("Turns", tokens.draw, live=in_step),
        Board("Battle", battle.draw, live=lambda t: t.battle.raging, opens=True),
    ),
    habits=Habits(
        words={"+": "gains", "-": "loses", "g": "gold"},
        usual=(
            "{captain} sails to {zone}",
            "{captain} leaves port",
            "{captain} enters port",
            "{captain} passes",
            "{captain} ends the turn",
            "{captain} has {amount} gold",
            "the next round begins",
            "the action ends",
            "{fighter} shoots",
            "{fighter} shoots at {foe}",
            "{fighter} boards",
            "{fighter} boards {foe}",
            "{fighter} flees",
            "{fighter} puts a hit on {track}",
            _LAYING,
        ),
        in_turn=_LAYING,
        spans={
            "this battle": lambda t: "there is no battle",
            "this round": lambda t: f"it is round {Clock(t.world).round + 1}",
        },
    ),
    seating=(sheets.OPENING_NPCS, sheets.NEW_CAPTAIN),
    joining=(sheets.CAPTAIN_IN_PLAY, sheets.BOARD_IN_PLAY),
    confirming=whole_board.sheet,
    cues="|".join(_CUES),
    routine="|".join(_ROUTINE),
    news=r".* (is dead|is a pirate|is a traitor|has won|has \d+ glory)|the game is over",
    scoring=scores.SCORING,
    profile=profile.rows,
    advice=advice,
    worth_listing=profile.worth_listing,
    examples={
        "a hav": "Anne sails to Havana",
        "a +12g": "Anne gains 12 gold",
        'a +1 gl "mission"': "Anne gains 1 glory, with a remark",
        "p m s w": "a token for each player, in seat order",
        "ss3": "two skulls and a 3, when dice are due",
        "a l; a hav": "two sentences as one entry",
        "a 12g?": "checks that Anne has 12 gold",
    },
)
