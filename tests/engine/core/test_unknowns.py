"""What nobody has given is unknown: it is asked for when it decides something, and only then."""

from importlib import import_module

import pytest

from engine.core.analysis.what_if import would_differ
from engine.core.house_rules import House
from engine.core.judging.limits import keep_within_limits
from engine.core.pieces import Number
from engine.core.reading.cells_to_facts import sayable, tell
from engine.core.table import Refusal
from engine.core.umpire import Umpire
from engine.games import GAMES

ANNE = "Anne starts in Nassau as an English captain in a sloop"
MARIE = "Marie starts in Tortuga as a French captain in a flute"
PIET = "Piet is already playing / Piet is a Dutch captain in a flute / Piet hails from Curaçao"
PLAIN = f"a game of M&M / {ANNE} / {MARIE}"
ROUND = "Anne ends the turn / Marie ends the turn"
TEAMS = f"a game of M&M with Team Game, Raid a Port and Investment / {MARIE} / {PIET}"
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def play(script, **options):
    umpire = Umpire(GAMES, **options)
    for line in script.split(" / "):
        rulings = umpire.hear(line)
    return umpire, rulings[-1]


def holds(umpire, fact):
    return umpire.hear(fact, checking=True)[0].verdict == "holds"


def dashboard(umpire):
    board = import_module(f"tui.dashboards.{umpire.table.game.id}").dashboard(umpire.table)
    return [dict(zip(board.columns, row, strict=True)) for row in board.rows]


@pytest.mark.parametrize(
    ("script", "whose"),
    [
        (f"{PLAIN} / Anne withdraws 5 gold", "Anne"),
        (f"{PLAIN} / Anne gains 40 gold / Anne has 10 gold / Anne withdraws 30 gold", "Anne"),
        (f"{PLAIN} / Anne gains 40 gold / Anne gains 6 glory / Anne announces victory", "Anne"),
        (f"{PLAIN} / Anne loses 10 gold / Anne gains 9 glory / Anne announces victory", "Anne"),
        (f"{PLAIN} / Anne leaves port / Anne has 0 gold / Anne gains 9 glory / Anne announces victory", "Anne"),
        (
            f"{PLAIN} / Anne leaves port / Anne gains 9 gold / Anne enters port / the event deck runs out",
            "Anne",
        ),
        (f"{PLAIN} / Anne carries 2 rum / Nassau demands wood / Anne sells 2 rum / the event deck runs out", "Anne"),
        (f"{PLAIN} / Anne gains 2 glory / Marie gains 30 gold / the event deck runs out", "Marie"),
        (
            f"{PLAIN} / Anne has 10 glory / Marie has 10 glory / Marie stashes some gold / Anne announces victory",
            "Marie",
        ),
        (f"{PLAIN} / round 1 begins / Anne has 2 gold / Anne pays 5 gold", "Anne"),
        (f"{PLAIN} / {PIET} / Piet is in port at Curaçao / Piet has 0 gold / Piet pays 5 gold", "Piet"),
        (f"{TEAMS} / Piet has 6 glory / Piet announces victory", "Piet"),
        (f"{TEAMS} / Piet has 2 glory / Marie has 3 glory / the event deck runs out", "Piet"),
    ],
)
def test_a_stash_is_asked_for_when_it_decides_and_one_answer_is_enough(script, whose):
    umpire, ruling = play(script)
    assert ruling.question.replies == (f"{whose} has … gold stashed",)
    assert umpire.hear(f"{whose} has 40 gold stashed")[-1].verdict == "allowed"


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        (f"{PLAIN} / Anne withdraws 11 gold", "refused"),
        (f"{PLAIN} / Anne has 0 gold stashed / Anne withdraws 5 gold", "refused"),
        (f"{PLAIN} / Anne has 0 gold stashed / Anne withdraws some gold", "refused"),
        (f"{PLAIN} / Anne withdraws 5 gold anyway", "allowed"),
        (f"{PLAIN} / Anne stashes 8 gold / Anne gains 9 gold / Anne withdraws 8 gold", "allowed"),
        (f"{PLAIN} / Anne leaves port / Anne gains 90 gold / Anne gains 9 glory / Anne announces victory", "refused"),
        (f"{PLAIN} / Anne gains 9 gold / Anne gains 8 glory / Anne announces victory", "refused"),
        (f"{PLAIN} / {PIET} / Piet has 4 glory / Piet announces victory", "refused"),
        (f"{PLAIN} / {PIET} / Piet has 10 glory / Piet announces victory", "allowed"),
        (f"{PLAIN} / {PIET} / Piet has 9 glory / Anne has 10 glory / Anne announces victory", "allowed"),
        (f"{PLAIN} / {PIET} / Piet has 0 glory / Anne has 6 glory / the event deck runs out", "allowed"),
        (f"{PLAIN} / {PIET} / Piet is in port at Havana / Piet has 0 gold / Piet pays 5 gold", "refused"),
        (f"{PLAIN} / Anne stashes some gold / Anne dies / {ANNE}", "allowed"),
        (f"{TEAMS} / Piet has 4 glory / Piet announces victory", "refused"),
    ],
)
def test_a_stash_is_not_asked_for_when_it_cannot_decide(script, verdict):
    assert play(script)[1].verdict == verdict


