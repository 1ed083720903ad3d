"""What Simultaneous Turns says the table is waiting for."""

import pytest

from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants.variants.turns.waiting import waiting_for

SET_UP = (
    "a game of Merchants & Marauders with Simultaneous Turns",
    "Anne is an English captain in a sloop",
    "Marie is a French captain in a flute",
    "Anne is at sea off Havana",
    "Marie is at sea off Nassau",
    "the Spanish navy is at sea off Havana",
    "the Spanish navy has Scouting 2",
    "Marie earns 1 Spanish bounty",
)
PLAY = (
    ("round 2 begins", "Action 1: waiting for a token from Anne and Marie."),
    ("Anne lays a wait token", "Action 1: waiting for a token from Marie."),
    ("Marie lays a move token", "Action 1: move phase, for Marie. Anne may add an earlier token."),
    ("Marie sails to Havana", "Action 1: the Spanish navy scouts for Marie."),
    ("the Spanish navy scouts for Marie", None),
    ("the Spanish navy rolls 1 skull", "Action 1: the Spanish navy attacks Marie."),
    ("the Spanish navy attacks Marie", "Action 1: waiting for the battle to end."),
    ("Marie escapes", "Action 1: wait phase, for Anne to pass or lay another token."),
    ("Anne passes", "Action 1: no token is left. After any free move, lay the next for Anne and Marie."),
)


def seated():
    umpire = Umpire(GAMES)
    for line in SET_UP:
        umpire.hear(line)
    return umpire


def test_each_ruling_ends_with_what_is_next():
    umpire = seated()
    assert waiting_for(umpire.table) == ""
    for line, expected in PLAY:
        ruling = umpire.hear(line)[-1]
        if expected:
            assert ruling.reminders[-1] == waiting_for(umpire.table) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            "Anne is in port at Tortuga; round 2 begins; Anne lays a port token; Marie lays a move token; "
            "Anne buys hammocks",
            "Anne may go on in port. After that, move phase, for Marie.",
        ),
        (
            "Anne is at sea off Nassau; Anne has Scouting 2; round 1 begins; Anne lays a scout token; "
            "Marie lays a move token; Anne scouts for Marie; Anne rolls 1 skull",
            "Anne may not attack Marie in the first round, and passes.",
        ),
        (
            "round 2 begins; Anne lays a scout token; Marie lays a move token; Anne scouts for Marie",
            "move phase, for Marie. Anne is watching for Marie.",
        ),
        (
            "round 2 begins; Anne lays a wait token; Marie lays a wait token; Anne lays a move token",
            "wait phase, for Marie to lay another token.",
        ),
        (
            "round 2 begins; Anne lays a move token; Marie lays a move token; Marie passes; "
            "Anne sails to Nassau against the wind",
            "no token is left. After any free move, lay the next for Marie.",
        ),
        (
            "round 2 begins; Marie ends the turn; Anne lays a move token; Anne sails to Nassau against the wind",
            'no token is left. Nobody has the next action. After any free move, say "the action ends".',
        ),
    ],
)
def test_it_asks_for_nothing_that_would_be_refused(lines, expected):
    umpire = seated()
    for line in lines.split("; "):
        umpire.hear(line)
    assert waiting_for(umpire.table) == f"Action 1: {expected}"


def test_no_ruling_names_a_face_down_token():
    umpire = seated()
    umpire.hear("round 2 begins")
    for line in ("Anne lays a raid token", "Anne sails to Nassau", "Anne lays a move token", "Anne passes"):
        ruling = umpire.hear(line)[-1]
        assert "raid" not in " ".join((ruling.reason, *ruling.outcome, *ruling.reminders))


def test_it_asks_for_the_bounties_that_decide_whom_a_pirate_hunts():
    umpire = Umpire(GAMES)
    for line in (
        "a game of Merchants & Marauders with Simultaneous Turns and Piracy 2.0",
        *SET_UP[1:5],
        "Anne is at sea off Nassau",
        "the small pirate is at sea off Havana",
        "the small pirate is a traitor",
        "Anne earns 1 Spanish bounty",
        "Marie earns 1 Spanish bounty",
        "round 2 begins",
        "Anne lays a move token",
        "Marie lays a move token",
        "Anne sails to Havana",
        "Marie sails to Havana",
    ):
        ruling = umpire.hear(line)[-1]
    assert ruling.verdict == "allowed"
    assert "the small pirate draws" in ruling.reminders[-1]
