"""A new captain: the costume, the Setup Sheet and the bonus points."""

from engine.core.cells import UNKNOWN
from engine.core.hooks import Gap
from engine.core.parameters import Count
from engine.core.pieces import Facet, Flag, Named, Number, Row
from engine.core.sentences import form
from engine.stevie.council import seat_newcomer
from engine.stevie.crew import endow, is_a, sign_on
from engine.stevie.game import COMMON_SENSE, GAME, RULES, is_catching_up, require_stage
from engine.stevie.pieces import NATIONALITIES, SPECIALS, Ability, Captain, Hand, Ledger, Stage, World
from engine.stevie.ships.fleet import Berth, Fleet
from engine.stevie.wares import Counted, Item, stock

KIT = RULES.clause("setup.starting-kit")
COSTUME = RULES.clause("setup.costume-bonus")
DRAWS = RULES.clause("setup.costume-draws")
ORDER = RULES.clause("setup.joining-order")
CUTTER = RULES.clause("base.cutter", 15, men=10, cannon=1)
BRIG = RULES.clause("setup.brig", 10, men=15)
POINTS = RULES.clause("setup.bonus-points")
ARMS = RULES.clause("setup.starting-arms")
EXPIRE = RULES.clause("setup.points-expire")
SEVERAL = RULES.clause("crew.several-abilities")
ONE_NATIONALITY = RULES.clause("crew.one-nationality")
LOYAL_GUNNER = RULES.clause("crew.loyal-gunner", 7)
LOYAL_NAVIGATOR = RULES.clause("crew.loyal-gunner-navigator", 13)
CAPTAINS_TOO = RULES.clause("captain.special-abilities")
NOT_BOUGHT = RULES.clause("captain.expert-not-bought")
RULES.example("crew.scottish-and-french", of=ONE_NATIONALITY)

ABILITY_PRICES = RULES.dispute(
    "crew.ability-prices",
    (POINTS, LOYAL_GUNNER, LOYAL_NAVIGATOR),
    "What does each ability, weapon or extra man cost in bonus points, since the list is not to hand?",
    {
        "referee-prices": "What the referee posts.",
        "attested-bundles": "Only the two pirates whose prices the text gives can be bought.",
    },
    "Other purchases are plainly allowed, and only those two sums are fixed.",
)


NO_SHEET = Gap[Captain]()


class Extra(Named):
    SEAMAN = "extra seaman"
    HOOK = "extra hook-handed seaman"
    MUSKETS = "pair of muskets"


_SEVERAL = {Extra.SEAMAN: "extra seamen", Extra.HOOK: "extra hook-handed seamen", Extra.MUSKETS: "pairs of muskets"}

GAME.add_parameters(
    Counted("extra", {extra: (str(extra), _SEVERAL[extra]) for extra in Extra}), Count("points", least=0, most=99)
)


class PointList(Facet, of=World):
    ability_points = Row(tuple(Ability), Number(UNKNOWN, usual=range(1, 6)))
    extra_points = Row(tuple(Extra), Number(UNKNOWN, usual=range(1, 3)))


class Sheet(Facet, of=Captain):
    draws = Number()
    points = Number()
    has_sailed = Flag()


@GAME.move("{captain} joins the campaign", under=KIT, introduces=True)
def join(t: Ledger, captain: Captain) -> None:
    """A new player, or the next captain of one who has died."""
    require_stage(t, captain, Stage.ABSENT, Stage.DEAD)
    captain.reset()
    captain.stage = Stage.NEW
    t.remind(f"{captain} takes a Captain figure, and names him and the ship.")
    seat_newcomer(t, captain)


@GAME.move("the Head Referee gives {captain} {amount} draw(s) for the costume", under=COSTUME)
def judge_costume(t: Ledger, captain: Captain, count: int) -> None:
    """By his own judgement, a vote or a bribe. It may be none."""
    # The Sutler may have been entered first, with no draws assumed.
    if captain.stage is not Stage.OUTFITTING or Sheet(captain).draws > 0 or not is_catching_up(t):
        require_stage(t, captain, Stage.NEW)
        captain.stage = Stage.JUDGED
    if t.under(DRAWS):
        Sheet(captain).draws = count


@GAME.move(
    form("{captain} takes the cutter", brig=False),
    form("{captain} takes the brig", brig=True),
    under=KIT,
)
def take_a_ship(t: Ledger, captain: Captain, brig: bool) -> None:
    """One of the Setup Sheet's two starts."""
    require_stage(t, captain, Stage.NEW, Stage.JUDGED)
    if captain.stage is Stage.NEW:
        t.refuse(
            ORDER,
            f'First say "the Head Referee gives {captain} 0 draws for the costume", or more.',
            remedy=lambda up: up.play(judge_costume, captain=captain, count=0),
        )
    start = BRIG if brig else CUTTER
    t.require(start)
    t.cite(start)
    captain.stage = Stage.OUTFITTING
    captain.ship_class = 2 if brig else 1
    Fleet(captain).models[Berth.SHIP] = Item.BRIG if brig else Item.CUTTER
    Sheet(captain).points = t.number(start)
    sign_on(captain, t.number(start, "men"), False, t.under(ARMS))
    if brig:
        t.remind(f'No source gives its guns. Say "{captain} has 1 cannon", or as the referee rules.')
    else:
        captain.cannon = t.number(CUTTER, "cannon")


