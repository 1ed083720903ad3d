"""What a captain chooses about a merchant: its nation, whether to let it go, and how to spend the skulls."""

from engine.core.errors import InputError
from engine.core.pieces import Choice, Facet
from engine.core.sentences import form
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.raids.merchant_raids import DRAW, FIND, MERCHANT_NOT_FOUND, SEEKING, MerchantFind
from engine.merchants.base.raids.raids import RAID_BEGUN, Raid, RaidStage, Target, require_raider


class MerchantFlag(Facet, of=World):
    # Of the merchant that is in sight. It is neutral until somebody says.
    merchant_flag = Choice(Nation, Nation.NEUTRAL)


@SEEKING.listen
@RAID_BEGUN.listen
def forget_the_flag(t: Caribbean, captain: Captain) -> None:
    MerchantFlag(t.world).merchant_flag = Nation.NEUTRAL


@GAME.fact("the merchant is {nation}", about=MerchantFlag.merchant_flag, aside=True)
def merchant_is(t: Caribbean, nation: Nation) -> None:
    """The nation as which the merchant in sight would be raided."""
    if not any(MerchantFind(captain).found_merchant for captain in t.players):
        raise InputError("No merchant is in sight.", f'Say who finds one, or who raids "a {nation} merchant".')
    MerchantFlag(t.world).merchant_flag = nation


@GAME.move("{captain} lets the merchant go", under=FIND)
def let_the_merchant_go(t: Caribbean, captain: Captain) -> None:
    """It costs nothing, and the token stays on the track. Playing on does the same."""
    require_free(t, captain)
    if not MerchantFind(captain).found_merchant:
        t.refuse(FIND, f"{captain} has not found a merchant.", remedy=MERCHANT_NOT_FOUND(captain))
    MerchantFind(captain).found_merchant = False


@GAME.move(
    form("{captain} spends a skull to draw a card", cards=1),
    form("{captain} spends a skull to discard a card", cards=-1),
    form("{captain} spends a skull to swap a card", cards=0),
    under=DRAW,
)
def spend_skull(t: Caribbean, captain: Captain, cards: int) -> None:
    """In a merchant raid, before the cards are counted. It may also be done on the board and left unsaid."""
    require_raider(t, captain)
    raid = Raid(t.world)
    if raid.raid_target is not Target.MERCHANT or raid.raid_stage is not RaidStage.DRAWN:
        t.withhold(DRAW, "That is done in a merchant raid, before the cards are counted.")
    if raid.raid_skulls <= 0:
        t.withhold(DRAW, "The raid has no skull left to spend.")
    if cards <= 0 and raid.raid_cards <= 0:
        t.withhold(DRAW, "No card is left.")
    raid.raid_skulls = max(0, raid.raid_skulls - 1)
    raid.raid_cards = max(0, raid.raid_cards + cards)
