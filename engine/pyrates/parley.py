"""Parley: asking for one, its truce, and what may come of it."""

from engine.core.parameters import OneOf
from engine.core.pieces import Named
from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import ACTIONS, GAME, PARLEY, require_grant, worth
from engine.pyrates.measures import out_of_hail
from engine.pyrates.pieces import Captain, Clock, Sea
from engine.pyrates.turn.initiative import play_card, takes_initiative
from engine.pyrates.turn.upkeep import TURN_ENDS
from engine.pyrates.words import Bond, Matter, Talks

CALL_PARLEY = ACTIONS.clause("call-parley")
BEFORE_COOPERATING = PARLEY.clause("before-cooperating")
CAMPAIGN = PARLEY.clause("campaign")
CALL = PARLEY.clause("call")
SIGNAL = PARLEY.clause("signal")
MESSENGER = PARLEY.clause("messenger")
REFUSE = PARLEY.clause("refuse", 1)
SHOOT_MESSENGER = PARLEY.clause("shoot-messenger", 2)
SIX_TURNS = PARLEY.clause("six-turns", 6)
CEASEFIRE = PARLEY.clause("ceasefire")
TREATY = PARLEY.clause("binding-treaty")
ALLIES = PARLEY.clause("allies-not-bound")
TREATY_DIES = PARLEY.clause("treaty-dies")
APPROACH = PARLEY.clause("approach")
FLAG_OF_TRUCE = PARLEY.clause("flag-of-truce")
DURATION = PARLEY.clause("duration", 1)
PRIVATE = PARLEY.clause("public-or-private")
ORDINARY_TALK = PARLEY.clause("ordinary-talk")
CAPTAINS_ONLY = PARLEY.clause("captains-only")
EXCHANGE = PARLEY.clause("exchange-range")
JUSTIFY = PARLEY.clause("justify-knowledge")

WINDOW = PARLEY.dispute(
    "six-turn-window",
    (SIX_TURNS, REFUSE, DURATION),
    "Does a refused call start the turns in which refusing costs nothing?",
    {"held-parleys-only": "No: only a Parley that was held does.", "refusals-too": "Yes: a refusal starts them too."},
    "The turns are counted from the end of the last Parley, at which everything is taken to have been said.",
)

ASKED = (Talks.HAILED, Talks.SIGNALLED, Talks.MESSAGED)
_MEETING = (Talks.MEETING, Talks.IN_PRIVATE)


class Medium(Named):
    FLAGS = "flags in sight"
    CANNON = "cannon"
    SMOKE = "smoke"
    FLARES = "flares"
    MAGIC = "the scenario's magic"
    TELEPATHY = "telepathy"


GAME.add_parameters(OneOf.of("medium", Medium))


def _talk(captain: Captain, rival: Captain, talks: Talks) -> None:
    captain.talks[rival], rival.talks[captain] = talks, talks


def _bind(captain: Captain, rival: Captain, bond: Bond) -> None:
    captain.bonds[rival], rival.bonds[captain] = bond, bond


def _require_captains(t: Sea, captain: Captain, rival: Captain) -> None:
    if captain is rival:
        t.withhold(CAPTAINS_ONLY, "That takes two players.")
    if not (captain.has_a_captain and rival.has_a_captain):
        t.refuse(
            CAPTAINS_ONLY,
            "Each side needs its Captain.",
            remedy=gaps.NO_CAPTAIN(rival if captain.has_a_captain else captain),
        )


def _ask(t: Sea, captain: Captain, rival: Captain, how: Talks) -> None:
    _require_captains(t, captain, rival)
    if rival.talks[captain] is not Talks.NONE or captain.talks[rival] is not Talks.NONE:
        t.withhold(
            CALL,
            f"A Parley between {captain} and {rival} is in hand already.",
            remedy=gaps.STILL_ASKING(captain, rival),
        )
    takes_initiative(t, captain, CALL_PARLEY)
    rival.talks[captain] = how
    t.remind(f"{rival} accepts or refuses.")


@GAME.move(
    "{captain} calls Parley with {rival} at {inches} inch(es)",
    form("{captain} calls Parley with {rival}", inches=0),
    under=CALL,
)
def call(t: Sea, captain: Captain, rival: Captain, inches: int) -> None:
    """The distance is between the two Captains. With none given, they are within hail."""
    if out_of_hail(t, inches):
        t.withhold(CALL, "That is out of hailing distance. Signal, or send a messenger.")
    _ask(t, captain, rival, Talks.HAILED)


@GAME.move("{captain} signals for a Parley with {rival}", under=SIGNAL)
def signal(t: Sea, captain: Captain, rival: Captain) -> None:
    """For a Captain who can see the other."""
    _ask(t, captain, rival, Talks.SIGNALLED)
    t.remind("The two Captains must have a line of sight.")


