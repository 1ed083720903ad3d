import pytest

from engine.core.hooks import Event, hooks_of
from engine.games import GAMES
from engine.merchants.base.captain.captains import DYING
from engine.merchants.base.pieces import Captain, Caribbean

HOOKS = {game.id: hooks_of(game.id) for game in GAMES}


def test_a_hook_is_listed_with_its_phrase_and_the_types_of_its_roles():
    assert DYING in HOOKS["merchants"]
    assert DYING not in HOOKS["stevie"]
    assert (DYING.phrase, DYING.roles) == ("{captain} dies", {"captain": Captain})


@pytest.mark.parametrize("phrase", ["{captain} wins", "{captain} beats {captain}", "{a} beats {b} and {c}"])
def test_a_phrase_needs_one_blank_of_its_own_for_each_role(phrase):
    with pytest.raises(ValueError, match="zip"):
        _ = Event[Caribbean, Captain, Captain](phrase).roles


@pytest.mark.parametrize("game", HOOKS)
def test_every_hook_has_its_own_phrase_a_blank_for_each_role_and_a_user(game):
    phrases = [hook.phrase for hook in HOOKS[game]]
    assert [phrase for phrase in phrases if phrases.count(phrase) > 1] == []
    assert [hook.phrase for hook in HOOKS[game] if len(hook.roles) != hook.phrase.count("{")] == []
    named = [event.hook for each in GAMES for event in each.house_kit.events]
    assert [hook.phrase for hook in HOOKS[game] if not hook.rules and hook not in named] == []
