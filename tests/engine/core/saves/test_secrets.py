"""What is kept off the screen, and what is not."""

import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from engine.core.errors import InputError
from engine.core.prompt.shorthand import Habits, expand
from engine.core.reading.secrets import veiled
from engine.core.saves.entries import EntryKind
from engine.core.saves.positions import scenario_text
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from proofs.bots.random_play import any_saying
from proofs.laws import broken_laws
from tests.support.at_the_table import at_the_table
from tests.support.helpers import ROOT, failures
from tests.support.steering import recorded
from tui.views.entries import tell_entry

ANNE = "Anne starts in Havana as an English captain in a sloop"
MARIE = "Marie starts in Havana as a French captain in a flute"
SMUGGLER = "Anne is fitted with a smuggler's hold"
RICH = "Anne has 947 gold"
STANDOFF = ("round 1 begins", "Anne lays a move token", "Marie lays a move token")
NAVY = ("the Dutch navy appears in Havana", "the Dutch navy has a hidden mod")
CHASE = (
    "a game of Evil Stevie's Pirate Game",
    "Anne joins the campaign",
    "Anne is at sea",
    "Anne sails a Class 2 ship",
    "Anne has 10 seamen",
    "Anne sights a Class 2 merchant",
)
SLIP = "the referee draws cargo worth 613 gold for Anne"
SECRET_FORMS = [form for game in GAMES for sentence in game.sentences if sentence.secret for form in sentence.forms]


def game_of(*lines, path=None):
    game = SavedGame(path, GAMES, watch=broken_laws)
    for line in lines if lines[:1] == CHASE[:1] else (ANNE, MARIE, *lines):
        game.say(line)
    return game


def log_of(game):
    return " ".join(line.text for e in game.entries for line in tell_entry(e, game.entries, table=game.umpire.table))


def exported(game, **how):
    feature = scenario_text(game, "Exported", **how)
    assert failures(feature) == [], feature
    return feature


def shown(*lines):
    entry = game_of(*lines).entries[-1]
    return " ".join(part for r in entry.shown for part in (r.sentence, r.reason, *r.outcome, *r.reminders, *r.clauses))


@pytest.mark.parametrize("form", SECRET_FORMS, ids=lambda form: form.expression)
def test_no_secret_sentence_stands_for_itself(form):
    table = game_of(*((SMUGGLER, *NAVY) if form.sentence in GAMES[0].sentences else CHASE)).umpire.table
    secret, random = form.sentence.secret, Random(0)
    sayings = (any_saying(random, table, form) for _ in range(3000))
    said = next(said for said in sayings if secret.when is None or secret.when(table, **said.arguments))
    hidden = [b.spell(said.arguments[b.fills]) for b in form.blanks if b.fills in secret.blanks or b.fills == "zone"]
    if hidden or secret.instead:
        stands_for = veiled(str(said), table)
        assert stands_for not in ("", str(said))
        assert [value for value in hidden if value in stands_for] == []
    else:
        assert str(said).endswith(("some gold", "no token face down"))


@pytest.mark.parametrize(
    ("lines", "secret"),
    [
        (["Anne has 37 gold stashed", "Anne has 5 gold stashed?"], "37"),
        (["Anne stashes 73 gold"], "73"),
        (["Anne stashes 7 gold", "the move is refused"], "7"),
        (["Anne stashes 73 gold", "the move is allowed"], "73"),
        (["Anne stashes 7 gold"], "3 gold"),
        (["nobody knows whether Anne has 37 gold stashed"], "37"),
        ([SMUGGLER, "Anne buys 1 contraband", "the ruling cites merchants.base.pay"], "contraband"),
        ([*NAVY, "the Dutch navy is fitted with chasers"], "chasers"),
        ([*CHASE, SLIP], "613"),
        ([*CHASE, "the referee draws cattle worth 5 gold for Anne"], "cattle"),
        ([SMUGGLER, "Anne buys 1 contraband"], "contraband"),
        ([SMUGGLER, "Anne carries 1 contraband", "Anne discards 2 contraband"], "carries"),
        ([SMUGGLER, "Anne carries 2 contraband", "Anne discards 1 contraband"], "carries"),
        (["round 1 begins", "Anne lays a scout token"], "scout"),
        (
            [
                "round 1 begins",
                "Anne lays a move token",
                "Marie lays a move token",
                "Anne sets the movement die for Havana",
            ],
            "Havana",
        ),
    ],
)
def test_a_secret_is_in_no_part_of_what_is_shown(lines, secret):
    assert secret not in shown(*lines)