@pytest.mark.parametrize(("stash", "winner", "loser"), [(30, "Marie", "Anne"), (19, "Anne", "Marie")])
def test_the_last_round_waits_for_a_stash_and_then_crowns_the_right_player(stash, winner, loser):
    umpire, ruling = play(
        f"{PLAIN} / round 1 begins / Anne gains 2 glory / Marie gains 30 gold / the event deck runs out / {ROUND}"
    )
    assert ruling.verdict == "depends"
    assert umpire.hear(f"Marie has {stash} gold stashed")[-1].verdict == "allowed"
    assert holds(umpire, f"{winner} has won")
    assert holds(umpire, f"{loser} has not won")


def test_ask_tells_what_stash_would_be_enough():
    umpire, _ = play("Anne has 7 glory / Anne announces victory", strangers=True)
    assert would_differ(umpire) == [
        "If Anne has 0 gold stashed, or up to 29: refused under merchants.base.glory-win.",
        "If Anne has 30 gold stashed or more: allowed.",
    ]


def test_a_save_from_before_stashes_were_watched_asks_too():
    umpire, _ = play(f"{PLAIN} / Anne gains 7 glory")
    del umpire.table.cells.values["player.1.stash_given"], umpire.table.cells.values["player.1.gold_missing"]
    assert umpire.hear("Anne announces victory")[0].question.replies == ("Anne has … gold stashed",)


def test_a_stash_that_decided_nothing_is_not_shown_as_empty():
    umpire, _ = play(f"{PLAIN} / Anne gains 20 gold / Marie gains 10 glory / Marie announces victory")
    assert [row["Gold"] for row in dashboard(umpire)] == ["30+?", "10"]


@pytest.mark.parametrize(
    ("move", "reply", "rest"),
    [
        ("Piet discards 1 rum", "Piet carries … rum", "Piet carries nothing else"),
        ("Piet takes 1 hit to masts", "Piet has … damage to masts", "Piet has no other damage"),
        ("Piet buys chain shot", "Piet is armed with chain shot", "Piet has no other fittings"),
        ("Piet uses a specialist", "Piet has … specialists", "Piet has no other cards in play"),
        ("Piet plays a glory card", "Piet has … glory cards", ""),
        ("Piet pays the crew", "Piet has a … crew", ""),
    ],
)
def test_a_captain_who_joins_has_a_history_that_is_unknown(move, reply, rest):
    umpire, ruling = play(f"a game of M&M / {PIET} / Piet is in port at Havana / Piet has 20 gold / {move}")
    assert (ruling.question.replies[0], ruling.question.rest) == (reply, rest)
    assert rest in ruling.question.text
    if rest:
        assert ruling.question.cell in umpire.hear(rest)[0].changes


def test_settling_the_rest_keeps_what_was_given():
    umpire, _ = play(f"{PIET} / Piet carries 2 rum / Piet has a Lookout")
    assert (dashboard(umpire)[0]["Cargo"], dashboard(umpire)[0]["Damage"]) == ("2 rum, ?", "?")
    assert not holds(umpire, "Piet is undamaged")
    umpire.hear("Piet has nothing else")
    for fact in ("carries 2 rum", "carries 0 wood", "is undamaged", "has no fittings", "has 1 specialist"):
        assert holds(umpire, f"Piet {fact}")
    assert not holds(umpire, "Piet has 0 gold stashed")
    assert not holds(umpire, "Piet carries nothing")
    umpire.hear("Piet carries nothing")
    assert holds(umpire, "Piet carries 0 rum")


def test_what_the_game_is_played_without_is_not_unknown():
    umpire, _ = play(f"a game of M&M without Seas of Glory / {PIET}")
    assert holds(umpire, "Piet carries 0 contraband")
    assert holds(umpire, "Piet holds 0 Slaves cards")
    assert not holds(umpire, "Piet carries 0 rum")


def test_only_a_neutral_captain_who_joins_is_asked_for_his_team():
    _, ruling = play(f"{TEAMS} / Piet has 20 glory / Piet announces victory")
    assert ruling.verdict == "allowed"
    umpire, ruling = play(f"{TEAMS} / Piet is a neutral captain / Piet has 13 glory / Piet announces victory")
    assert ruling.question.replies == ("Piet is on the … team", "Piet is on no team")
    assert umpire.hear("Piet is on the Ottoman team")[-1].verdict == "refused"


