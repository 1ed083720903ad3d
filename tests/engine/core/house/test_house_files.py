"""House-rule files as people write them: any mistake gets its line, its cause and a hint."""

import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.errors import InputError
from engine.core.house import load_house, parse_house
from engine.core.house.starter import starter_text
from engine.core.umpire import Umpire
from engine.games import GAMES
from tests.support.helpers import ROOT, house
from tui.views.rulings import narrate

EXAMPLES = [path.read_text(encoding="utf-8") for path in sorted((ROOT / "examples").glob("*.toml"))]
BAN = '[[rule]]\nforbid = "<captain> invests"\n'
AFTER = '[[rule]]\nafter = "<captain> invests"\n'
MOVE = '[[move]]\nsay = "<captain> naps"\nthen = ["<captain> gains 1 gold"]\n'
SHIP = '[[ship]]\nname = "xebec"\ntoughness = 2\ncargo = 2\ncrew = 2\ncannons = 2\nmaneuverability = 2\n'
SHIP += "price = 9\nsale = 1\n"


@pytest.mark.parametrize(
    "text",
    [
        '[numbers]\n"merchants.favors.cap" = 6',
        "[numbers]\nmerchants.favors.cap = 6",
        "[numbers.merchants.favors]\ncap = 6",
        "numbers = { merchants.favors.cap = 6 }",
        '[Numbers]\n"Merchants.Favours.Cap" = 6',
    ],
)
def test_an_id_may_be_written_in_any_way_that_toml_allows(text):
    assert house(text).numbers == {"merchants.favors.cap": 6}


def test_two_houses_each_word_their_own_rule_of_the_same_name():
    moves = ("sails to Nassau", "retires")
    houses = [house(f'name = "Ban"\n[[rule]]\nforbid = "<captain> {move}"') for move in moves]
    for rules, move in zip(houses, moves, strict=True):
        (ruling,) = Umpire(GAMES, rules, strangers=True).hear(f"Anne {move}")
        told = [line.text for line in narrate(ruling, rules)]
        assert f'house.ban: Ban. "<captain> {move}" is forbidden.' in told


