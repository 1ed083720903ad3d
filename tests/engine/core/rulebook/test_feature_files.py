"""No line that was meant to be run is skipped, and prose stays prose."""

import pytest

from engine.core.errors import InputError
from engine.core.rulebook.feature_files import feature_paths, load_feature, parse_feature
from engine.core.rulebook.wording import ROOT
from engine.games import GAMES
from tests.support.helpers import failures, house

SEAT = "Anne is an English captain in a sloop"
SOUND = f"  Scenario: Sound\n    Given {SEAT}\n    Then Anne has 10 gold\n"
# The line under test is the third of each.
PLACES = {
    "feature": "# A comment\nFeature: F\n  {}\n" + SOUND,
    "rule": "Feature: F\n Rule: Gold is kept\n  {}\n" + SOUND,
    "scenario": f"Feature: F\n Scenario: S\n  {{}}\n  Given {SEAT}\n  Then Anne has 10 gold\n",
    "background": "Feature: F\n Background:\n  {}\n" + SOUND,
}
HEADINGS = [
    *("Scenario 1: wrong", "Scenario #2b: wrong", "Scenario1: wrong", "Scenario A: wrong.", "Scenario : wrong"),
    *("Senario: wrong", "Scenaro: It fails.", "Sceanrio 3: wrong", "scenario: wrong", "SCENARIO: wrong"),
    *("Scenario wrong", "Scenario - wrong", "Scenario; wrong", "Scenario\uff1a wrong", "Scénario: wrong"),
    *("Scenario outline: wrong", "ScenarioOutline: wrong", "Senario Outline: wrong", "Scenario Outline 2: wrong"),
    *("- Scenario: wrong", "1. Scenario: wrong", "**Scenario:** wrong", "\u200bScenario: wrong", "Example 1: wrong"),
    *("Examples", "Exmaples:", "Background", "Backgroud:", "Rule 2: wrong", "rule: wrong", "Feature: Another"),
]
STEPS = [
    *(f"{keyword}{SEAT}" for keyword in ("given ", "GIVEN ", "Given: ", "Given\t", "Given", "Given, ")),
    *(f"{keyword} {SEAT}" for keyword in ("- Given", "1. Given", "• Given", "> Given", "**Given**", "Gvien", "Givn")),
    *("When: Anne invests", "when Anne invests", "Wen Anne invests", "Thn Anne has 99 gold", "Adn Anne has 9 gold"),
    *("When:", "then the move is refused", "- Then Anne has 99 gold.", "- And Anne rolls skull, 2"),
    *("given Anne juggles", "when the bell rings", "Then\tAnne has 99 gold"),
]
PROSE = [
    "When a captain dies, his gold is lost.",
    "When a captain dies, his gold is lost",
    "When a captain dies his gold is lost",
    "When a captain dies\n  and his ship sinks, his gold\n  and his cargo are lost.\n  Then he starts again.",
    "When the last captain dies",
    "When Anne invests, she pays.",
    "Given that the text is silent, we ruled so.",
    "But nobody agreed.\n  And so we wrote it down.",
    "Scenarios from last Friday",
    "Examples of this came up twice.",
    "Rule 4 of the booklet says: no.",
    "Background reading: the booklet",
    "Role: referee",
    "As a referee\n  I want quick rulings\n  So that play goes on",
    "Nobody hunts\n  when there is no war.",
    "- When a captain dies, he starts again.\n  * ships cost more",
    "| Ship | Price |",
    "Anne has 10 gold.",
    "Andrew asked for this",
]


def complaint(text):
    with pytest.raises(InputError) as raised:
        parse_feature(text, "f", GAMES)
    return str(raised.value)


@pytest.mark.parametrize("place", PLACES)
def test_a_mistyped_heading_or_step_is_an_error_with_its_line(place):
    for line in (*HEADINGS, *STEPS):
        assert complaint(PLACES[place].format(line)).startswith("f:3: "), line


@pytest.mark.parametrize("place", ["feature", "rule"])
@pytest.mark.parametrize(
    "line",
    [f"Given {SEAT}", "Then Anne has 99 gold.", "When Anne juggles", "* Anne has 9 gold", "When the bell rings"],
)
def test_a_step_outside_any_scenario_is_an_error(place, line):
    assert complaint(PLACES[place].format(line)).startswith("f:3: ")


@pytest.mark.parametrize("line", [SEAT, "- Anne has 5 gold", "Suppose Anne has 5 gold", "Anne has <n> gold", "| n |"])
def test_a_step_with_no_keyword_is_an_error(line):
    assert complaint(PLACES["scenario"].format(line)).startswith("f:3: ")


@pytest.mark.parametrize("place", ["feature", "rule"])
@pytest.mark.parametrize("prose", PROSE)
def test_prose_is_read_as_description(place, prose):
    (scenario,) = parse_feature(PLACES[place].format(prose), "f", GAMES).scenarios
    assert scenario.name == "Sound"


