"""Putting to sea, the campaign's clock, and making port."""

from engine.core.hooks import Event, Gap
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number
from engine.core.sentences import form
from engine.stevie.crew import Payroll, lose_the_unpaid, wage_bill
from engine.stevie.game import COMMON_SENSE, GAME, RULES, is_catching_up, refuse_as_done, require_playing, require_stage
from engine.stevie.outfitting import embark
from engine.stevie.pieces import Captain, Ledger, Stage, on_one_side
from engine.stevie.reputation import Renown, change_reputation

OTHERS_PLAY_ON = RULES.clause("turns.others-play-on")
OPEN_POSITIONS = RULES.clause("turns.open-positions")
SHARED_CLOCK = RULES.clause("turns.shared-clock")
NO_JOINING = RULES.clause("turns.no-joining-battles")
SEPARATE_AREA = RULES.clause("turns.separate-battle-area")
SAIL_THROUGH = RULES.clause("turns.sail-through")
AUTOPILOT = RULES.clause("turns.autopilot")
HOSTILE = RULES.clause("ports.hostile")
NEUTRAL = RULES.clause("ports.neutral")
IDLE = RULES.clause("reputation.idle-voyage", 1)
TALL_TALE = RULES.clause("reputation.tall-tale")

SUNK_AND_IDLE = RULES.dispute(
    "reputation.sunk-and-idle",
    (IDLE,),
    "Does a captain who is sunk on a voyage with no heroic deed lose 2 or 3?",
    {"both-apply": "3: 2 for the sinking, and 1 on returning.", "sinking-only": "2 in all."},
    "The two losses have separate causes, and the only exception given is sinking the enemy too.",
)


class Port(Named):
    FRIENDLY = "friendly"
    NEUTRAL = "neutral"
    BRITISH = "British"
    SPANISH = "Spanish"


GAME.add_parameters(OneOf.of("port", Port))

SAILING = Event[Ledger, Captain]("{captain} sets sail")
MAKING_PORT = Event[Ledger, Captain]("{captain} makes port")
BEARING_AWAY = Event[Ledger, Captain]("{captain} is about to make port")
NO_SHIP = Gap[Captain]()
UNPAID = Gap[Captain]()
STILL_FIGHTING = Gap[Captain]()


class Voyage(Facet, of=Captain):
    days = Number()
    combat_turns = Number()
    distrusted = Flag()
    fights_apart = Flag()


@GAME.move("{captain} puts to sea", under=COMMON_SENSE)
def put_to_sea(t: Ledger, captain: Captain) -> None:
    """From outfitting or from a port. It begins a voyage."""
    embark(t, captain)
    require_stage(t, captain, Stage.NEW, Stage.JUDGED, Stage.OUTFITTING, Stage.IN_PORT)
    if captain.stage is Stage.IN_PORT and captain.ship_class <= 0:
        t.refuse(COMMON_SENSE, f"{captain} has no ship.", remedy=NO_SHIP(captain))
    # A referee who skips a line has more likely skipped the pay than lost the whole crew.
    if is_catching_up(t) and Payroll(captain).wages_due > 0:
        t.refuse(COMMON_SENSE, f"{captain} owes wages.", remedy=UNPAID(captain))
    lose_the_unpaid(t, captain)
    captain.stage = Stage.AT_SEA
    captain.prizes = 0
    captain.heroic = captain.was_sunk = Renown(captain).has_caroused = False
    SAILING.announce(t, captain)


def require_at_large(t: Ledger, captain: Captain) -> None:
    if captain.stage is Stage.IN_BATTLE:
        t.withhold(OTHERS_PLAY_ON, f"{captain} is in a battle.", remedy=STILL_FIGHTING(captain))
    require_stage(t, captain, Stage.AT_SEA, Stage.IN_BATTLE)
    if any(other.stage is Stage.IN_BATTLE for other in t.players) and not t.under(OTHERS_PLAY_ON):
        t.withhold(OTHERS_PLAY_ON, "A battle is being fought.")