MISTAKES = [
    ('name = "x"\n[numbers]\n"merchants.favors.cpa" = 6', 3, 'Did you mean "merchants.favors.cap"?'),
    ('name = "x"\n[numbres]\n"merchants.favors.cap" = 6', 2, 'Did you mean "numbers"?'),
    ('[numbers]\n\n"merchants.favors.cap" = "six"', 3, "whole number from 0 to 999"),
    ('[numbers]\n"merchants.favors.cap" = true', 2, "whole number"),
    ('[numbers]\n"merchants.favors.cap" = 2.5', 2, "whole number"),
    ('[numbers]\n"merchants.favors.cap" = -1', 2, "whole number"),
    (f'[numbers]\n"merchants.favors.cap" = 0x{"f" * 1900}', 2, "that large"),
    ('[numbers]\n"merchants.investment.glory" = 0', 2, "from 1 to 999"),
    ('[numbers]\n"merchants.favors.buy-last" = 1', 2, "has no number"),
    ('[numbers]\n"merchants.favors.cap" = 6\nmerchants.favors.cap = 7', 3, "is 7 here, but 6 at house.toml:2"),
    ('off = [\n  "merchants.favors.cap",\n  "merchants.favors.buylast",\n]', 3, "merchants.favors.buy-last"),
    ('off = ["merchants.base.death-lose"]', 1, "cannot be switched off"),
    ('off = "merchants.favors.cap"', 1, 'Write off = ["<clause>"]'),
    ('[numbers]\n"merchants.favors.cap" = 6\noff = []', 3, "Move it above"),
    ('"merchants.favors.cap" = 6', 1, "below [numbers]"),
    ("\nmerchants.favors.cap = 6", 2, "below [numbers]"),
    ('[readings]\n"merchants.favors.war-stacking" = "on"', 2, 'Did you mean "one"?'),
    ('[readings]\n"merchants.favors.war-stackin" = "one"', 2, "merchants.favors.war-stacking"),
    ('name = "x"\n[numbers\n', 2, "square brackets"),
    ("name = Six favors", 1, "need quotes"),
    ('name = "x\noff = []', 1, "quotation mark is missing"),
    ("name = \u201cx", 1, "curly quotes"),
    ('off = [\n"a"\n"b"]', 3, "Put a comma"),
    ('name = "x"\nName = "y"', 2, "given twice"),
    ('name = "x"', 1, "changes nothing"),
    ('game = "Merchants & Marouders"\n' + BAN, 1, 'Did you mean "Merchants & Marauders"?'),
    ('name = "x"\n[[spell]]\nname = "y"', 2, "it can express nothing else"),
    ('name = "x"\nforbid = "<captain> invests"', 2, "Put a line [[rule]] above it"),
    ('[rule]\nforbid = "<captain> invests"\n[rule]\nforbid = "<captain> retires"', 3, "double brackets"),
    (BAN + '[[rule]]\nforbids = "<captain> invests"', 4, 'Did you mean "forbid"?'),
    (BAN + '[[rule]]\nforbid = "<captain> invets"', 4, 'Did you mean "<captain> invests"?'),
    (BAN + 'if = [\n"<captain> is a pirate",\n"<captain> is a priate",\n]', 5, '"<captain> is a pirate"'),
    (BAN + 'if = ["<captian> is a pirate"]', 3, "Did you mean <captain>?"),
    (BAN + 'if = ["Anne is a pirate"]', 3, "like <captain>, for anyone"),
    (BAN + 'if = ["<captain is a pirate"]', 3, "stray bracket"),
    (BAN + 'if = ["<captain> is in port at Havanna"]', 3, "in port at Havana"),
    (BAN + 'if = ["<captain> retires"]', 3, "A condition is a fact"),
    (BAN + 'if = ["<captain> has at least <n> gold"]', 3, "<n> has no value yet"),
    (BAN + 'if = ["<captain> has at least 99 favors in all"]', 3, "up to 30"),
    (BAN + 'if = ["<captain> has 10000 gold"]', 3, "out of range"),
    (BAN + "if = [3]", 3, "wrong form"),
    (BAN + 'if = ["<a> has 1 investment in <b>", "<c> has 1 investment in <d>"]', 3, "more than 500 cases"),
    (BAN + 'then = ["<captain> gains 1 gold"]', 3, 'A rule with "forbid" has no key "then"'),
    (BAN + 'off = ["merchants.favors.cap"]', 3, "Move it above"),
    (BAN + 'after = "<captain> retires"', 3, "its own [[rule]]"),
    (BAN + "exactly = True", 3, "small letters"),
    (BAN + 'name = "A"\n' + AFTER + 'name = "a"', 6, 'at house.toml:1 is called "A" too'),
    (BAN + 'name = "?"', 3, "cannot be called that"),
    ('[[rule]]\nforbid = "<captain> is a pirate"', 2, 'Put facts under "if"'),
    ('\n[[rule]]\nif = ["<captain> is a pirate"]', 2, "names no move"),
    ('\n[[rule]]\nduring = "<captain> invests"', 2, "changes nothing during"),
    (AFTER, 1, 'needs "then"'),
    (AFTER + 'then = ["<captain> has 3 gold"]', 3, "Use an effect"),
    (AFTER + 'then = ["<rival> gains 3 gold"]', 3, "Nothing says what <rival> stands for"),
    (AFTER + 'then = ["<captain> gains at least 3 gold"]', 3, "Give a plain number"),
    (AFTER + 'else = ["<captain> gains 3 gold"]', 3, "there is no roll"),
    (MOVE + 'roll = "Seamenship"', 4, 'Did you mean "Seamanship"?'),
    (MOVE + 'once = "a day"', 4, '"a turn", "a captain" or "a game"'),
    (MOVE.replace("naps", "invests"), 2, "already a sentence"),
    (MOVE + MOVE, 5, "already a sentence"),
    (MOVE.replace("naps", "naps in <prot>"), 2, 'Did you mean "port"?'),
    (MOVE.replace("naps", "naps (or not)"), 2, "plain words"),
    (MOVE.replace("<captain> naps", "the crew naps"), 2, "starts with whoever"),
    (SHIP.replace("xebec", "Sloop"), 2, "already a ship"),
    (SHIP.replace("cannons", "canons"), 6, 'Did you mean "cannons"?'),
    (SHIP.replace("crew = 2", "crew = 9"), 5, "from 1 to 5"),
    (SHIP.replace("sale = 1\n", ""), 1, 'needs "sale"'),
    ('[[law]]\nnever = ["<captain> has to much gold"]', 2, "Did you mean"),
    ('[[scenario]]\nsteps = """\nGiven Anne is alive\nAnne invests\n"""', 4, "Start it with Given"),
    ('[[scenario]]\nsteps = ["When Anne invests"]', 2, "checks nothing"),
    ("# padding\n" * 20_000, 1, "longer than 100,000"),
    ("\n" + "a." * 5000 + "a = 1", 2, "too long"),
    (BAN * 201, 401, "too many sections"),
]


