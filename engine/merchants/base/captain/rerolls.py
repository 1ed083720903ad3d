"""Rerolls that are paid for once the dice have been seen, and what pays for a reaction."""

from engine.core.hooks import Exemption
from engine.core.judging.reactions import Late, Rerolling, reaction_of
from engine.core.parameters import Count, Faces, OneOf
from engine.core.pieces import Named
from engine.core.sentences import form
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain.glory import Hand
from engine.merchants.base.captain.specialists import HIRE, INACTIVE, Specialists, idle
from engine.merchants.base.combat.contest import HOOKS, use_hooks
from engine.merchants.base.combat.gunnery import DISCARD
from engine.merchants.base.combat.stations import Orders
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.voyage.ships import Vessel, Weapon

REROLL = BASE.clause("card-reroll", firm=True)


class Means(Named):
    CARD = "a card"
    SPECIALIST = "a specialist"
    ABILITY = "an ability"
    FAVOR = "a favor"


_CARDS = {
    Means.CARD: ("a card", "a glory card"),
    Means.SPECIALIST: ("a specialist",),
    Means.ABILITY: ("an ability",),
}
_FAVORS = {nation: (f"{'an' if nation is Nation.ENGLISH else 'a'} {nation} favor",) for nation in NATIONS}

GAME.add_parameters(
    OneOf("card", _CARDS, fills="means"),
    OneOf("means", {Means.FAVOR: ("a favor", "a favour"), **_FAVORS, **_CARDS}, label="favor or card"),
    Count("some", 1, Faces.most_words, fills="count"),
    Faces("faces", label="dice"),
)

# The claimant takes the favor, which is of no nation if none was named.
PAID_FOR_A_REROLL = Exemption[Caribbean, Captain, Nation, Fighter, str](
    "{captain} pays a favor of {nation} for {fighter} to reroll {roll}"
)


def pay_with(t: Caribbean, captain: Captain, means: Means) -> None:
    """Hands are hidden and often out of date, so a card is taken on trust."""
    if means is Means.CARD:
        Hand(captain).glory_cards -= Hand(captain).glory_cards > 0 if captain.knows(Hand.glory_cards) else 1
    elif means is Means.SPECIALIST:
        if Specialists(captain).specialists < 1:
            t.refuse(HIRE, f'{captain} has no specialist in play. If there is one, say "{captain} has 1 specialist".')
        if idle(t, captain):
            t.refuse(INACTIVE, f"{captain} has no crew left.")


@GAME.reaction(
    "{captain} rerolls with {means}",
    "{captain} rerolls {some} die/dice with {means}",
    "{captain} rerolls the {faces} with {means}",
    "{captain} makes {foe} reroll with {means}",
    "{captain} makes {foe} reroll {some} die/dice with {means}",
    under=REROLL,
)
def reroll(
    t: Caribbean,
    captain: Captain,
    means: Means | Nation,
    count: int = 0,
    faces: tuple[str, ...] = (),
    foe: Fighter | None = None,
) -> None:
    """Said once the dice are seen. Of a number of dice, a captain's own worst are rerolled, and a foe's best."""
    t.withhold(REROLL, f"{foe or captain} has not just rolled.")


@reaction_of(GAME, reroll)
def roll_again(
    t: Caribbean,
    captain: Captain,
    means: Means | Nation,
    count: int = 0,
    faces: tuple[str, ...] = (),
    foe: Fighter | None = None,
) -> Rerolling:
    def pay(purpose: str) -> None:
        if isinstance(means, Means) and means is not Means.FAVOR:
            pay_with(t, captain, means)
            return
        if foe not in (None, captain) and (isinstance(foe, Captain) or not purpose.startswith("Scouting")):
            t.withhold(REROLL, "No text lets a favor force any reroll but an NPC's Scouting roll.", silent=True)
        nation = means if isinstance(means, Nation) else Nation.NEUTRAL
        if not PAID_FOR_A_REROLL.claimed(t, captain, nation, foe or captain, purpose):
            t.withhold(REROLL, f'In this game no favor has a nation. Say "with {Means.FAVOR}".')

    return Rerolling(foe or captain, pay, count, faces, forced=foe not in (None, captain))


@GAME.reaction(
    form("{fighter} rerolls with grappling hooks", count=0),
    "{fighter} rerolls {some} die/dice with grappling hooks",
    under=HOOKS,
)
def reroll_with_hooks(t: Caribbean, fighter: Fighter, count: int) -> None:
    """Unless a number is given, all the dice that showed no skull. It may be said after the contest is settled."""
    if not Vessel(fighter).weapons[Weapon.GRAPPLING_HOOKS]:
        t.refuse(DISCARD, f"{fighter} has no grappling hooks.")
    use_hooks(t, fighter, count or max(1, Orders(fighter).blanks))


@reaction_of(GAME, reroll_with_hooks)
def throw_the_hooks_in_time(t: Caribbean, fighter: Fighter, count: int) -> Late:
    return Late(always=True)