def test_contraband_in_plain_sight_is_no_secret():
    assert "Anne carries 1 contraband" in shown("Anne takes 1 contraband aboard")


def test_a_smugglers_hold_hides_no_other_cargo():
    assert "Anne carries 1 rum" in shown(SMUGGLER, "Anne takes 1 rum aboard")


def test_a_secret_that_waits_for_an_answer_is_not_quoted_in_an_error():
    with pytest.raises(InputError, match="Anne stashes … gold"):
        shown("nobody knows whether Anne has 0 gold", "Anne stashes 73 gold", "Marie invests")


def test_no_citation_says_that_a_smugglers_hold_is_in_use():
    def killed(*cargo):
        fight = (
            "Anne is at sea off Havana",
            "Marie is at sea off Havana",
            "Marie has found Anne",
            "Marie attacks Anne",
        )
        return game_of(SMUGGLER, *cargo, *fight, "Marie kills Anne in crew combat").entries[-1]

    laden, empty = killed("Anne carries 1 contraband"), killed()
    assert "merchants.piracy.smugglers-hold" in laden.rulings[0].clauses
    assert [clause for clause in laden.shown[0].clauses if "smuggler" in clause] == []
    assert (laden.shown[0].outcome, laden.shown[0].reminders) == (empty.shown[0].outcome, empty.shown[0].reminders)


@at_the_table(ANNE)
async def test_the_line_below_the_prompt_spells_out_no_secret(referee):
    await referee.type("Anne stash 41g")
    await referee.sees("Enter: Anne stashes … gold")
    await referee.enter("")
    await referee.sees("Allowed: Anne stashes … gold")
    assert "41" not in referee.screen


def test_what_a_stash_does_in_plain_sight_is_told():
    assert "restless crew" in shown("Anne stashes 7 gold")


def test_a_slip_of_a_ship_that_has_been_taken_is_no_secret():
    assert SLIP in shown(*CHASE, "the victim gives in to Anne", SLIP)


def test_a_law_that_a_secret_breaks_is_not_named():
    game = game_of("Anne carries 99 rum", "Anne carries 0 rum", SMUGGLER, "Anne carries 99 contraband")
    assert game.entries[-1].rulings[0].broken_laws == game.entries[-4].shown[0].broken_laws
    assert game.entries[-1].shown[0].broken_laws == ()


@pytest.mark.parametrize(
    "line",
    ["Anne stash 41g", "a st 41", "Anne stahses 41 gold", "Ann stashes 41 gold", "41 into Anne's stash", "a wd 41"],
)
def test_a_mistyped_secret_is_not_repeated(line):
    with pytest.raises(InputError, match="not repeated") as refused:
        game_of(line)
    assert "41" not in str(refused.value)


@pytest.mark.parametrize("line", ["Anne sales to Havana", "Anne by 2 contraband", "Anne trades wit Marie"])
def test_any_other_slip_is_quoted_and_mended(line):
    with pytest.raises(InputError, match=f'"{line}" is not a known sentence. Did you mean'):
        game_of(line)


def test_a_secret_after_a_refused_sentence_is_not_kept_as_typed():
    assert game_of().say("Anne pays 99 gold", "Anne stashes 7 gold").typed == "Anne pays 99 gold"


def test_no_move_is_offered_for_being_legal_only_through_a_secret():
    def offers(*lines):
        return [str(each) for each in expand("a discards 1", game_of(*lines).prompt, Habits())]

    assert "Anne discards 1 contraband" in offers("Anne carries 1 contraband")
    assert offers(SMUGGLER, "Anne carries 1 contraband") == offers(SMUGGLER)


