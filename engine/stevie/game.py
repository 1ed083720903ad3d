"""The game's registry, and the words that fill the blanks in its sentences."""

from engine.core.clauses import Variant
from engine.core.game import Game
from engine.core.parameters import Count, OneOf, PlayerName
from engine.stevie.pieces import SPECIALS, Ability, Captain, Hand, Ledger, Stage

_SHORT = {Ability.LOYAL: ("Completely Loyal", "Loyal Henchman"), Ability.EXPERT: ("Expert",)}

GAME = Game(
    "stevie",
    ("Evil Stevie's Pirate Game", "Evil Stevie"),
    Ledger,
    [
        PlayerName("captain"),
        PlayerName("rival"),
        Count("count", least=1),
        Count("amount", least=0, fills="count"),
        Count("signed", least=-999, most=999, fills="count"),
        Count("class", least=0, most=8, fills="ship_class"),
        OneOf.of("hand", Hand),
        OneOf.of("foe", Hand, label="hand"),
        OneOf.of("special", SPECIALS, fills="hand"),
        OneOf("ability", {each: (str(each), *_SHORT.get(each, ())) for each in Ability}),
        OneOf.of("stage", Stage, label="state"),
    ],
)
# The text is one set of rules, so its sections are parts of an id and not variants.
RULES = Variant("stevie", "the campaign rules", base=True)
GAME.chapters += (RULES,)

COMMON_SENSE = RULES.clause("base.ledger", fixed="It says only that what is not there cannot be used.")
Ledger.number_limit = RULES.clause("base.number-limit", fixed="No sentence can say a number beyond it.")


def require_stage(t: Ledger, captain: Captain, *stages: Stage) -> None:
    if captain.stage not in stages:
        t.refuse(COMMON_SENSE, f"{captain} is {captain.stage}.")


def require_playing(t: Ledger, captain: Captain) -> None:
    require_stage(t, captain, Stage.IN_PORT, Stage.AT_SEA, Stage.IN_BATTLE)


def pay(t: Ledger, captain: Captain, price: int) -> None:
    if price > captain.gold:
        t.refuse(COMMON_SENSE, f"That costs {price} gold, and {captain} has {captain.gold}.")
    captain.gold -= price


GAME.plain_fact("{captain} is {stage}", about=Captain.stage, help="Where the captain is.")
GAME.plain_fact("{captain} has {amount} gold", about=Captain.gold, help="Aboard, not at the bank.")
GAME.plain_fact("{captain} sails a Class {class} ship", about=Captain.ship_class, help="Class 0 is an open boat.")


@GAME.effect("{captain} gains {count} gold")
def gain_gold(t: Ledger, captain: Captain, count: int) -> None:
    """From a chest, a ransom or the referee."""
    require_playing(t, captain)
    captain.gold += count
