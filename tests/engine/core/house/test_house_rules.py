"""What each form of house rule does at the table, and that the prover reads it as the table plays it."""

from contextlib import closing
from fractions import Fraction
from random import Random

import pytest

from engine.core.analysis.odds import odds
from engine.core.house import load_house
from engine.core.house.scope import conditions_of
from engine.core.rulebook.scenarios import run_scenario
from engine.core.rulings import Verdict
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from proofs.bots.random_play import any_value, play_alone
from proofs.smt import terms
from proofs.translate.state import State, bind, known_values
from proofs.translate.transitions import translate
from tests.support.at_the_table import ANNE, at_the_table
from tests.support.helpers import ROOT, house
from tests.support.house_table import SETTING, example, holds, played, sample

EXAMPLES = sorted((ROOT / "examples").glob("*.toml"))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_examples_own_scenarios_pass_with_it_and_fail_without(path):
    rules = load_house([path], GAMES)
    assert rules.scenarios or not rules.clauses
    for scenario in rules.scenarios:
        assert run_scenario(scenario, GAMES, rules).failure is None
        assert run_scenario(scenario, GAMES).failure is not None


@pytest.mark.parametrize(
    ("condition", "met"),
    [
        ("<captain> has 30 gold", True),
        ("<captain> has at least 30 gold", True),
        ("<captain> has at least 31 gold", False),
        ("<captain> has thirty or more gold", True),
        ("<captain> has at most 30 gold", True),
        ("<captain> has at most 29 gold", False),
        ("<captain> has more than 29 gold", True),
        ("<captain> has more than 30 gold", False),
        ("<captain> has fewer than 31 gold", True),
        ("<captain> has less than 30 gold", False),
        ("<captain> has at least 0 hull left", True),
        ("<captain> has at least 2 hull left", True),
        ("<captain> has at least 3 hull left", False),
        ("<captain> has more than 1 hull left", True),
        ("<captain> has more than 2 hull left", False),
        ("<captain> has at most 2 hull left", True),
        ("<captain> has at most 1 hull left", False),
        ("<captain> has fewer than 2 hull left", False),
        ("<captain> has exactly 2 hull left", True),
        ("<rival> has 10 gold", True),
        ("<rival> has 30 gold", False),
        ("<rival> has <n> gold; <captain> has more than <n> gold", True),
        ("<captain> has <n> gold; <rival> has more than <n> gold", False),
        ("<captain> is in port at <port>; <port> is Spanish", True),
        ("<port> is English; <captain> is in port at <port>", False),
        ("<captain> is a <nation> captain; <captain> is in port at <port>; <port> is <nation>", False),
        ("<captain> is at sea off <port>", False),
        ("<captain> has at least 1 <nation> bounty", False),
        ("<captain> is a <nation> captain in a sloop", True),
        ("there is no war", True),
    ],
)
def test_a_rule_applies_when_its_conditions_hold_and_unless_is_their_opposite(condition, met):
    facts = condition.split("; ")
    ban = '[[rule]]\nforbid = "<captain> invests"\n'
    assert played(f"{ban}if = {facts}", "Anne invests").last.turned_down is met
    if len(facts) == 1:
        assert played(f"{ban}unless = {facts}", "Anne invests").last.turned_down is not met


@pytest.mark.parametrize(
    ("rule", "move", "refused"),
    [
        ('forbid = "<c> invests"', "Anne invests and claims the port", True),
        ('forbid = "<c> invests"\nexactly = true', "Anne invests and claims the port", False),
        ('forbid = "<c> invests"\nexactly = true', "Anne invests", True),
        ('forbid = "<c> invests and claims the port"', "Anne invests", False),
        ('forbid = "<c> buys more than 2 <nation> favors"', "Anne buys 3 Spanish favors", True),
        ('forbid = "<c> buys more than 2 <nation> favors"', "Anne buys 2 Spanish favors", False),
        ('forbid = "<c> buys <n> English favors"', "Anne buys 2 Spanish favors", False),
        ('forbid = ["<c> retires", "<c> leaves port"]', "Anne leaves port", True),
    ],
)
def test_a_moves_first_form_stands_for_all_and_its_blanks_must_fit(rule, move, refused):
    assert played(f"[[rule]]\n{rule}", move).last.turned_down is refused


