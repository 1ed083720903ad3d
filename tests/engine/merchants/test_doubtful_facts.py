"""What a fact leaves in doubt is asked for when it decides something, and an impossible fact is rejected."""

import pytest

from engine.core.errors import InputError
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants import GAME
from engine.merchants.variants.surrender import SURRENDER

BASE = "a game of Merchants & Marauders"


def after(*scripts):
    umpire = Umpire(GAMES)
    for line in " / ".join(scripts).split(" / "):
        assert not umpire.waiting, umpire.waiting.question.text
        assert not umpire.hear(line)[-1].turned_down, line
    return umpire


def holds(umpire, fact):
    return umpire.hear(fact, checking=True)[0].verdict == "holds"


def asked(umpire):
    return umpire.waiting.question.text if umpire.waiting else ""


STASHED = f"{BASE} / Anne starts in Nassau as an English captain in a sloop / Anne gains 30 gold / Anne stashes 30 gold"
CORRECTIONS = (
    "Anne has 40 gold / Anne leaves port",
    "Anne leaves port / Anne has 40 gold",
    "Anne has 30 gold stashed / Anne has 40 gold",
    "Anne has 30 gold stashed / Anne leaves port / Anne has 40 gold",
)


@pytest.mark.parametrize("correction", CORRECTIONS)
@pytest.mark.parametrize(("answer", "wins"), [("has 0 gold stashed", False), ("has stashed nothing unseen", True)])
def test_gold_corrected_upwards_may_have_left_the_stash(correction, answer, wins):
    umpire = after(STASHED, correction, "Anne has 7 glory / Anne announces victory")
    assert "the stash of Anne" in asked(umpire)
    umpire.hear(f"Anne {answer}")
    assert holds(umpire, "Anne has won") == wins


@pytest.mark.parametrize(
    "play",
    [
        "Anne leaves port / Anne has 7 glory",
        "Anne has 20 gold / Anne has 8 glory",
        "Anne leaves port / Anne has 30 gold stashed / Anne has 40 gold / Anne has 7 glory",
    ],
)
def test_a_stash_that_is_surely_enough_is_not_asked_for(play):
    assert holds(after(STASHED, play, "Anne announces victory"), "Anne has won")


@pytest.mark.parametrize("move", ["Anne withdraws 30 gold", "Anne pays 70 gold"])
def test_gold_that_may_have_left_the_stash_is_not_drawn_twice(move):
    assert "the stash of Anne" in asked(after(STASHED, "Anne has 40 gold", move))


AT_SEA = (
    "Anne is an English captain in a sloop / Marie is a French captain in a flute / "
    "Anne is at sea off Havana / Marie is at sea off Havana / Marie has found Anne"
)


@pytest.mark.parametrize("play", ["Anne enters port", "Marie attacks Anne / Marie sinks Anne"])
def test_a_pirate_with_no_bounty_on_record_is_asked_for_them(play):
    assert "bount" in asked(after(BASE, AT_SEA, "Anne is a pirate", play))


@pytest.mark.parametrize(
    "facts", ["Anne is a pirate / Anne has 2 French bounties", "Anne has 2 French bounties / Anne is a pirate"]
)
def test_a_stated_bounty_accounts_for_pirate_status(facts):
    umpire = after(BASE, AT_SEA, facts)
    assert holds(umpire, "Anne has 2 French bounties")
    assert holds(umpire, "Anne has 0 Spanish bounties")


def test_a_late_joiners_other_bounties_stay_unknown():
    umpire = after(BASE, "Piet is already playing / Piet is a pirate / Piet has 2 French bounties")
    assert not holds(umpire, "Piet has 0 Spanish bounties")


PIET = (
    "Piet is already playing / Piet is a Dutch captain / Piet has 3 glory / Piet has 1 Dutch bounty / "
    "Piet has 1 French bounty / Piet has 1 English bounty / Piet has 0 Spanish bounties / Piet is a pirate"
)


@pytest.mark.parametrize(("french", "glory"), [(1, 4), (0, 3)])
def test_a_late_joiner_is_asked_what_he_earned_when_it_decides_the_four_nations(french, glory):
    umpire = after(PIET, "Piet has not scored for the four nations / Piet earns 1 Spanish bounty")
    assert "has earned" in asked(umpire)
    for count, nation in ((1, "Dutch"), (1, "English"), (french, "French")):
        umpire.hear(f"Piet has earned {count} {nation} bounties")
    assert not asked(umpire)
    assert holds(umpire, f"Piet has {glory} glory")