@pytest.mark.parametrize(
    ("line", "then"),
    [
        ("Anne pays 613 gold", ["the move is allowed", "anyway", "the move is refused"]),
        ("Anne asks for a rumor", ["Anne has Influence 2", "Anne rolls 1 skull", "the move is refused"]),
        ("Anne asks for a rumor", ["never mind"]),
    ],
)
def test_a_hidden_move_stays_hidden_however_it_goes_on(tmp_path, line, then):
    with closing(game_of(path=tmp_path / "game.sea")) as game:
        game.say(line, hidden=True)
    with closing(SavedGame(tmp_path / "game.sea", GAMES)) as game:
        for each in then:
            game.say(each)
        made = game.amendment(3, ["Marie starts in Tortuga as a French captain in a flute"])
        game.amend(made.replay)
        replayed = " ".join(ruling.sentence for entry in game.standing for ruling in entry.shown)
        assert line not in log_of(game) + replayed + exported(game)
        assert line in " ".join(ruling.sentence for entry in game.standing for ruling in entry.rulings)


@pytest.mark.parametrize("name", ["slips.sea", "stash.sea"])
def test_a_save_that_holds_no_veil_for_a_secret_does_not_show_it(tmp_path, name):
    """These were made by a release that showed the figure, in a ruling, a check, an amendment and a reminder."""
    path = Path(shutil.copy(ROOT / "tests" / "saves" / "unveiled" / name, tmp_path))
    # The second time, it has been played on, and so is in today's format.
    for _ in range(2):
        with closing(SavedGame(path, GAMES)) as game:
            recalled = [entry.typed for entry in game.entries if not entry.veiled]
            assert "613" in str([entry.rulings for entry in game.standing])
            assert "613" not in f"{log_of(game)} {recalled} {[entry.shown for entry in game.standing]} {exported(game)}"
            game.say("Anne has 3 gold")


def test_an_export_has_neither_a_stash_nor_the_gold_that_was_left():
    game = game_of(RICH, "Anne stashes 613 gold", "Anne gains 5 gold", "Anne pays 2 gold", "Marie gains 1 gold")
    feature = exported(game)
    assert [figure for figure in ("613", "334", "339", "337") if figure in feature] == []
    for step in ("When Anne pays 2 gold", "Then Marie has 11 gold", "nobody knows whether Anne has 0 gold stashed"):
        assert step in feature


def test_an_export_of_a_corrected_stash_has_neither_figure():
    game = game_of(RICH, "Anne stashes 600 gold")
    game.amend(game.amendment(len(game.entries), ["Anne stashes 613 gold"]).correction)
    assert [figure for figure in ("600", "613", "334", "347") if figure in exported(game)] == []


def test_an_export_sets_what_came_of_a_move_that_rests_on_a_secret():
    game = game_of("Anne has 613 gold stashed", "Anne pays 50 gold", "Anne gains 1 gold")
    feature = exported(game)
    assert "613" not in feature
    assert "563" not in feature
    assert "Then Anne has 1 gold" in feature


@pytest.mark.parametrize(
    ("lines", "out"),
    [
        (["Anne stashes 7 gold"], ["the game is over"]),
        (["round 1 begins", "Anne lays a raid token"], ["Marie lays a port token"]),
        (
            [*STANDOFF, "Anne sets the movement die for Havana"],
            ["Marie sets the movement die for Havana", "the movement dice are revealed"],
        ),
        ([SMUGGLER, "Anne takes 1 contraband aboard"], ["Anne discards 1 contraband"]),
        ([*NAVY, "the Dutch navy is fitted with chasers"], ["the Dutch navy has no hidden mod"]),
        ([*CHASE, SLIP], ["the victim gives in to Anne"]),
    ],
)
def test_a_secret_is_exported_once_it_is_out(lines, out):
    game = game_of(*lines)
    last = len(game.entries)
    assert lines[-1] not in exported(game)
    assert lines[-1] in exported(game, secrets=True)
    for line in out:
        assert not game.say(line).rulings[-1].turned_down
    assert lines[-1] in exported(game)
    assert lines[-1] in exported(game, last=last)


def test_the_slips_of_a_ship_that_got_away_are_never_exported():
    away = ("Anne has nothing in sight", "Anne sights a Class 2 merchant", "the victim gives in to Anne")
    assert "613" not in exported(game_of(*CHASE, SLIP, *away))


