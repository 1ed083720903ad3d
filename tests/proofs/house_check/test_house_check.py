"""The house-rule author's commands. `test_house_proofs.py` has the parts of `check` that need the solver."""

import re
import tomllib
from contextlib import closing
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from engine.core.rulebook.feature_files import load_feature
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from proofs.house_check import dependencies
from proofs.house_check.dependencies import changed_by, read_by
from proofs.house_check.divergence import compare
from tests.support.helpers import ROOT, house, slow_except
from tui.cli.commands import check as checking

EXAMPLES = ROOT / "examples"
SHOP = 'name = "Shop at any time"\noff = ["merchants.favors.buy-last"]\n'
# The clause under which each example changes a scenario, or None for one that only adds to the game.
MEANT = {
    "closed-shipyards": None,
    "crowd-on-sail": None,
    "dear-favors": "merchants.favors.buy-local",
    "deep-pockets": "merchants.favors.cap",
    "home-refit": None,
    "merciful-crown": "merchants.surrender.no-reward",
    "no-bought-glory": "merchants.base.glory-large-ship",
    "patrons": None,
    "small-fry": None,
    "xebec": None,
}


@pytest.fixture(scope="module", autouse=True)
def some_of_the_rulebook(tmp_path_factory):
    """Playing all of it is for `test_rulebook.py`."""
    topics = ("favors", "surrender", "ship-trade", "investing", "rumors")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SEALAWYER_CACHE", str(tmp_path_factory.mktemp("cache")))
        files = dependencies.rulebook_files(GAMES[0])
        files = [path for path in files if any(topic in str(path.relative_to(ROOT)) for topic in topics)]
        patch.setattr(dependencies, "rulebook_files", lambda game: files)
        yield


@pytest.fixture
def check(sealawyer, tmp_path):
    def checked(text, *options):
        (tmp_path / "rule.toml").write_text(text, encoding="utf-8")
        return sealawyer("check", "rule.toml", "--quick", *options)

    return checked


@pytest.mark.parametrize("example", slow_except(MEANT, MEANT.keys() - {"xebec"}))
def test_an_example_changes_what_it_means_to(sealawyer, example):
    clause = MEANT[example]
    report = sealawyer("check", EXAMPLES / f"{example}.toml", "--quick", "--json").json
    meant = {change["clause"] for change in report["changed"] if not change["side_effect"]}
    assert clause in meant if clause else {each["status"] for each in report["scenarios"]} == {"passed"}
    assert (report["exploits"], report["stuck"]) == ([], [])


def test_a_change_is_told_before_and_after_and_side_effects_stand_apart(sealawyer):
    ran = sealawyer("check", EXAMPLES / "deep-pockets.toml", "--quick", "--all")
    meant, _, side_effects = ran.stdout.partition("Tested: side effects")
    assert ran.returncode == 1
    assert "Before: refused under merchants.favors.cap." in meant
    assert "After: allowed, and Anne has 7 French favors." in meant
    assert "merchants.favors.trade" in side_effects
    assert "merchants.favors.trade" not in meant
    assert "Not checked\n  The laws, because of --quick." in side_effects


def test_a_change_shows_even_if_every_check_still_passes(check):
    changed = check('[[rule]]\nafter = "<captain> invests"\nthen = ["<captain> gains loyalty"]', "--json").json[
        "changed"
    ]
    assert any(change["message"].startswith('"Anne invests"') and "crew" in change["after"] for change in changed)


@pytest.mark.parametrize(
    "text",
    [
        SHOP + '[numbers]\n"merchants.favors.cap" = 2\n[readings]\n"merchants.favors.war-stacking" = "one"\n'
        '[[rule]]\nforbid = "<captain> invests"',
        '[[rule]]\nwhen = "<captain> gains <n> glory"\ninstead = "nothing"',
    ],
    ids=["dials", "an event"],
)
def test_a_scenario_that_consults_no_dial_of_the_house_does_not_change(text):
    rules = house(text)
    scenarios = [each for path in dependencies.rulebook_files(GAMES[0]) for each in load_feature(path).scenarios][::3]
    touched = {each for each in scenarios if read_by(each) & changed_by(rules)}
    changed = {each for each in scenarios if compare(each.steps, rules).divergence}
    assert changed
    assert changed <= touched < set(scenarios)


def test_clauses_that_nothing_reaches_any_more_are_listed(check):
    report = check('[[rule]]\nforbid = "<captain> invests"', "--json").json
    assert "merchants.investment.invest" in report["unreached"]
    assert "merchants.favors.cap" not in report["unreached"]


def test_odds_that_moved_are_given_exactly(check):
    scenario = """
        [[scenario]]
        steps = [
            "Given Anne is an English captain in a sloop", "And Anne is in port at Havana", "And Anne has Leadership 2",
            "And Anne has 1 damage to crew", "When Anne recruits", "And Anne rolls 2 skulls",
            "Then Anne has 2 crew left",
        ]
    """
    (shift,) = (
        s
        for s in check(f"numbers.merchants.base.dice-pass = 2\n{scenario}", "--json").json["odds"]
        if s["move"] == "Anne recruits"
    )
    assert (shift["fact"], shift["before"], shift["after"]) == ("Anne has 2 crew left", "5/9", "1/9")


def test_a_saved_game_shows_the_first_ruling_that_would_differ(check, tmp_path):
    with closing(SavedGame(tmp_path / "friday.sea", GAMES)) as game:
        for line in (
            "Anne starts in Havana as an English captain in a sloop",
            "Anne gains 9 gold",
            "Anne buys 2 Spanish favors",
        ):
            game.say(line)
    saved = (tmp_path / "friday.sea").read_bytes()
    assert "friday.sea: none would." in check(SHOP, "--game", "friday.sea").stdout
    assert (
        "friday.sea, entry 4. Anne buys 2 Spanish favors"
        in check("numbers.merchants.favors.cap = 1", "--game", "friday.sea").stdout
    )
    assert (tmp_path / "friday.sea").read_bytes() == saved


