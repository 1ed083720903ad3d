"""Amending an old entry, and judging a saved game again."""

import pytest

from engine.core.errors import InputError
from engine.core.saves.positions import scenario_text
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from engine.merchants.variants.favors.holding import BUY_LOCAL
from tests.support.helpers import failures

ANNE = "Anne starts in Havana as an English captain in a sloop"
CLAIM = ("Anne invests and claims the port", "2", "skull, 3")


@pytest.fixture
def played(tmp_path):
    """Entry 2 seats Anne, so the first of the lines is entry 3. Each call opens the same file again."""
    opened = []

    def played(*lines):
        for game in opened:
            game.close()
        opened.append(SavedGame(tmp_path / "game.sea", GAMES))
        for line in (ANNE, *lines) if lines else ():
            opened[-1].say(line)
        return opened[-1]

    yield played
    for game in opened:
        game.close()


def holds(game, *facts):
    return all(game.umpire.hear(fact, checking=True)[0].verdict == "holds" for fact in facts)


def test_a_preview_changes_nothing_and_names_only_rulings_that_would_differ(played):
    game = played("Anne gains 4 gold", "Anne gains 1 gold", "Anne pays 4 gold", *CLAIM)
    amendment = game.amendment(3, ["Anne gains 1 gold"])
    assert [(each.number, each.after.verdict) for each in amendment.differences] == [(8, "refused")]
    assert len(game.entries) == 8
    assert holds(game, "Anne has 1 gold", "Havana is English")


def test_a_replay_keeps_every_entry_and_its_dice_even_through_a_refusal(played):
    game = played("Anne gains 1 gold", *CLAIM, "Anne gains 2 gold")
    game.amend(game.amendment(3, ["Anne loses 1 gold"]).replay)
    assert holds(game, "Anne has 11 gold", "Havana is Spanish")
    game = played()
    assert [entry.number for entry in game.standing] == [1, 2, 3, 4, 5, 6, 7]
    game.amend(game.amendment(3, []).replay)
    assert holds(game, "Anne has 2 gold", "Havana is English")
    assert game.standing[5].rulings[-1].answers == ("Anne rolls skull, 3",)
    assert failures(scenario_text(game, "Amended")) == []


def test_a_move_that_would_need_other_dice_is_dropped_and_none_is_rolled(played):
    game = played("Anne has Influence 2", "Anne invests and claims the port", "skull, 3", "Anne gains 1 glory")
    amendment = game.amendment(3, ["Anne has Influence 3"])
    (difference,) = amendment.differences
    assert (difference.number, difference.after) == (5, None)
    assert "3 dice" in difference.why
    game.amend(amendment.replay)
    assert holds(game, "Anne has 10 gold", "Anne has 1 glory")


def test_a_misread_die_can_be_amended(played):
    game = played(*CLAIM, "Anne gains 1 gold")
    game.amend(game.amendment(5, ["Anne rolls 1, 3"]).replay)
    assert holds(game, "Havana is Spanish", "Anne has 0 Spanish bounties", "Anne has 1 gold")


def test_a_refused_move_is_not_played_twice_by_a_replay(played):
    game = played("Anne loses 9 gold", "Anne buys 1 Spanish favor", "anyway")
    amendment = game.amendment(3, [])
    assert "stays unplayed" in amendment.differences[0].why
    game.amend(amendment.replay)
    assert holds(game, "Anne has 1 Spanish favor", "Anne has 8 gold")


def test_a_correction_leaves_later_rulings_alone_and_still_exports(played):
    game = played("Anne gains 4 gold", *CLAIM, "Anne gains 3 gold")
    game.amend(game.amendment(3, ["Anne loses 1 gold"]).correction)
    assert holds(played(), "Havana is English", "Anne has 2 gold")
    assert failures(scenario_text(game, "Corrected")) == []


@pytest.mark.parametrize(
    ("later", "forgotten", "now"),
    [
        (["Anne dies", ANNE], "Anne earns 1 French bounty", "Anne has 0 French bounties"),
        (["Anne gains 4 Dutch favors"], "Anne gains 3 Dutch favors", "Anne has 5 Dutch favors"),
        (["Anne is in port at Nassau"], "Anne leaves port", "Anne is in port at Nassau"),
    ],
)
def test_a_correction_carries_nothing_past_a_death_a_cap_or_a_later_change(played, later, forgotten, now):
    game = played("Anne gains 1 gold", *later)
    game.amend(game.amendment(3, ["Anne gains 1 gold", forgotten]).correction)
    assert holds(game, now)


@pytest.mark.parametrize("way", ["replay", "correction"])
def test_an_amendment_is_undone_and_redone_whole_across_a_reopening(played, way):
    game = played("Anne gains 1 gold", "Anne gains 2 gold")
    game.amend(getattr(game.amendment(3, ["Anne gains 5 gold"]), way))
    played().undo()
    assert holds(played(), "Anne has 13 gold")
    played().redo()
    assert holds(played(), "Anne has 17 gold")
    game = played()
    game.undo(), game.undo()
    assert holds(game, "Anne has 11 gold")
    game.say("Anne gains 1 glory")
    with pytest.raises(InputError, match="nothing to redo"):
        game.redo()


def test_several_sentences_are_played_whole_or_not_at_all(played):
    game = played("Anne gains 1 gold")
    with pytest.raises(InputError, match="not a known sentence"):
        game.say("Anne gains 1 gold", "Anne frobnicates wildly")
    assert holds(game, "Anne has 11 gold")


def test_a_forgotten_fact_is_asked_for_again(played):
    game = played("nobody knows whether Anne has 10 gold")
    assert game.say("Anne invests").rulings[-1].question.cell == "player.1.gold"
    for needed in ("Anne invests", "Anne is alive"):
        with pytest.raises(InputError, match="cannot be left unknown"):
            game.say(f"nobody knows whether {needed}")


def test_review_shows_the_first_ruling_that_a_corrected_rule_changes(played, sealawyer, monkeypatch, tmp_path):
    played("Anne gains 1 gold", "Anne buys 2 Spanish favors", "Anne loses 3 gold", "Anne buys 2 Spanish favors")
    before = (tmp_path / "game.sea").read_bytes()
    assert (sealawyer("review", "game.sea").returncode, sealawyer("review", "game.sea", "--json").json) == (
        0,
        {"judged": 5, "differences": []},
    )
    monkeypatch.setitem(BUY_LOCAL.numbers, "", 3)
    ran = sealawyer("review", "game.sea")
    assert ran.returncode == 1
    assert (
        "4. Anne buys 2 Spanish favors\n  Was allowed: Anne has 7 gold.\n  Would be allowed: Anne has 5 gold."
        in ran.stdout
    )
    differences = sealawyer("review", "game.sea", "--json").json["differences"]
    assert [(each["entry"], each["after"]["verdict"]) for each in differences] == [(4, "allowed"), (6, "refused")]
    assert (tmp_path / "game.sea").read_bytes() == before
