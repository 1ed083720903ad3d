"""The game's registry, and the words that fill the blanks in its sentences."""

from collections.abc import Callable

from engine.core.clauses import Variant
from engine.core.game import Game
from engine.core.hooks import Gap
from engine.core.markers import settled
from engine.core.parameters import Count, OneOf, PlayerName
from engine.core.sentences import PRICE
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
        Count("rating", least=1, most=8, fills="ship_class"),
        Count(PRICE, least=0),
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
LIMIT = Ledger.number_limit = RULES.clause("base.number-limit", fixed="No sentence can say a number beyond it.")

# A price that the line does not name.
USUAL = -1

ELSEWHERE = Gap[Captain, tuple[Stage, ...]]()
ALREADY_SO = Gap[str]()
SHORT_OF_GOLD = Gap[Captain, int]()


@settled
def is_catching_up(t: Ledger) -> bool:
    return t.hearing.catching_up


def link_prices(move: Callable[..., None], priced: Callable[..., None] | None = None) -> None:
    """Lets the prompt add "for 20 gold" to any wording of the move, where it or a shortcut has such a form."""
    twins = {each.expression: each for each in GAME.sentence_of(priced or move).forms}
    for each in GAME.sentence_of(move).forms:
        if twin := twins.get(f"{each.expression} for {{price}} gold"):
            each.priced = twin


def require_stage(t: Ledger, captain: Captain, *stages: Stage) -> None:
    if captain.stage not in stages:
        t.refuse(COMMON_SENSE, f"{captain} is {captain.stage}.", remedy=ELSEWHERE(captain, stages))


def refuse_as_done(t: Ledger, reason: str) -> None:
    """At the table it is allowed and does nothing, since it may have been assumed for an earlier line."""
    t.refuse(COMMON_SENSE, reason, remedy=ALREADY_SO(reason))


def require_playing(t: Ledger, captain: Captain) -> None:
    require_stage(t, captain, Stage.OUTFITTING, Stage.IN_PORT, Stage.AT_SEA, Stage.IN_BATTLE)


def require_gold(t: Ledger, captain: Captain, price: int) -> None:
    if price > captain.gold:
        t.refuse(
            COMMON_SENSE,
            f"That costs {price} gold, and {captain} has {captain.gold}.",
            remedy=SHORT_OF_GOLD(captain, price),
        )


def pay(t: Ledger, captain: Captain, price: int) -> None:
    require_gold(t, captain, price)
    captain.gold -= price


GAME.plain_fact("{captain} is {stage}", about=Captain.stage, help="Where the captain is.")
GAME.plain_fact("{captain} has {amount} gold", about=Captain.gold, help="Aboard, not at the bank.")
GAME.plain_fact("{captain} sails a Class {class} ship", about=Captain.ship_class, help="Class 0 is an open boat.")


@GAME.effect("{captain} gains {count} gold")
def gain_gold(t: Ledger, captain: Captain, count: int) -> None:
    """From a chest, a ransom or the referee."""
    require_playing(t, captain)
    captain.gold += count


@GAME.effect("{captain} loses {count} gold")
def lose_gold(t: Ledger, captain: Captain, count: int) -> None:
    """To a bribe, a thief or the sea, as far as the gold aboard goes. The Sutler has none of it."""
    require_playing(t, captain)
    captain.gold -= min(count, captain.gold)