@pytest.mark.parametrize(("text", "line", "told"), MISTAKES, ids=[told for _, _, told in MISTAKES])
def test_a_mistake_gets_its_line_and_a_hint(text, line, told):
    with pytest.raises(InputError) as error:
        house(text)
    assert told in str(error.value)
    assert error.value.place == f"house.toml:{line}"
    assert error.value.hint


def test_files_stack_and_a_clash_names_both():
    six, seven = (("a.toml", "numbers.merchants.favors.cap = 6"), ("b.toml", "numbers.merchants.favors.cap = 7"))
    both = parse_house([six, ("c.toml", 'off = ["merchants.favors.buy-last"]')], GAMES)
    assert (both.numbers, both.off) == ({"merchants.favors.cap": 6}, {"merchants.favors.buy-last"})
    with pytest.raises(InputError, match=r"b\.toml:1: .* is 7 here, but 6 at a\.toml:1"):
        parse_house([six, seven], GAMES)


def test_a_file_may_name_a_ship_and_a_move_from_a_later_one():
    ban = '[[rule]]\nforbid = "<captain> naps"\nif = ["<captain> sails a xebec"]'
    assert len(parse_house([("a.toml", ban), ("b.toml", MOVE), ("c.toml", SHIP)], GAMES).clauses) == 3


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("numbers.merchants.favors.cap = 5", "is 5 in the printed rules too"),
        ('off = ["merchants.favors.cap"]\nnumbers.merchants.favors.cap = 6', "its clause is off at house.toml:1"),
        (BAN, 'also covers "<captain> invests and claims the port"'),
        (BAN + 'if = ["<player> is a pirate"]', "<player> is not in the move"),
        ('[[rule]]\nafter = "<captain> loses <n> gold"\nthen = ["<captain> loses 1 glory"]', "this is an effect"),
        (
            '[[rule]]\nforbid = "<c> retires"\n[[rule]]\nafter = "<c> retires"\nthen = ["<c> loses 1 glory"]',
            "always forbidden, at house.toml:1",
        ),
        (
            "".join(f'[[rule]]\nduring = "<c> invests"\nnumbers.merchants.investment.invest = {n}\n' for n in (1, 2)),
            "also set at house.toml:1",
        ),
    ],
)
def test_what_may_not_do_what_was_meant_is_noted(text, note):
    assert note in " ".join(house(text).notes)


def after(move, effect):
    return f'[[rule]]\nafter = "<captain> {move}"\nthen = ["<captain> {effect}"]\n'


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (after("loses <n> gold", "loses 1 gold"), "without end"),
        (after("loses <n> gold", "loses 1 glory") + after("loses <n> glory", "loses 1 gold"), "without end"),
        (MOVE + after("gains 1 gold", "naps"), "without end"),
        (after("gains <n> gold", "gains 1 gold") * 12, "too far"),
        ("".join(after(f"gains {n} gold", f"gains {n + 1} gold") for n in range(1, 6)), "too far"),
    ],
)
def test_rules_that_set_each_other_off_without_end_are_refused(text, told):
    with pytest.raises(InputError, match=f"{told}.* sets off "):
        house(text)


