"""The laws of The Deep Blue Sea. Each states its own numbers."""

from engine.pyrates import GAME
from engine.pyrates.contact import charge
from engine.pyrates.morale.leaders import RALLY_FIRST, elect
from engine.pyrates.morale.losses import STRAGGLERS, lose, straggle, terrify
from engine.pyrates.morale.morale import NATURAL_ONE, NATURAL_SIX, take_test
from engine.pyrates.morale.mutiny import MORE_DOGS, RUM, SOFT_THROW, deliver, gain_dogs, serve_rum
from engine.pyrates.parties import PANIC, spread_panic
from engine.pyrates.pieces import Clock, Sea, Unit
from engine.pyrates.reputations import HARSH_MIX, SOFT_MIX, earn
from engine.pyrates.turn.initiative import ALL_PASS, COMMAND_LEVEL, UNLIMITED, pass_up, turn_card
from engine.pyrates.turn.moving import march
from engine.pyrates.turn.obeying import NO_ATTACKS
from engine.pyrates.turn.orders import Order, board_at_once, give_order, post
from engine.pyrates.turn.shooting import fire
from engine.pyrates.turn.upkeep import DRAW, draw
from engine.pyrates.words import Deed, Doing, Leader, Mutiny, Phase, Plight, Reputation
from proofs.laws.law import LawBook, Step, no_crash

BOOK = LawBook(
    GAME,
    staples=(gain_dogs, lose, terrify, take_test, give_order, turn_card, pass_up),
    dealt={Unit.modifier: object, Clock.cut_short: object},
)

_SEATED = """
    a game of The Deep Blue Sea
    Anne starts with a stronghold and 24 figures, including 2 officers
    Marie starts with a stronghold and 4 figures, including 0 officers
"""
_ASHORE = f"{_SEATED}\nAnne's party sets out with 12 figures under an officer"

_HOSTILE = (
    Order.OPEN_FIRE,
    Order.STAND_AND_FIRE,
    Order.GRAPPLE,
    Order.BOARD,
    Order.MELEE,
    Order.COMBINED,
    Order.BREAK_IN,
    Order.SET_FIRE,
    Order.RAM,
)


def _units(before: Sea, t: Sea) -> tuple[tuple[Unit, Unit], ...]:
    return tuple(zip(before.units, t.units, strict=True))


@BOOK.law(about=(RUM,), tries=(serve_rum,), opening=_SEATED)
def dogs_never_negative(t: Sea) -> bool:
    """No crew ever has fewer than 0 dog points."""
    return all(captain.dogs >= 0 for captain in t.players)


@BOOK.law(about=(SOFT_MIX, HARSH_MIX), tries=(earn,), opening=_SEATED)
def never_loved_and_feared(t: Sea) -> bool:
    """No Captain is Beloved and also Savage or a Disciplinarian."""
    return not any(
        c.reputations[Reputation.BELOVED]
        and (c.reputations[Reputation.SAVAGE] or c.reputations[Reputation.DISCIPLINARIAN])
        for c in t.players
    )


@BOOK.law(about=(DRAW,), tries=(draw,), opening=_SEATED)
def three_cards_at_most(t: Sea) -> bool:
    """A player holds 0 to 3 chance cards."""
    return all(0 <= captain.cards <= 3 for captain in t.players)


@BOOK.law(about=(ALL_PASS,), tries=(pass_up,), opening=f"{_SEATED}\nthe first turn begins\nthe top card is a heart")
def passes_end_action(t: Sea) -> bool:
    """Action never goes on once every player has passed in a row."""
    return t.clock.phase is not Phase.ACTION or any(c.seated and not c.doings[Doing.PASSED] for c in t.players)


@BOOK.law(on_steps=True, about=(MORE_DOGS,), tries=(gain_dogs, deliver), opening=_SEATED)
def spot_needs_more_dogs(before: Sea, t: Sea, step: Step) -> bool:
    """The Black Spot goes only to a crew with more dog points than survivors, and leaves its player a Captain."""
    if step.move is not deliver:
        return True
    return all(
        was.dogs > sum(unit.figures + unit.strays for unit in was.units) and now.has_a_captain
        for was, now in zip(before.players, t.players, strict=True)
        if now is step.arguments["captain"]
    )