@pytest.mark.parametrize("prose", ["The captain dies", "They argued", "Anne has 10 gold.", "She pays\n  and leaves."])
def test_a_scenario_may_have_prose_too(prose):
    (scenario,) = parse_feature(PLACES["scenario"].format(prose), "f", GAMES).scenarios
    assert len(scenario.steps) == 2


def test_the_rulebook_reads_as_a_users_files_would():
    described = [path for path in feature_paths([ROOT]) if load_feature(path, GAMES).rules]
    assert len(described) > 100


def test_the_keywords_of_the_files_own_language_count():
    text = f"# language: de\nFunktionalität: F\n Szenario: S\n  angenommen {SEAT}\n  Dann Anne has 10 gold"
    assert complaint(text).startswith("f:4: ")


def test_a_lost_scenario_stops_the_run(sealawyer, tmp_path):
    (tmp_path / "x.feature").write_text(f"Feature: f\n  Scenario 1: wrong\n    Then Anne has 99 gold\n{SOUND}")
    ran = sealawyer("run", "x.feature")
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr.startswith('x.feature:2: "Scenario 1: wrong" would be skipped')


def test_a_word_processors_line_break_parts_two_lines():
    (failure,) = failures(f"Feature: F\nScenario: S\x0bGiven {SEAT}\u2028Then Anne has 99 gold")
    assert failure.startswith("test.feature:4: Expected")


@pytest.mark.parametrize("line", ["When: Anne invests", "- Given Anne invests", "Scenario 1: x", "Anne invests"])
def test_a_house_rules_scenario_skips_no_line(line):
    with pytest.raises(InputError, match=r"house\.toml:4: .* is not a step"):
        house(f'[[scenario]]\nsteps = """\nGiven {SEAT}\n{line}\nThen Anne has 10 gold\n"""')


def outline(step, *rows):
    return f"Feature: F\nScenario Outline: S\n Given {SEAT}\n Then {step}\n Examples:\n" + "\n".join(rows)


@pytest.mark.parametrize("heading", ["a) note", "gold (total)", "n+1", "[n", "*", "n?", ".", "a\\b", "n > 0"])
def test_a_heading_is_plain_text(heading):
    text = outline(f"Anne has <{heading}> <x>", f"| {heading} | x |", "| 10 | gold |", "| 11 | gold |")
    (failure,) = failures(text)
    assert 'Expected "Anne has 11 gold"' in failure


@pytest.mark.parametrize("value", ["a\\1", "\\g<0>", "C:\\ships", "<b>"])
def test_a_value_is_plain_text(value):
    (scenario,) = parse_feature(outline("<a> has <b> gold", "| a | b |", f"| {value} | 10 |"), "f").scenarios
    assert scenario.steps[-1].text == f"{value} has 10 gold"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (outline("Anne has <glod> gold", "| gold | x |", "| 1 | 2 |"), "f:4: No column of examples fills <glod>. Did "),
        (outline("Anne has <n> gold", "| n | n |", "| 10 | 11 |"), "f:6: Two columns would fill <n>."),
        (outline("Anne has <n> gold", "| n |", "| 10 |", "Examples:", "| m |", "| 1 |"), "f:4: No column"),
        (outline("Anne has <n> gold", "| n |", "| 10 | 11"), "f:7: The end of this row"),
        (outline("Anne has <n> gold", "Then Anne is dead", "| n |", "| 10 |"), 'f:6: "Then Anne is dead" would be'),
        (outline("Anne has <n> gold", "| n |", "| 10 |").replace("Examples:", "Examples"), "f:5: "),
        (outline("Anne has <n> gold"), "f:5: These examples have no rows"),
        (outline("Anne has <n> gold").replace("Examples:", ""), "f:4: No column of examples fills <n>. Add a table"),
    ],
)
def test_a_slip_in_an_outline_is_named(text, told):
    assert complaint(text).startswith(told)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (PLACES["scenario"].format("An Marie is a pirate"), 3),
        (f"Feature: F\n Scenario: A pardon Given Marie is a pirate\n  Given {SEAT}\n  Then Anne has 10 gold\n", 2),
        (PLACES["feature"].format("Setup:\n  Marie is a pirate"), 4),
    ],
)
def test_a_sentence_after_a_stray_word_a_name_or_a_label_is_an_error(text, line):
    assert complaint(text).startswith(f"f:{line}: ")


def test_a_check_may_name_an_overdraft_that_no_fact_can_set():
    (failure,) = failures(f"Feature: F\n Scenario: S\n  Given {SEAT}\n  Then Anne has -1 gold")
    assert "In fact Anne has 10 gold" in failure
    (failure,) = failures(f"Feature: F\n Scenario: S\n  Given {SEAT}\n  And Anne has -1 gold")
    assert "out of range" in failure
