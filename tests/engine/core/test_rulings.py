"""Questions, unknown facts, overrides and what a ruling says."""

import pytest

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE
from engine.core.prompt.prompt import Prompt
from engine.core.rulebook.wording import features_of, is_unconfirmed
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants.base.pieces import Caribbean


def holds(umpire, fact):
    return umpire.hear(fact, checking=True)[0].verdict == "holds"


def test_a_move_that_waits_has_changed_nothing_and_runs_again_when_answered(umpire):
    (asked,) = umpire.hear("Anne invests and claims the port")
    assert (asked.verdict, asked.question.replies) == ("depends", ("Anne has Influence …",))
    assert holds(umpire, "Anne has 10 gold")
    fact, asked = umpire.hear("Anne has Influence 3")
    assert (fact.verdict, asked.question.text) == ("set", "Anne rolls 3 dice for Influence.")
    (ruling,) = umpire.hear("Anne rolls 1, 2, skull")
    assert ruling.verdict == "allowed"
    assert {"Anne has 0 gold", "Havana is English", "Anne has 1 Spanish bounty"} <= set(ruling.outcome)


@pytest.mark.parametrize("wrong", ["Anne rolls skull", "Anne rolls 3 skulls", "Marie rolls 1, 2", "Marie enters port"])
def test_a_wrong_answer_leaves_the_question_standing(umpire, wrong):
    umpire.hear("Anne has Influence 2")
    umpire.hear("Anne invests and claims the port")
    with pytest.raises(InputError, match="Anne rolls 2 dice"):
        umpire.hear(wrong)
    assert umpire.hear("Anne rolls no skulls")[0].verdict == "allowed"


def test_a_waiting_move_can_be_dropped(umpire):
    umpire.hear("Anne invests and claims the port")
    umpire.hear("never mind")
    assert umpire.hear("Marie enters port")[0].verdict == "allowed"
    assert holds(umpire, "Anne has 10 gold")


def test_a_question_takes_just_its_answer_at_a_prompt(umpire):
    prompt = Prompt(umpire)
    for line in ("Anne invests and claims the port", "2", "s4"):
        ruling = prompt.hear(line)[-1]
    assert (ruling.verdict, ruling.answers) == ("allowed", ("Anne rolls skull, 4",))


def test_a_short_answer_that_could_mean_two_things_is_not_guessed():
    prompt = Prompt(Umpire(GAMES, strangers=True))
    prompt.hear("Anne leaves port")
    with pytest.raises(InputError, match='"Anne is in port at Havana" or "Anne is at sea off Havana"'):
        prompt.hear("Havana")


def test_at_a_prompt_a_bare_fact_sets_and_then_or_a_question_mark_checks(umpire):
    prompt = Prompt(umpire)
    lines = [
        "Anne has 3 gold?",
        "Anne has 3 gold",
        "Then Anne has 3 gold",
        "And Anne has 4 gold",
        "Given Anne has 5 gold",
    ]
    assert [prompt.hear(line)[0].verdict for line in lines] == ["fails", "set", "holds", "fails", "set"]
    assert prompt.hear("And Anne has 6 gold")[0].verdict == "set"


def test_adding_to_an_unknown_leaves_it_unknown_and_reading_it_asks():
    umpire = Umpire(GAMES, strangers=True)
    (gained,) = umpire.hear("Anne gains 5 gold")
    assert (gained.verdict, gained.changes) == ("allowed", {})
    assert umpire.hear("Anne pays 1 gold")[0].question.replies == ("Anne has … gold",)


def test_an_unknown_sum_is_asked_for_before_it_spoils_a_known_one():
    umpire = Umpire(GAMES, strangers=True)
    umpire.hear("Anne is an English captain in a sloop")
    umpire.hear("Anne is attacking Marie")
    assert umpire.hear("Marie surrenders to Anne, who takes everything")[0].question.replies == ("Marie has … gold",)


def test_every_cell_that_can_be_unknown_has_a_fact_that_gives_it():
    for game in GAMES:
        table = game.new_table(())
        table.seat("Anne").join_as_stranger()
        told = {attribute for fact in game.sentences for attribute in fact.about}
        assert [name for name, cell in table.layout().items() if cell.unknown and cell.attribute not in told] == []