@GAME.move("{captain} sends a messenger to {rival}", under=MESSENGER)
def send_messenger(t: Sea, captain: Captain, rival: Captain) -> None:
    """To arrange a Parley. For one among several Captains, ask each."""
    _ask(t, captain, rival, Talks.MESSAGED)


def _require_asked(t: Sea, captain: Captain, rival: Captain, by_messenger: bool = False) -> None:
    if captain.talks[rival] not in ASKED:
        t.withhold(
            CALL, f"{rival} has not asked {captain} for a Parley.", remedy=gaps.NOT_ASKED(captain, rival, by_messenger)
        )


@GAME.move(
    form("{captain} refuses to parley with {rival}", shooting=False),
    form("{captain} shoots the messenger of {rival}", shooting=True),
    under=CALL,
)
def decline(t: Sea, captain: Captain, rival: Captain, shooting: bool) -> None:
    """Turns down a Parley that was asked for."""
    _require_asked(t, captain, rival, shooting)
    if shooting and captain.talks[rival] is not Talks.MESSAGED:
        t.withhold(SHOOT_MESSENGER, f"{rival} sent no messenger.")
    ended = captain.until[rival]
    if shooting and t.under(SHOOT_MESSENGER):
        captain.dogs += t.number(SHOOT_MESSENGER)
        t.remind(f"If the shot tells, enter the loss for {rival}.")
    elif not (ended > 0 and t.clock.turn <= ended + t.figure(SIX_TURNS) and t.under(SIX_TURNS)):
        captain.dogs += worth(t, REFUSE)
    captain.talks[rival] = Talks.NONE
    if t.reading(WINDOW) == "refusals-too":
        captain.until[rival] = t.clock.turn


@GAME.move("{captain} accepts the Parley of {rival}", under=CALL)
def accept(t: Sea, captain: Captain, rival: Captain) -> None:
    """The ceasefire starts at once."""
    _require_asked(t, captain, rival)
    _require_captains(t, captain, rival)
    t.cite(CEASEFIRE)
    if captain.talks[rival] is not Talks.HAILED and t.under(APPROACH):
        _talk(captain, rival, Talks.APPROACHING)
        t.remind("The Captains close to hailing distance as soon as they can, at either pace, alone or escorted.")
    else:
        _meet(t, captain, rival)


@GAME.move(
    "{captain} closes to {inches} inch(es) from {rival}",
    form("{captain} comes within hail of {rival}", inches=0),
    under=APPROACH,
)
def close_in(t: Sea, captain: Captain, rival: Captain, inches: int) -> None:
    """Gives the distance between the Captains after a move. The Parley opens within hailing distance."""
    if captain.talks[rival] is not Talks.APPROACHING:
        t.withhold(APPROACH, f"{captain} is not on the way to meet {rival}.", remedy=gaps.NOT_MET(captain, rival))
    _require_captains(t, captain, rival)
    if not out_of_hail(t, inches):
        _meet(t, captain, rival)


def _meet(t: Sea, captain: Captain, rival: Captain) -> None:
    _talk(captain, rival, Talks.MEETING)
    last = t.clock.turn + worth(t, DURATION)
    captain.until[rival], rival.until[captain] = last, last
    if captain.bonds[rival] is Bond.STRANGER:
        _bind(captain, rival, Bond.ACQUAINTED)


@TURN_ENDS.listen
def _adjourn(t: Sea) -> None:
    for captain in t.players:
        for rival in t.players:
            if captain.talks[rival] in _MEETING and captain.until[rival] <= t.clock.turn:
                t.cite(DURATION)
                captain.talks[rival] = Talks.NONE


def _require_meeting(t: Sea, captain: Captain, rival: Captain) -> None:
    if captain.talks[rival] not in _MEETING:
        t.withhold(TREATY, f"{captain} and {rival} are not in a Parley.", remedy=gaps.NOT_MET(captain, rival))


@GAME.move("{captain} talks privately with {rival}", under=PRIVATE)
def withdraw(t: Sea, captain: Captain, rival: Captain) -> None:
    """The other players do not hear their Parley."""
    _require_meeting(t, captain, rival)
    _talk(captain, rival, Talks.IN_PRIVATE)


@GAME.move("{captain} makes a treaty with {rival}", under=TREATY)
def make_treaty(t: Sea, captain: Captain, rival: Captain) -> None:
    """It is taken to forbid attacks on each other. Its other terms are for the players to keep."""
    _require_captains(t, captain, rival)
    _require_meeting(t, captain, rival)
    _bind(captain, rival, Bond.TREATY)


@GAME.move("{captain} carries over a treaty with {rival}", under=CAMPAIGN)
def carry_over(t: Sea, captain: Captain, rival: Captain) -> None:
    """From an earlier game of the campaign."""
    _require_captains(t, captain, rival)
    if t.in_turns or not t.clock.agreed[Matter.CAMPAIGN]:
        t.withhold(CAMPAIGN, "That is said before a later game of a campaign.")
    _bind(captain, rival, Bond.TREATY)