@pytest.mark.parametrize("seed", range(6))
def test_a_recorded_game_with_secrets_put_in_exports_at_any_point(seed):
    random = Random(seed)
    long_enough = [game for game in recorded() if len(game) > 10]
    opening, *moves = (line for lines in random.choice(long_enough) for line in lines)
    game = SavedGame(None, GAMES, opening=opening)
    for line in moves[: random.randrange(len(moves) // 2, len(moves))]:
        game.say(line, hidden=random.random() < 0.05)
        if game.umpire.table.players and not game.umpire.question and random.random() < 0.1:
            game.say(f"{random.choice(game.umpire.table.players)} has 1 gold unaccounted for")
    game.say("Anne has 1 gold", hidden=True)
    assert "# Left out" in exported(game)


@at_the_table(ANNE, MARIE, RICH, "Anne stashes 613 gold")
async def test_the_table_asks_before_it_shows_every_stash(referee):
    for line, key in (("the game is over", "enter"), ("Anne gains 10 glory; Anne announces victory", "escape")):
        await referee.enter(line)
        await referee.sees("shows its secrets to everyone")
        await referee.press(key)
        assert "613" not in referee.screen
        assert len(referee.app.screen.game.entries) == 5
    await referee.enter("the game is over")
    await referee.press("y")
    await referee.sees("334+613")


@at_the_table(ANNE, MARIE)
async def test_the_table_does_not_ask_if_there_is_no_stash_to_show(referee):
    await referee.enter("the game is over")
    await referee.sees("Set: the game is over")


@at_the_table(ANNE, MARIE, "nobody knows whether Anne has 0 gold stashed")
async def test_a_stash_that_is_asked_for_is_masked_as_it_is_typed(referee):
    await referee.enter("Anne withdraws 1 gold")
    await referee.sees("Not known yet: Anne has … gold stashed", "Typing is hidden")
    await referee.press("escape")
    await referee.sees("Dropped")
    assert "Typing is hidden" not in referee.screen
    await referee.enter("Anne withdraws 1 gold", "61399")
    await referee.sees("not repeated")
    assert "613" not in referee.screen
    await referee.press("backspace", "backspace")
    assert "613" not in referee.screen
    await referee.enter("")
    await referee.sees("Set: Anne has … gold stashed", "Allowed: Anne withdraws … gold")
    await referee.press("up")
    assert "61" not in referee.screen
    assert referee.app.screen.game.umpire.table.players[0].stash == 612


@at_the_table(ANNE, MARIE)
async def test_any_line_typed_under_the_mask_stays_hidden_after_reopening(referee):
    for line in (
        "Anne buys 613 Spanish favors",
        'Anne gains 1 gold "613"',
        "note 613",
        "remind 613",
        "odds 613",
        "613 x",
    ):
        await referee.press("escape", "ctrl+g")
        await referee.enter(line)
        assert "613" not in referee.screen, line
    await referee.sees("Refused: (hidden)", "Allowed: (hidden)", "Note: (hidden)", "Remember: 7. (hidden)")
    for key in ("escape", *["up"] * 6, "f2", "f7", "up", "up", "up", "enter", "escape", "ctrl+z"):
        await referee.press(key)
        assert "613" not in referee.screen, key
    with closing(SavedGame.existing(referee.folder / "game.sea", GAMES)) as game:
        assert [entry.deed for entry in game.entries if entry.hidden] == [EntryKind.SAID] * 2 + [EntryKind.NOTE] * 2
        assert "613" not in log_of(game) + exported(game)


@at_the_table(ANNE, MARIE, RICH, "Anne stashes 613 gold")
async def test_a_scenario_is_saved_with_its_secrets_only_on_request(referee):
    await referee.enter("save scenario open", "save scenario whole with secrets")
    assert "613" not in (referee.folder / "open.feature").read_text(encoding="utf-8")
    assert "Anne stashes 613 gold" in (referee.folder / "whole.feature").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "line",
    ["Anne withdraws 4200 gold", "a withdraws 4200", "Anne pays 4200 gold", "Anne takes 5 sugar aboard", "a di 1 con"],
)
def test_the_line_below_the_prompt_marks_no_refusal_by_a_secret(line):
    def offers(contraband, stash):
        game = game_of(ANNE, SMUGGLER, "Anne carries 1 rum", f"Anne carries {contraband} contraband")
        game.say(f"Anne has {stash} gold stashed")
        return [(str(each), each.refused) for each in expand(line, game.prompt, Habits())]

    assert offers(0, 4141) == offers(1, 4241) != []