def test_a_name_keeps_to_its_own_kind_in_a_blank_that_takes_more():
    voyage = ("Anne is at sea off Santo Domingo", "Anne sails to the Caribbean Sea")
    assert played('[[rule]]\nforbid = "<captain> sails to <zone>"', *voyage).last.turned_down
    assert not played('[[rule]]\nforbid = "<captain> sails to <port>"', *voyage).last.turned_down


def test_a_rule_is_read_back_in_plain_words():
    rule = 'name = "Ban"\nforbid = "<c> buys <n> spanish favour"\nunless = ["<c> has 1 or more dutch bounties"]'
    words = '"<c> buys <n> Spanish favors" is forbidden unless <c> has at least 1 Dutch bounty.'
    assert house(f"[[rule]]\n{rule}").words == {"house.ban": f"Ban. {words}"}


def test_a_refusal_cites_the_rule_and_can_be_waived():
    umpire = played(example("closed-shipyards"), "Anne is a pirate", "Anne buys a flute")
    assert next(iter(umpire.last.clauses)) == "house.no-honest-yard-builds-for-a-pirate"
    assert "if Anne is a pirate, unless Anne is in port at Tortuga" in umpire.last.reason
    assert umpire.may_insist
    assert umpire.hear("anyway")[0].waived == ("house.no-honest-yard-builds-for-a-pirate",)


def test_an_unknown_fact_in_a_condition_is_asked_for():
    umpire = played(example("home-refit"), "Anne refits")
    assert "hails from" in umpire.question.text
    assert umpire.hear("Anne hails from Havana")[-1].verdict is Verdict.ALLOWED


def test_conditions_are_read_before_the_move_and_if_after_after_it():
    rule = '[[rule]]\nafter = "<c> invests"\nthen = ["<c> gains 1 glory"]\n'
    for keys, glory in (
        ('if = "<c> has 30 gold"', 1),
        ('if_after = "<c> has 30 gold"', 0),
        ('if_after = "<c> has 20 gold"', 1),
    ):
        assert holds(played(rule + keys, "Anne invests"), f"Anne has {glory} glory")


def test_an_effect_that_is_refused_refuses_the_whole_move():
    umpire = played('[[rule]]\nafter = "<c> invests"\nthen = ["<c> pays 25 gold"]', "Anne invests")
    assert next(iter(umpire.last.clauses)) == "merchants.base.pay"
    assert holds(umpire, "Anne has 30 gold", "Anne has 0 investments in Havana")


def test_an_effect_that_comes_to_nothing_or_is_out_of_play_is_passed_over():
    rules = example("patrons")
    assert played(rules, "Havana is neutral", "Anne buys a flute").last.verdict is Verdict.ALLOWED
    base = played(rules, "a game of Merchants & Marauders", *SETTING, "Anne buys a flute").last
    assert base.verdict is Verdict.ALLOWED
    assert any("Favors 2.0 is not in play" in reminder for reminder in base.reminders)


def test_one_rules_effect_sets_off_another():
    rules = "".join(
        f'[[rule]]\nafter = "<c> {move}"\nthen = ["<c> {effect}"]\n'
        for move, effect in (
            ("invests", "gains 2 Spanish favors"),
            ("gains <n> Spanish favors", "gains <n> Dutch favors"),
        )
    )
    assert holds(played(rules, "Anne invests"), "Anne has 2 Spanish favors", "Anne has 2 Dutch favors")


def test_an_exception_lasts_for_one_move_and_is_cited():
    rule = (
        '[[rule]]\nduring = "<c> invests"\nif = ["<c> is an English captain"]\nnumbers.merchants.investment.invest = 4'
    )
    umpire = played(rule, "Anne invests")
    assert "house.house" in umpire.last.clauses
    assert not any("excepting" in cell for cell in umpire.last.changes)
    assert "house.house" not in umpire.hear("Marie invests")[0].clauses
    assert holds(umpire, "Anne has 26 gold", "Marie has 0 gold")