def test_after_accepting_only_new_differences_fail(check, tmp_path):
    assert check(SHOP).returncode == 1
    assert not (tmp_path / "rule.accepted.json").exists()
    assert check(SHOP, "--accept").returncode == check(SHOP).returncode == 0
    more = check(SHOP + "numbers.merchants.favors.cap = 6", "--json")
    assert more.returncode == 1
    assert {c["clause"] for c in more.json["changed"] if c["accepted"]} == {"merchants.favors.buy-last"}


def test_an_accepted_scenario_with_another_outcome_is_new(check):
    check("numbers.merchants.favors.buy-local = 3", "--accept")
    assert check("numbers.merchants.favors.buy-local = 4").returncode == 1


def test_a_failing_scenario_of_its_own_cannot_be_accepted(check):
    own = '[[scenario]]\nsteps = ["Given Anne is a Dutch captain in a sloop", "Then Anne is a pirate"]'
    ran = check(SHOP + own, "--accept")
    assert ran.returncode == 1
    assert "rule.toml:4: Expected" in ran.stdout


def test_a_file_in_the_records_place_is_left_alone(check, tmp_path):
    (tmp_path / "rule.accepted.json").write_text("[1]")
    assert check(SHOP, "--accept").returncode == 2
    assert (tmp_path / "rule.accepted.json").read_text() == "[1]"


def test_watching_checks_each_save_and_outlives_a_mistake(check, monkeypatch, tmp_path):
    saves = iter(["off = [", 'name = "Second"\nnumbers.merchants.favors.cap = 6'])

    def save_or_stop(seconds):
        if (text := next(saves, None)) is None:
            raise KeyboardInterrupt
        (tmp_path / "rule.toml").write_text(text)

    monkeypatch.setattr(checking, "sleep", save_or_stop)
    ran = check(SHOP, "--watch")
    assert ran.returncode == 0
    assert ran.stdout.index("Shop at any time: it changes") < ran.stdout.index("Second: it changes")
    assert "rule.toml:1: This is not valid TOML" in ran.stderr


NAME = "<b>x</b> *y* [z](http://a.example) `c` &amp; ]]> | # _u_ ![i](j) ~~s~~"
HOSTILE = f"""name = '{NAME}'
# ```
# <script>
off = ["merchants.favors.buy-last"]
[[scenario]]
name = "{NAME} \\u001b[31m \\uffff"
steps = ["Given Anne is a Dutch captain in a sloop", "Then Anne is a pirate"]
"""


def test_names_stay_text_in_markdown(check):
    blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(check(HOSTILE, "--format", "markdown").stdout)
    spans = [span for block in blocks for span in block.children or ()]
    assert {span.type for span in spans} == {"text"}
    assert spans[0].content == NAME
    assert [block.content for block in blocks if block.type in ("fence", "html_block", "code_block")] == [HOSTILE]


def test_names_stay_text_in_junit(check):
    suite = ElementTree.fromstring(check(HOSTILE, "--format", "junit").stdout).find("testsuite")
    failed = [case.get("name") for case in suite if case.find("failure") is not None]
    assert suite.get("name") == NAME
    assert "No investing after buying favors" in failed
    assert failed[-1].startswith(NAME)
    assert (suite.get("failures"), suite.get("skipped")) == (str(len(failed)), "1")


def test_a_mistake_exits_with_2_and_its_line(check):
    ran = check('[numbers]\n"merchants.favors.cpa" = 6')
    assert (ran.returncode, ran.stdout) == (2, "")
    assert (
        ran.stderr == 'rule.toml:2: There is no number "merchants.favors.cpa". Did you mean "merchants.favors.cap"?\n'
    )


def test_a_new_file_starts_from_a_clause_and_overwrites_nothing(sealawyer, tmp_path):
    names = [sealawyer("house", "new", "--clause", "merchants.favors.cap", "--json").json["file"] for _ in range(2)]
    assert names == ["cap.toml", "cap-2.toml"]
    assert '\n"merchants.favors.cap" = 5\n' in (tmp_path / "cap.toml").read_text(encoding="utf-8")
    (tmp_path / "cap.toml").write_text("mine")
    assert sealawyer("house", "new", "cap.toml").returncode == 2
    assert (tmp_path / "cap.toml").read_text() == "mine"


def test_every_number_is_listed_ready_to_paste(sealawyer):
    listed = sealawyer("house", "numbers").stdout
    printed = {c.number_id(name): n for game in GAMES for c in game.clauses.values() for name, n in c.numbers.items()}
    assert house(f"[numbers]\n{listed}").numbers == tomllib.loads(listed) == printed


def test_the_tutorial_goes_as_it_says(sealawyer, check):
    page = (ROOT / "docs/house-tutorial.md").read_text(encoding="utf-8")
    command, answer = re.search(r"```console\n\$ sealawyer (.*?)\n(.*?)```", page, re.S).groups()
    assert sealawyer(*command.split()).stdout.startswith(answer)
    first, second = re.findall(r"```toml\n(.*?)```", page, re.S)
    shown = re.search(r"```text\n(.*?)```", page, re.S)[1]
    # The counts go by how much of the rulebook is played.
    said = " ".join(re.sub(r"[0-9]+ (of [0-9]+ )?(scenario|move)s?", "", check(first).stdout).split())
    for line in re.sub(r"[0-9]+ (of [0-9]+ )?(scenario|move)s?", "", shown).splitlines():
        assert " ".join(line.split()) in said
    assert "1 scenario of its own passes" in check(first + second).stdout
