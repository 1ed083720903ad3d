"""What every kind of escort has in common: a battle about to begin, and a token to give up."""

from engine.core.hooks import Exemption
from engine.core.pieces import Choice, Facet, Flag, Row, Someone
from engine.merchants.base.captain.specialists import has_functional_lookout
from engine.merchants.base.combat.battle import defender_of
from engine.merchants.base.combat.hits import Gunnery, Volley, is_busy
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import Combat, Stage
from engine.merchants.base.pieces import Battle, Captain, Caribbean, Fighter, Npc
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.variants.escort import ESCORT
from engine.merchants.variants.turns.tokens import ActionTokens, Token

STEP_IN = ESCORT.clause("step-in")
BOUNTY_FIRST = ESCORT.clause(
    "bounty-first", fixed="It says that nothing is taken back, and no text says what would be."
)
ESCORTED_PAYS = ESCORT.clause("escorted-pays")
AFTER_CANCELLING = ESCORT.clause("after-cancelling")
LOOKOUT = ESCORT.clause("lookout")


FIGHTS_BESIDE = Exemption[Caribbean, Fighter, Fighter]("{fighter} escorts {ward}, who stays in the battle")


class BattleEscort(Facet, of=Battle):
    """The battle's defender is an escort."""

    has_escort = Flag()
    escorting_captain = Someone[Captain]()
    escorted_npc = Choice(Npc, Npc.NOBODY)


class Escorted(Facet, of=Captain):
    """A captain who has been attacked in this action."""

    # Those who had also found the captain, and have yet to attack.
    pursued_by = Row[Captain, bool](lambda table: table.players, Flag())
    was_escorted = Flag()
    guarded_by = Choice(Npc, Npc.NOBODY)
    guarded_by_card = Flag()


def is_springing(fighter: Fighter) -> bool:
    """A surprise attack has been declared, and none of its dice rolled."""
    return Gunnery(fighter).volley is Volley.SURPRISE and Gunnery(fighter).shots > 0


def require_opening(t: Caribbean) -> None:
    firing = any(fighter.in_battle and is_busy(fighter) and not is_springing(fighter) for fighter in t.fighters)
    if Combat(t.battle).stage is not Stage.OPENING or firing:
        t.refuse(ROUND, "The battle has begun.")


def admit_escort(t: Caribbean) -> None:
    if not t.battle.raging:
        t.refuse(ROUND, "There is no battle.")
    require_opening(t)
    attacker = t.battle.attacker
    if BattleEscort(t.battle).has_escort and not Combat(t.battle).crowded:
        t.withhold(STEP_IN, f"{defender_of(t)} is an escort, and may or may not have one.", silent=True)
    if attacker is not None and has_functional_lookout(t, attacker):
        t.refuse(LOOKOUT, f"{attacker} has a Lookout.")
    BattleEscort(t.battle).has_escort = True


def tokens_bind(t: Caribbean, captain: Captain) -> bool:
    """Outside rounds, only a token that has been spoken of counts."""
    planner = ActionTokens(captain)
    tokens = (planner.hidden_token, planner.ready_token, planner.token_in_use)
    return Clock(t.world).running or planner.cancelled_wait or any(token is not Token.NONE for token in tokens)