@pytest.mark.parametrize(
    ("glory", "ship", "after"), [(4, "sloop", 5), (5, "sloop", 5), (7, "sloop", 7), (5, "frigate", 6)]
)
def test_from_five_glory_up_the_pirate_sloop_gives_no_point(glory, ship, after):
    npc = "the small pirate" if ship == "sloop" else "the large pirate"
    sea = ("Anne is at sea off Havana", f"{npc} is at sea off Havana", f"Anne has {glory} glory")
    fight = (f"Anne is attacking {npc}", f"Anne kills {npc} in crew combat")
    umpire = played(example("small-fry"), "a game of Merchants & Marauders", *SETTING, *sea, *fight)
    assert holds(umpire, f"Anne has {after} glory")


@pytest.mark.parametrize(
    ("once", "between", "again"),
    [
        ("a turn", (), False),
        ("a turn", ("Anne ends the turn", "Marie ends the turn", "round 2 begins"), True),
        ("a captain", ("Anne ends the turn", "Marie ends the turn", "round 2 begins"), False),
    ],
)
def test_a_move_can_be_limited(once, between, again):
    rule = f'[[move]]\nsay = "<captain> naps"\nonce = "{once}"\ntakes = "an action"\nthen = ["<captain> gains 1 gold"]'
    start = ("a game of Merchants & Marauders", *SETTING, "Anne is drawn as first player", "round 1 begins")
    umpire = played(rule, *start, "Anne naps")
    assert holds(umpire, "the turn has 2 actions left")
    for sentence in (*between, "Anne naps"):
        umpire.hear(sentence)
    assert umpire.last.turned_down is not again


@pytest.mark.parametrize(("once", "gold"), [("a captain", 1), ("a game", 0)])
def test_a_new_captain_renews_only_a_captains_limit(once, gold):
    rule = f'[[rule]]\nafter = "<c> leaves port"\nonce = "{once}"\nthen = ["<c> gains 1 gold"]'
    umpire = played(rule, "Anne leaves port", "Anne dies", *SETTING, "Anne leaves port")
    assert holds(umpire, f"Anne has {30 + gold} gold")


def test_a_new_ship_can_be_started_in_scored_for_and_captured():
    rules = example("xebec").replace("sale = 8", "sale = 8\nstarter = true\nlarge = true")
    start = "Piet starts in Havana as a Dutch captain in a xebec"
    assert played(example("xebec"), start).last.turned_down
    sea = ("Anne is at sea off Havana", "Marie is at sea off Havana", "Marie is attacking Anne")
    umpire = played(rules, start, "Anne is a pirate", "Anne buys a xebec")
    assert holds(umpire, "Piet sails a xebec", "Anne has 1 glory from a large ship", "Anne has 2 crew left")
    base = ("a game of Merchants & Marauders", *SETTING, "Anne sails a xebec")
    umpire = played(rules, *base, *sea, "Marie kills Anne in crew combat", "Marie claims the ship")
    assert holds(umpire, "Marie sails a xebec")


def test_the_odds_see_a_new_move():
    question = ["Anne is an English captain in a sloop", "Anne is at sea off Havana", "Anne has Seamanship 2"]
    question += ["Anne crowds on sail to Nassau", "Anne is at sea off Nassau"]
    assert odds(question, GAMES, house(example("crowd-on-sail"))).exact == 1 - Fraction(4, 6) ** 2


def test_a_saved_game_carries_its_ships_and_moves(tmp_path):
    rules = load_house([ROOT / "examples/xebec.toml", ROOT / "examples/home-refit.toml"], GAMES)
    with closing(SavedGame(tmp_path / "game.sea", GAMES, rules)) as game:
        for line in (*SETTING, "Anne sails a xebec", "Anne refits"):
            game.say(line)
    with closing(SavedGame(tmp_path / "game.sea", GAMES)) as game:
        assert "house.refit" in game.say("Anne hails from Havana").rulings[-1].clauses
        assert holds(game.umpire, "Anne sails a xebec", "Anne has 25 gold")


def test_the_table_plays_a_houses_move_and_cites_its_refusal(tmp_path):
    rules = load_house([ROOT / "examples/xebec.toml", ROOT / "examples/home-refit.toml"], GAMES)
    with closing(SavedGame(tmp_path / "game.sea", GAMES, rules)) as game:
        game.say(ANNE)

    @at_the_table()
    async def play(referee):
        await referee.enter("Anne buys a xebec")
        await referee.sees("Refused", "house.corsairs-work: Corsairs' work.")
        await referee.enter("Anne refits")
        await referee.sees("Anne has 5 gold")

    with pytest.MonkeyPatch.context() as patch:
        play(tmp_path, patch)