@BOOK.law(on_steps=True, about=(COMMAND_LEVEL, UNLIMITED), tries=(march,), opening=_ASHORE)
def dissent_needs_a_crowd(before: Sea, t: Sea, step: Step) -> bool:
    """Only a unit of more than 12 figures, led by an officer, ever dissents."""
    return all(
        was.figures > 12 and was.leader is Leader.OFFICER
        for was, now in _units(before, t)
        if now.deeds[Deed.DISSENTED] and not was.deeds[Deed.DISSENTED]
    )


@BOOK.law(
    on_steps=True,
    about=(NATURAL_ONE, NATURAL_SIX),
    tries=(terrify, take_test),
    opening=f"""{_SEATED}
        Anne shares out the treasure
        Marie becomes Savage
        Marie challenges Anne's crew
        Marie rolls 6
    """,
)
def morale_is_never_certain(before: Sea, t: Sea, step: Step) -> bool:
    """Whatever the modifiers, a morale die of 1 breaks a unit, and a 6 leaves it as it was."""
    if step.move is not take_test:
        return True
    return all(
        (t.clock.thrown != 1 or now.plight is not Plight.STEADY) and (t.clock.thrown != 6 or now.plight is was.plight)
        for was, now in _units(before, t)
        if now is step.arguments["unit"]
    )


_ROUTED = f"{_SEATED}\nAnne plays soldiers\nAnne's crew is terrified\nAnne's crew is not under attack\nAnne rolls 1"


@BOOK.law(on_steps=True, about=(NO_ATTACKS, RALLY_FIRST), tries=(fire,), opening=_ROUTED)
def broken_units_keep_quiet(before: Sea, t: Sea, step: Step) -> bool:
    """A broken unit never starts an attack, and never holds an election."""
    ordered = step.move is give_order and step.arguments["order"] in _HOSTILE
    if not ordered and step.move not in (fire, charge, board_at_once, elect):
        return True
    return all(was.plight is Plight.STEADY for was, now in _units(before, t) if now is step.arguments["unit"])


@BOOK.law(on_steps=True, about=(STRAGGLERS,), tries=(straggle,), opening=_SEATED)
def straggling_never_shakes(before: Sea, t: Sea, step: Step) -> bool:
    """Neither straggling nor a duty of its own ever brings a unit a morale test."""
    return step.move not in (straggle, post) or all(now.tests <= max(0, was.tests) for was, now in _units(before, t))


@BOOK.claim(
    on_steps=True,
    about=(SOFT_THROW,),
    tries=(deliver,),
    opening=f"{_SEATED}\nMarie becomes Beloved\nMarie gains 9 dog points",
)
def beloved_is_safer(before: Sea, t: Sea, step: Step) -> bool:
    """A Beloved Captain survives any Black Spot throw that an ordinary Captain would."""
    if step.move is not deliver:
        return True
    return all(
        now.mutiny is Mutiny.UPHELD
        for was, now in zip(before.players, t.players, strict=True)
        if now is step.arguments["captain"] and was.reputations[Reputation.BELOVED] and t.clock.thrown > was.dogs
    )


@BOOK.claim(
    about=(PANIC,),
    tries=(spread_panic,),
    opening=f"""{_ASHORE}
        Anne's second party sets out with 4 figures under an officer
        Anne's second party loses 3 figures to enemy fire
        Anne's second party is not hemmed in
        Anne rolls 1
        Anne rolls 6, 6
    """,
)
def whole_parties_never_break(t: Sea) -> bool:
    """A party that has lost nobody cannot break."""
    return not any(unit.is_party and unit.broken and 0 < unit.strength <= unit.figures for unit in t.units)


BOOK.law(on_steps=True)(no_crash)