@GAME.effect("the Parley of {captain} with {rival} breaks up", under=DURATION)
def break_up(t: Sea, captain: Captain, rival: Captain) -> None:
    """The Captains part. Their ceasefire still runs its course."""
    _require_meeting(t, captain, rival)
    t.remind(f"The ceasefire holds to the end of turn {captain.until[rival]}.")


@GAME.effect("the treaty of {captain} with {rival} ends", under=TREATY)
def end_treaty(t: Sea, captain: Captain, rival: Captain) -> None:
    """Its terms are met, or a new Parley has set it aside."""
    if captain.bonds[rival] is not Bond.TREATY:
        t.withhold(TREATY, "They have no treaty.")
    _bind(captain, rival, Bond.ACQUAINTED)


@GAME.move("{captain} plays Base Treachery on {rival}", under=CEASEFIRE)
def betray(t: Sea, captain: Captain, rival: Captain) -> None:
    """The card ends their ceasefire and their treaty. Whatever else it does is not in the text."""
    if captain is rival:
        t.withhold(CEASEFIRE, "That takes two players.")
    if not at_peace(captain, rival):
        t.remind("They had no ceasefire or treaty to break. Enter anything else that the card does.")
    play_card(t, captain, CEASEFIRE)
    if captain.talks[rival] in _MEETING:
        captain.until[rival], rival.until[captain] = t.clock.turn, t.clock.turn
    _talk(captain, rival, Talks.NONE)
    if captain.bonds[rival] is not Bond.STRANGER:
        _bind(captain, rival, Bond.ACQUAINTED)


@GAME.effect("{captain} joins forces with {rival}")
def cooperate(t: Sea, captain: Captain, rival: Captain) -> None:
    """Any cooperation between two players."""
    if captain is rival:
        t.withhold(BEFORE_COOPERATING, "That takes two players.")
    if captain.bonds[rival] is Bond.STRANGER:
        t.refuse(BEFORE_COOPERATING, f"{captain} and {rival} have not met in a Parley.")
    if captain.bonds[rival] is not Bond.TREATY:
        _bind(captain, rival, Bond.PARTNER)


@GAME.effect(
    "{captain} hands something to {rival} at {inches} inch(es)", form("{captain} hands something to {rival}", inches=0)
)
def hand_over(t: Sea, captain: Captain, rival: Captain, inches: int) -> None:
    """News, an object or a disease. The distance is between their nearest figures."""
    if out_of_hail(t, inches):
        t.refuse(EXCHANGE, f"No figure of {captain} is within hailing distance of one of {rival}.")


@GAME.move("{captain} gets word to {rival} by {medium}", under=JUSTIFY)
def send_word(t: Sea, captain: Captain, rival: Captain, medium: Medium) -> None:
    """How a figure out of hailing distance comes to know something."""
    if medium is Medium.TELEPATHY:
        t.withhold(JUSTIFY, f"{rival} needs a better account of how the figure learned it.")


def at_peace(captain: Captain, rival: Captain) -> bool:
    return captain.talks[rival] in (*_MEETING, Talks.APPROACHING) or captain.bonds[rival] is Bond.TREATY


def are_friends(captain: Captain, rival: Captain) -> bool:
    return captain is rival or captain.bonds[rival] in (Bond.PARTNER, Bond.TREATY)


def require_no_truce(t: Sea, captain: Captain, rival: Captain | None) -> None:
    """Before an attack. If it names no target, and a truce could forbid it, the target is asked for."""
    if not t.playing(PARLEY):
        return
    hint = ""
    if rival is None and any(at_peace(captain, each) for each in t.players):
        rival = t.clock.target
        t.clock.forget(Clock.target)
        hint = ' For another target, name its player, or say "the target belongs to nobody".'
    if rival is None:
        return
    if captain.talks[rival] is Talks.APPROACHING:
        t.refuse(FLAG_OF_TRUCE, f"{rival} is coming to the Parley under a flag of truce.{hint}")
    elif captain.talks[rival] in _MEETING:
        t.refuse(CEASEFIRE, f"{captain} and {rival} are in a Parley.{hint}")
    elif captain.bonds[rival] is Bond.TREATY:
        t.refuse(TREATY, f"{captain} has a treaty with {rival}.{hint}")
    elif any(captain.bonds[ally] is Bond.TREATY and ally.bonds[rival] is Bond.TREATY for ally in t.players):
        require_grant(t, ALLIES)


def forget_parleys(t: Sea, captain: Captain) -> None:
    """A new Captain has not been heard yet, so refusing him, or his refusing, is never free."""
    for rival in t.players:
        if captain.talks[rival] not in _MEETING:
            captain.until[rival], rival.until[captain] = 0, 0


def lapse_treaties(t: Sea, captain: Captain) -> None:
    """The Captain has died or lost his post."""
    for rival in t.players:
        if captain.bonds[rival] is Bond.TREATY and t.under(TREATY_DIES):
            _bind(captain, rival, Bond.ACQUAINTED)