def require_points(t: Ledger, captain: Captain) -> None:
    sheet = Sheet(captain)
    if captain.stage is not Stage.OUTFITTING and sheet.points <= 0:
        t.refuse(
            EXPIRE if sheet.has_sailed else COMMON_SENSE,
            f"{captain} is {captain.stage}, with no bonus points.",
            remedy=NO_SHEET(captain),
        )


def spend_points(t: Ledger, captain: Captain, points: int) -> None:
    require_points(t, captain)
    sheet = Sheet(captain)
    if points > sheet.points:
        t.refuse(COMMON_SENSE, f"That costs {points} points, and {captain} has {sheet.points}.")
    sheet.points -= points


def require_a_price_list(t: Ledger) -> None:
    if t.reading(ABILITY_PRICES) == "attested-bundles":
        t.withhold(POINTS, "The text does not price that.", silent=True)


@GAME.move("{captain} buys a/an {extra} with points", "{captain} buys {count} {extra} with points", under=POINTS)
def buy_extra(t: Ledger, captain: Captain, extra: Extra, count: int = 1) -> None:
    """While outfitting, at the price that the referee posts."""
    require_a_price_list(t)
    require_points(t, captain)
    if not is_catching_up(t) or t.world.knows(PointList.extra_points, extra):
        spend_points(t, captain, count * PointList(t.world).extra_points[extra])
    if extra is Extra.MUSKETS:
        captain.muskets += 2 * count
    else:
        sign_on(captain, count, extra is Extra.HOOK, t.under(ARMS))


@GAME.move("{captain} spends {points} point(s) on {count} {arm}", under=POINTS)
def buy_arms(t: Ledger, captain: Captain, points: int, count: int, item: Item) -> None:
    """While outfitting, for as many points in all as the referee asks."""
    require_a_price_list(t)
    spend_points(t, captain, points)
    stock(captain, item, count)


@GAME.move("{captain} makes {hand} a/an {ability}", under=POINTS)
def buy_ability(t: Ledger, captain: Captain, hand: Hand, ability: Ability) -> None:
    """While outfitting, at the price that the referee posts. A new special is one of the seamen, promoted."""
    if ability is Ability.EXPERT:
        t.refuse(NOT_BOUGHT, "It has to be earned.")
    require_a_price_list(t)
    if is_catching_up(t):
        require_points(t, captain)
    train(t, captain, hand, ability)
    if not is_catching_up(t) or t.world.knows(PointList.ability_points, ability):
        spend_points(t, captain, PointList(t.world).ability_points[ability])


def train(t: Ledger, captain: Captain, hand: Hand, ability: Ability) -> None:
    if hand is Hand.SEAMAN or is_a(t, captain, hand, ability):
        t.refuse(COMMON_SENSE, 'Name the captain or a special, as "special 1", who lacks that ability.')
    if hand is Hand.CAPTAIN:
        t.require(CAPTAINS_TOO)
        t.cite(CAPTAINS_TOO)
    if ability in NATIONALITIES and captain.nationality[hand] is not None:
        t.refuse(ONE_NATIONALITY, f"He has one: {captain.nationality[hand]}.")
    if hand in SPECIALS and captain.signed[hand]:
        t.require(SEVERAL)
        t.cite(SEVERAL)
    if hand in SPECIALS and not captain.signed[hand]:
        if captain.seamen <= 0:
            t.refuse(COMMON_SENSE, f"{captain} has no seaman to promote.")
        captain.seamen -= 1
        captain.hooks = min(captain.hooks, captain.seamen)
        captain.signed[hand] = True
        t.remind("Give him a card, and mark his figure to match.")
    endow(captain, hand, ability)


@GAME.move(
    form("{captain} makes {special} a loyal gunner", seasoned=False),
    form("{captain} makes {special} a loyal gunner, old salt and navigator", seasoned=True),
    under=POINTS,
)
def buy_a_gunner(t: Ledger, captain: Captain, hand: Hand, seasoned: bool) -> None:
    """One of the two Completely Loyal Polish Gunners whom the text prices."""
    clause = LOYAL_NAVIGATOR if seasoned else LOYAL_GUNNER
    t.require(clause)
    t.cite(clause)
    spend_points(t, captain, t.number(clause))
    train(t, captain, hand, Ability.POLISH)
    train(t, captain, hand, Ability.LOYAL)
    if seasoned:
        train(t, captain, hand, Ability.OLD_SALT)
        train(t, captain, hand, Ability.NAVIGATOR)


def embark(t: Ledger, captain: Captain) -> None:
    if captain.stage in (Stage.NEW, Stage.JUDGED):
        t.refuse(ORDER, f"{captain} is {captain.stage}.", remedy=NO_SHEET(captain))
    Sheet(captain).has_sailed = True
    if Sheet(captain).points > 0 and t.under(EXPIRE):
        Sheet(captain).points = 0


GAME.plain_fact("{captain} has {amount} bonus point(s)", about=Sheet.points, help="Yet to be spent.")
GAME.plain_fact("{captain} has {amount} draw(s) to make", about=Sheet.draws, help="From the Non-Combat Specials.")
GAME.plain_fact(
    "a/an {ability} costs {amount} point(s)", about=PointList.ability_points, help="The referee's own price."
)
GAME.plain_fact("a/an {extra} costs {amount} point(s)", about=PointList.extra_points, help="The referee's own price.")