def test_conditions_may_name_a_seat():
    table = played("off = ['merchants.favors.cap']").table
    assert conditions_of(["Anne has at least 30 gold", "<rival> has 10 gold"], table).holds(table)
    assert not conditions_of(["Marie has at least 30 gold"], table).holds(table)


INTRICATE = """
[[rule]]
after = "<captain> leaves port"
once = "a game"
if = ["<rival> has <n> gold", "<captain> has more than <n> gold", "<rival> is a <nation> captain"]
unless = ["<rival> has at least 2 hull left"]
if_after = ["<captain> is not a pirate"]
roll = "Influence"
then = ["<rival> gains <n> gold", "<captain> gains 1 <nation> favor"]
else = ["<captain> mends 1 hull"]

[[rule]]
during = "<captain> leaves port"
if = ["<captain> has found <rival>", "<rival> is a pirate"]
off = ["merchants.base.action-move"]
"""
CARD = '[[card]]\nname = "Banker"\nnumbers.merchants.investment.invest = 2'
HALVED = (
    '[[rule]]\nwhen = "<c> gains <n> gold"\nif = "<c> is a pirate"\nlet.m = "<n> / 2"\ninstead = "<c> gains <m> gold"'
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "move"),
    [
        (INTRICATE, "Anne leaves port"),
        (example("closed-shipyards"), "Anne buys a flute"),
        (example("patrons"), "Anne buys a flute"),
        (example("xebec"), "Anne buys a xebec"),
        (example("home-refit"), "Anne refits"),
        (example("crowd-on-sail").replace('"<captain> gains 1 action", ', ""), "Marie crowds on sail to Havana"),
        (
            '[[rule]]\nduring = "<c> invests"\nif = "<c> is a pirate"\nnumbers.merchants.investment.invest = 2',
            "Anne invests",
        ),
        (sample("notoriety"), "Anne gains 2 glory"),
        (sample("harbour-dues"), "Anne spreads fever"),
        (example("death-duties"), "Anne dies"),
        (CARD, "Anne invests"),
        (HALVED, "Anne gains 5 gold"),
    ],
    ids=["intricate", "forbid", "after", "ship", "move", "roll", "during", "when", "dice", "set", "card", "instead"],
)
def test_the_prover_reads_a_rule_as_the_table_plays_it(rules, move):
    umpire, random = played(rules, "Anne hails from Havana"), Random(0)
    table, said = umpire.table, umpire.read(move)[0]
    transition = translate(State(table), said.form)
    start, verdicts = dict(table.cells.values), set()
    shaken = (
        "gold",
        "pirate",
        "nation",
        "found",
        "damage.hull",
        "influence",
        "seamanship",
        "banker",
        "notoriety",
    )
    shaken += ("stash",) * ("stashed" in rules)
    for _ in range(25):
        table.cells.values = dict(start)
        for name, cell in table.layout().items():
            if cell.unknown or (name.startswith("player.") and name.endswith(shaken)):
                wild = name.endswith(("gold", "hull", "stash", "banker", "notoriety"))
                value = random.choice((0, 1, 2, 3, 40)) if wild else cell.field.encode(any_value(random, cell))
                table.cells.values[name] = value
        values = known_values(table)
        for name, value in said.arguments.items():
            values |= bind(transition.arguments[name], value)
        allowed = play_alone(random, table, said).ruling.verdict is Verdict.ALLOWED
        thrown = list(table.hearing.thrown)
        for roll in transition.rolls:
            asked = terms.substitute([roll.asked], values) == [True]
            values |= zip(roll.numbers, thrown.pop(0) if asked and thrown else [0] * 6, strict=False)
        applies, *new = terms.substitute([transition.applies, *transition.updates.values()], values)
        assert applies is allowed
        verdicts.add(allowed)
        if allowed:
            predicted, real = values | dict(zip(transition.updates, new, strict=True)), known_values(table)
            assert {v.args: predicted[v] for v in real if predicted[v] != real[v]} == {}
    assert True in verdicts