@GAME.move("{captain} sails on", "{captain} sails across the battle of {rival}", under=COMMON_SENSE)
def sail_on(t: Ledger, captain: Captain, rival: Captain | None = None) -> None:
    """A campaign move, measured on the floor."""
    require_at_large(t, captain)
    if rival is None:
        return
    require_stage(t, rival, Stage.IN_BATTLE)
    if not Voyage(rival).fights_apart:
        if not t.under(SAIL_THROUGH):
            t.withhold(NO_JOINING, "The fighting ships are in the way.")
        t.remind(f"If {captain} would stop among the fighting ships, a following wind takes it just clear.")


@GAME.move("the battle of {captain} moves to another area", under=SEPARATE_AREA)
def move_the_battle(t: Ledger, captain: Captain) -> None:
    """Mark where its ships were."""
    require_stage(t, captain, Stage.IN_BATTLE)
    for each in t.players:
        if on_one_side(each, captain):
            Voyage(each).fights_apart = True


@GAME.move("{captain} looks for {rival}", under=OPEN_POSITIONS)
def look_for(t: Ledger, captain: Captain, rival: Captain) -> None:
    """Nobody's position is a secret."""
    require_playing(t, rival)
    t.remind(f"{captain} may see where {rival} is on the floor: {rival.stage}.")


@GAME.move("a turn passes", "{count} turn(s) passes/pass", under=SHARED_CLOCK)
def pass_a_turn(t: Ledger, count: int = 1) -> None:
    """Every 10 or 15 minutes."""
    for captain in t.players:
        Voyage(captain).days += count if captain.stage in (Stage.IN_PORT, Stage.AT_SEA) else 0
        Voyage(captain).combat_turns += count if captain.stage is Stage.IN_BATTLE else 0


@GAME.move("{captain} puts in at a {port} port", under=COMMON_SENSE)
def make_port(t: Ledger, captain: Captain, port: Port) -> None:
    """It ends the voyage, and the wages fall due."""
    require_at_large(t, captain)
    if port in (Port.BRITISH, Port.SPANISH):
        t.refuse(HOSTILE, f"It is a {port} base.")
    BEARING_AWAY.announce(t, captain)
    captain.stage = Stage.IN_PORT
    Voyage(captain).distrusted = port is not Port.FRIENDLY
    Payroll(captain).wages_due = wage_bill(t, captain)
    excused = captain.was_sunk and not captain.heroic and t.reading(SUNK_AND_IDLE) == "sinking-only"
    if not captain.heroic and not excused and t.under(IDLE):
        change_reputation(t, captain, -t.number(IDLE))
    MAKING_PORT.announce(t, captain)


@GAME.move("{captain} goes on autopilot to a {port} port", under=AUTOPILOT)
def autopilot(t: Ledger, captain: Captain, port: Port) -> None:
    """The nearest one, for a player who is away."""
    make_port(t, captain, port)


@GAME.move("{captain} talks the port round", under=NEUTRAL)
def talk_round(t: Ledger, captain: Captain) -> None:
    """The referee's verdict, at a neutral port near which piracy has not been too bloody."""
    require_stage(t, captain, Stage.IN_PORT)
    if not Voyage(captain).distrusted:
        refuse_as_done(t, "The port is friendly already.")
    Voyage(captain).distrusted = False


def require_welcome(t: Ledger, captain: Captain) -> None:
    require_stage(t, captain, Stage.IN_PORT)
    if Voyage(captain).distrusted:
        t.withhold(
            NEUTRAL,
            f'It is a neutral port. If the referee agrees, say "{captain} talks the port round".',
            remedy=lambda up: up.play(talk_round, captain=captain),
        )


@GAME.move("the referee finds the tale of {captain} heroic", under=TALL_TALE)
def believe_a_tale(t: Ledger, captain: Captain) -> None:
    """Said before making port."""
    require_stage(t, captain, Stage.AT_SEA)
    captain.heroic = True


GAME.plain_fact(
    "{captain} has spent {amount} day(s) at large", about=Voyage.days, aside=True, help="The turns outside battle."
)
GAME.plain_fact(
    "{captain} has fought {amount} combat turn(s)", about=Voyage.combat_turns, aside=True, help="The turns in battle."
)


GAME.plain_fact(
    form("{captain} fights in another area", apart=True),
    form("{captain} does not fight in another area", apart=False),
    about=Voyage.fights_apart,
    help="Whether the battle has been lifted off the map.",
)


GAME.plain_fact(
    "{captain} has taken {amount} prize(s)", about=Captain.prizes, help="Ships captured or looted on this voyage."
)