def test_a_move_refused_half_way_leaves_nothing_behind(umpire):
    umpire.hear("Havana is English")
    assert umpire.hear("Anne invests and claims the port")[0].verdict == "refused"
    assert holds(umpire, "Anne has 10 gold")
    assert holds(umpire, "Havana is neither prosperous nor poor")


def test_a_refused_newcomer_takes_no_seat(umpire):
    assert umpire.hear("Piet starts in Curaçao as a Dutch captain in a galleon")[0].verdict == "refused"
    assert [player.name for player in umpire.table.players] == ["Anne", "Marie"]


def test_anyway_waives_the_clause_once_and_names_the_law_that_breaks(umpire):
    umpire.hear("Anne has 5 Spanish favors")
    umpire.hear("Anne buys 1 Spanish favor")
    (ruling,) = umpire.hear("anyway")
    assert (ruling.waived, ruling.broken_laws) == (("merchants.favors.cap",), ("merchants.favor-cap",))
    assert set(ruling.outcome) == {"Anne has 8 gold", "Anne has 6 Spanish favors"}
    assert umpire.hear("Anne buys 1 Spanish favor")[0].verdict == "refused"


def test_anyway_does_not_sink_a_ship_without_a_battle(umpire):
    assert umpire.hear("Anne sinks Marie anyway")[0].verdict == "refused"


def test_an_override_fires_no_rule_and_names_only_the_laws_that_it_breaks(umpire):
    assert umpire.hear("Anne is a pirate")[0].broken_laws == ("merchants.pirate-has-bounty",)
    assert umpire.hear("Marie has 2 Dutch bounties")[0].broken_laws == ()
    assert holds(umpire, "Marie is not a pirate")


def test_a_bounty_that_is_simply_set_was_not_earned(umpire):
    umpire.hear("Anne has earned 2 Dutch bounties")
    assert holds(umpire, "Anne has 2 Dutch bounties")
    umpire.hear("Anne has 2 Dutch bounties")
    assert holds(umpire, "Anne has earned 0 Dutch bounties")


def test_a_ruling_says_what_another_reading_would_give_only_if_it_differs(umpire):
    (framed,) = umpire.hear("Anne gains 1 Dutch bounty")
    assert framed.disputes == (
        'merchants.piracy.framed-captain is read as "stays-honest". Read as "turns-pirate", Anne is a pirate.',
    )
    assert holds(umpire, "Anne is not a pirate")
    umpire.hear("Anne earns 1 Dutch bounty")
    assert umpire.hear("Anne gains 1 Dutch bounty")[0].disputes == ()


def test_a_failed_check_says_what_is_so(umpire):
    assert umpire.hear("Anne has 3 gold", checking=True)[0].reason == "In fact Anne has 10 gold."
    assert umpire.hear("Anne has 3 favors in all")[0].reason == "In fact Anne has 0 favors in all."
    assert umpire.hear("Anne has Influence 2", checking=True)[0].reason.startswith("Not known yet")


def test_a_missing_prerequisite_is_named_and_offered():
    game = Game("toy", ["Toy"], Caribbean, [])
    turns = game.variant("turns", "Turns")
    escort = game.variant("escort", "Escort", turns)
    epic = game.variant("epic", "Epic", escort)
    with pytest.raises(InputError) as error:
        game.new_table([epic], NO_HOUSE)
    assert str(error.value) == 'Epic needs Escort. Say "a game of Toy with Turns, Escort and Epic".'


def test_the_quick_look_for_unconfirmed_clauses_finds_what_gherkin_finds():
    clauses = [clause for game in GAMES for clause in game.clauses.values()]
    features = (each for variant in {c.variant.id for c in clauses} for each in features_of(variant))
    tagged = {tag for feature in features for rule in feature.rules if "unconfirmed" in rule.tags for tag in rule.tags}
    assert {clause.id for clause in clauses if is_unconfirmed(clause.id)} == tagged - {"unconfirmed"} != set()