def test_a_captain_who_is_said_to_be_dead_leaves_nothing_to_the_next():
    umpire, _ = play(f"{PLAIN} / Anne has 2 French bounties / Anne carries 1 rum / Anne is dead / {ANNE}")
    assert all(
        holds(umpire, f"Anne {fact}") for fact in ("has 0 French bounties", "is not a pirate", "carries nothing")
    )


def test_a_mod_that_is_said_to_be_gone_does_not_come_back_face_down():
    umpire, _ = play(f"{PLAIN} / Anne is fitted with chasers / Anne has used chasers / Anne is not fitted with chasers")
    assert holds(umpire, "Anne has not used chasers")


def test_a_point_of_glory_does_not_ask_for_the_hand():
    _, ruling = play(f"{PIET} / Piet gains 1 glory")
    assert "Piet keeps at most 4 glory cards." in ruling.reminders


def test_a_captain_who_is_only_named_has_no_history():
    umpire, _ = play("Anne has 3 gold", strangers=True)
    assert all(holds(umpire, f"Anne {fact}") for fact in ("carries nothing", "is undamaged", "has no fittings"))


@every_game
def test_each_unknown_of_a_player_who_joins_can_be_given_first_and_shown(game):
    joined, _ = play(f"{game.opening(game.default_variants)} / Piet is already playing")
    assert "?" in dashboard(joined)[0].values()
    (piet,) = joined.table.players
    cells = {cell.attribute: cell for cell in piet.cells() if cell.attribute in piet.history and cell.unknown}
    assert cells
    for cell in cells.values():
        umpire, told = joined.copy(), joined.table.copy()
        told.cells.values[cell.name] = cell.field.start
        umpire.hear(tell(told, [cell.name], asides=True)[0])
        assert umpire.table.cells.values[cell.name] == cell.field.start
        dashboard(umpire)


@pytest.mark.parametrize(
    ("opening", "round_"),
    [
        (PLAIN, ROUND),
        (PLAIN.replace("M&M", "M&M with Simultaneous Turns"), ROUND),
    ],
)
@pytest.mark.parametrize("glory", [9, 10])
def test_the_table_says_who_may_announce_as_a_round_ends(opening, round_, glory):
    _, ruling = play(f"{opening} / Anne has {glory} glory / Anne has 50 gold stashed / round 1 begins / {round_}")
    invited = [line for line in ruling.reminders if "announce" in line]
    assert invited == ['Anne has 10 glory, and may announce it: "Anne announces victory".'] * (glory == 10)


@pytest.mark.parametrize(("glory", "over"), [(12, False), (20, True)])
def test_a_team_needs_no_announcement(glory, over):
    luc, joost = MARIE.replace("Marie", "Luc"), "Joost is a Dutch captain in a flute"
    turns = " / ".join(f"{name} ends the turn" for name in ("Marie", "Piet", "Luc", "Joost"))
    umpire, ruling = play(
        f"{TEAMS} / {luc} / {joost} / Piet has 0 glory / Marie has {glory} glory / round 5 begins / {turns}"
    )
    assert (ruling.verdict, holds(umpire, "Marie has won")) == ("allowed", over)
    assert not any("announce" in line for line in ruling.reminders)


@every_game
def test_every_number_with_a_fact_has_a_limit(game):
    table = game.new_table(game.variants)
    table.seat("Anne")
    table.cells.commit()
    numbers = {cell.attribute: cell for cell in table.layout().values() if isinstance(cell.field, Number)}
    for cell in (cell for attribute, cell in numbers.items() if attribute in game.facts):
        cell.put(sayable(cell)[-1])
        keep_within_limits(table)
        cell.put(sayable(cell)[-1] + 1)
        with pytest.raises(Refusal, match=f"cannot pass {sayable(cell)[-1]}"):
            keep_within_limits(table)
        table.cells.roll_back()


@pytest.mark.parametrize("move", ["Anne gains 5 gold", "Anne gains 5 gold anyway", "Anne stashes 6 gold"])
def test_a_move_past_the_limit_changes_nothing_and_tells_no_secret(move):
    umpire, ruling = play(f"{PLAIN} / Anne has 9999 gold / Anne has 9995 gold stashed / {move}")
    assert (ruling.verdict, next(iter(ruling.clauses))) == ("refused", "merchants.base.number-limit")
    assert "9995" not in ruling.reason
    assert holds(umpire, "Anne has 9999 gold")


STEVIE = "a game of Evil Stevie / Anne joins the campaign / Anne is in port / Anne has 3 gold"


def test_a_count_that_a_faulty_rule_takes_below_zero_is_told():
    house = House(off=frozenset(["stevie.base.ledger"]))
    assert "Anne has -2 gold" in play(f"{STEVIE} / Anne banks 5 gold", house=house)[1].outcome
