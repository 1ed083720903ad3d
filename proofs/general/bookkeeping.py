"""The clauses that only keep play in order. They could stop almost any move, so a yes does not list them."""

from engine.core.clauses import Clause

_BY_PART = {
    "merchants.base": (
        "combat-round death-lose battle-first raid-first glory-win npc-scout-detail storm-effect turn-actions "
        "battle-outcome npc-roster"
    ),
    "merchants.turns": (
        "phase-order secret-token reveal wait-reveal declare-target scout-order scout-ties raid-order movement-dice "
        "dice-binding npc-keeps-damage"
    ),
    "merchants.surrender": "roller-chooses",
    "merchants.port-raid": "choose-to-defend",
    "merchants.surprise": "forced-reveal",
    "merchants.ships": "caravel-free-move",
    "merchants.overhaul": "stolen-navy-gold",
    "piratewars.tasks": "declare reveal-orders",
    "pyrates.initiative": "one-action already-busy",
    "pyrates.turn": "action-loop",
    "pyrates.actions": "separate-initiatives",
    "pyrates.morale": "every-loss",
    "pyrates.setup": "captain",
    "reckoning.base": "one-thing-at-a-time",
    "stevie.turns": "others-play-on",
}
BOOKKEEPING = frozenset(f"{part}.{word}" for part, words in _BY_PART.items() for word in words.split())

# No further step of play would satisfy these.
_SPENT = frozenset(("merchants.base.turn-actions", "merchants.ships.caravel-free-move"))
# These turn on the very moment, which a question in words seldom gives: a token, a phase, or a battle still under way.
OF_THE_MOMENT = frozenset(
    (*(each for each in BOOKKEEPING if ".turns." in each), "merchants.base.battle-first", "merchants.base.raid-first")
)


def awaits_a_step(clause: Clause) -> bool:
    return clause.id in BOOKKEEPING - _SPENT


def is_bookkeeping(clause: Clause) -> bool:
    return clause.id in BOOKKEEPING