CLEAN = """\
name = "Caf\u00e9 money"
off = ["merchants.favors.buy-last"]

[[rule]]
name = "Thanks"
after = "<captain> invests"
if = ["<captain> is in port at Cura\u00e7ao"]
then = ["<captain> gains 1 Dutch favor"]

[numbers]
"merchants.favors.cap" = 6
"""


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(" ", "\t").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        re.sub('"(.*?)"', "\u201c\\1\u201d", CLEAN).encode("cp1252"),
        re.sub('"(.*?)"', "\u2018\\1\u2019", CLEAN).encode(),
        CLEAN.replace("-", "\u2013").encode(),
        CLEAN.upper().replace("CAF\u00c9 MONEY", "Caf\u00e9 money").replace("THANKS", "Thanks").encode(),
        CLEAN.replace("favor", "favour").replace("\u00e7", "c").encode(),
    ],
    ids=[
        "bom",
        "crlf",
        "cr",
        "utf-16",
        "utf-16-be",
        "cp1252",
        "tabs",
        "no-break",
        "curly",
        "single-curly",
        "dashes",
        "capitals",
        "favours",
    ],
)
def test_a_file_reads_the_same_however_its_editor_saved_it(data, tmp_path):
    (tmp_path / "house.toml").write_bytes(data)
    read, clean = load_house([tmp_path / "house.toml"], GAMES), house(CLEAN)
    assert (read.names, read.numbers, read.off, read.words) == (clean.names, clean.numbers, clean.off, clean.words)


def test_a_house_can_be_sent_to_another_process():
    original = house(MOVE + SHIP)
    assert pickle.loads(pickle.dumps(original)).words == original.words


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_starter_file_changes_nothing_as_it_is_and_loads_with_everything_in_it_switched_on(game):
    clause = next(c for dispute in game.disputes for c in dispute.clauses if not c.fixed)
    text = starter_text([clause.id], GAMES)
    if clause.numbers:
        assert house(text).off == set()
    else:
        with pytest.raises(InputError, match="changes nothing"):
            house(text)
    everything = house(re.sub(r'(?m)^ *# +(?=\[\[|\]|"[^<]|[a-z_]+(\.".*"|\.\w+)? = )', "", text))
    assert everything.off == {clause.id}
    assert everything.readings
    assert len(everything.clauses) + len(everything.laws) + len(everything.scenarios) == len(game.house_kit.samples)


SCRAPS = [
    *"[]{}=,.\"'#<>\n\\ ",
    *("[[rule]]\n", "[[move]]\n", "[numbers]\n", '"""', "true", "-1", "1e9", "1979-05-27", "{a=1}", "[[]]", "\u201c"),
    *("<captain>", "<rival>", "<n>", "<port>", "at least ", "not ", "the small pirate", "0", "9999", " and ", "\ud800"),
]


def test_a_slip_beside_a_number_gets_a_message():
    with pytest.raises(InputError, match="not a known sentence"):
        house('[[law]]\nname = "x"\nnever = ["<captain> has at least 1 glory from a large [ship"]')


@settings(max_examples=250)
@given(st.data())
def test_a_mangled_file_loads_or_gets_a_message(data):
    text = data.draw(st.sampled_from(EXAMPLES))
    lines = [line for each in EXAMPLES for line in each.splitlines(keepends=True)]
    parts = re.findall(r"\w+|<\w+>|.|\n", text)
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(parts)))
        scrap = data.draw(st.sampled_from(SCRAPS) | st.sampled_from(lines) | st.text(max_size=3))
        parts[at : at + data.draw(st.integers(0, 3))] = [scrap]
    try:
        Umpire(GAMES, parse_house([("house.toml", "".join(parts))], GAMES))
    except InputError as error:
        assert re.fullmatch(r"house\.toml:\d+", error.place), error  # noqa: PT017