@pytest.mark.parametrize(
    "play",
    [
        "Piet earns 1 Dutch bounty",
        "Piet has scored for the four nations / Piet earns 1 Spanish bounty",
        "Piet has earned 0 French bounties / Piet earns 1 Spanish bounty",
    ],
)
def test_what_he_earned_is_not_asked_when_it_decides_nothing(play):
    assert not asked(after(PIET, play))


def test_glory_from_a_surrender_is_unknown_between_late_joiners():
    umpire = after("Anne is already playing / Marie is already playing")
    for one, other in (("Anne", "Marie"), ("Marie", "Anne")):
        assert not holds(umpire, f"{one} holds 0 glory from a surrender by {other}")
        umpire.hear(f"{one} has nothing else")
        assert holds(umpire, f"{one} holds 0 glory from a surrender by {other}")


def test_a_late_joiner_who_surrenders_is_asked_what_she_has_to_forfeit():
    rival = "Marie is a French captain in a flute"
    joiner = f"{rival} / Anne is already playing / Anne has 3 glory / Anne has 10 gold / Anne is not a pirate"
    umpire = after(GAME.opening([SURRENDER]), joiner, AT_SEA, "Marie is attacking Anne")
    for line in ("has no fittings", "carries nothing", "is undamaged", "surrenders to Marie, who takes nothing"):
        umpire.hear(f"Anne {line}")
    assert "glory from a surrender by Marie" in asked(umpire)
    umpire.hear("Anne holds 1 glory from a surrender by Marie")
    assert holds(umpire, "Anne has 2 glory")


def test_a_pirate_fort_goes_when_its_port_is_said_to_have_a_nation():
    umpire = after("Havana is neutral / there is a pirate fort off Havana / Havana is French")
    assert holds(umpire, "there is no pirate fort off Havana")


@pytest.mark.parametrize(
    "fact", ["Anne is dead", "Marie is dead", "Anne is at sea off Nassau", "Marie is in port at Havana"]
)
def test_a_duel_ends_when_a_fighter_is_said_to_be_gone(fact):
    umpire = after(BASE, AT_SEA, "Marie attacks Anne", fact)
    assert holds(umpire, "there is no battle")
    assert umpire.hear("Marie sinks Anne")[-1].turned_down


@pytest.mark.parametrize("fact", ["is at sea off Nassau", "is not in play"])
def test_a_duel_ends_when_the_npc_is_said_to_be_gone(fact):
    navy = "the Spanish navy"
    umpire = after(BASE, AT_SEA, f"{navy} is at sea off Havana / Anne is attacking {navy} / {navy} {fact}")
    assert holds(umpire, "there is no battle")


def test_a_fighter_cannot_be_stated_out_of_a_crowded_battle():
    third = "Piet is a Dutch captain in a sloop / Marie is attacking Anne / Piet is in the battle"
    with pytest.raises(InputError, match="more than two ships"):
        after(AT_SEA, third).hear("Anne is dead")


def test_a_track_takes_no_more_damage_than_it_has():
    umpire = after(BASE, AT_SEA, "Anne has 2 damage to crew")
    with pytest.raises(InputError, match="at most 2 damage to crew"):
        umpire.hear("Anne has 3 damage to crew")
    assert holds(after(BASE, "Piet is already playing / Piet has 5 damage to crew"), "Piet has 5 damage to crew")


@pytest.mark.parametrize(
    "variants", [(), *((variant,) for variant in GAME.variants)], ids=lambda v: "".join(map(str, v))
)
def test_a_death_asks_for_nothing_that_it_only_clears(variants):
    opening = GAME.opening(GAME.with_prerequisites(variants))
    umpire = after(opening, "Marie is already playing / Anne is already playing")
    if "Team Game" in opening:
        # The team outlives the captain, and says which deck the next is drawn from.
        umpire.hear("Anne is a Dutch captain")
    umpire.hear("Anne dies")
    assert not asked(umpire)
    assert holds(umpire, "Anne is dead")
    assert holds(umpire, "Anne has 0 plain favors")
