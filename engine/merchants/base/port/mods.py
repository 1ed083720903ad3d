"""Ship mods: the one that each port sells, and where they go when their ship does."""

from engine.core.hooks import Event, Exemption
from engine.core.pieces import Choice, Facet, Named
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.ports import port_activity
from engine.merchants.base.captain import captains, skills
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.skills import Skill
from engine.merchants.base.game import BASE, GAME, MODS_MODULE
from engine.merchants.base.pieces import Captain, Caribbean, Port
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, left, man_with, mod_count

FOR_SALE = BASE.clause("port-mod", 3, fixed=True)
REVEAL = BASE.clause("port-mod-reveal", firm=True)
KINDS = BASE.clause("mod-list")
HAMMOCKS = BASE.clause("mod-hammocks")
RETURN = BASE.clause("mod-return", firm=True)
CROWS_NEST = BASE.clause("mod-crows-nest", 1, module=MODS_MODULE)
ST_JOHN = BASE.clause("text-st-john", 1, transfer=1)

MORE_FOR_SALE = Exemption[Caribbean]("the ports sell the variants' mod and weapons")
BUYING_MOD = Event[Caribbean, Captain]("{captain} is about to buy a mod")
MOD_BOUGHT = Event[Caribbean, Captain]("{captain} buys a mod")


class ModToken(Named):
    FACE_DOWN = "face down"
    FACE_UP = "face up"
    GONE = "gone"


class ModForSale(Facet, of=Port):
    """`mod` means something only while the token is face up."""

    mod_token = Choice(ModToken, ModToken.FACE_DOWN)
    mod = Choice(Mod)


def yard_with_a_mod(t: Caribbean, captain: Captain) -> ModForSale:
    port = port_activity(t, captain)
    if not captain.in_port:
        t.refuse(FOR_SALE, "Only a port has a mod for sale.")
    if ModForSale(port).mod_token is ModToken.GONE:
        t.refuse(FOR_SALE, f"The mod at {port} has been bought.")
    return ModForSale(port)


def require_offered(t: Caribbean, yard: ModForSale, mod: Mod) -> None:
    if mod is Mod.NAVAL_RAM and not MORE_FOR_SALE.claimed(t):
        t.refuse(KINDS, "No port sells a naval ram without Battle Overhaul.")
    if yard.mod_token is ModToken.FACE_UP and yard.mod is not mod:
        t.refuse(FOR_SALE, f"The mod here is {yard.mod}.")


@GAME.move("{captain} turns up {mod}", under=REVEAL)
def reveal_mod(t: Caribbean, captain: Captain, mod: Mod) -> None:
    """The port's mod, seen at the shipyard. There is no need to say this before buying it."""
    yard = yard_with_a_mod(t, captain)
    require_offered(t, yard, mod)
    yard.mod_token = ModToken.FACE_UP
    yard.mod = mod


@GAME.move("{captain} buys {mod}", under=FOR_SALE)
def buy_mod(t: Caribbean, captain: Captain, mod: Mod) -> None:
    """The port's one mod."""
    yard = yard_with_a_mod(t, captain)
    BUYING_MOD.announce(t, captain)
    require_offered(t, yard, mod)
    cheap = captain.zone is Zone.ST_JOHN and t.under(ST_JOHN)
    fit(t, captain, mod)
    pay(t, captain, t.number(ST_JOHN) if cheap else t.number(FOR_SALE))
    yard.mod_token = ModToken.GONE
    MOD_BOUGHT.announce(t, captain)


def fit(t: Caribbean, captain: Captain, mod: Mod) -> None:
    if Vessel(captain).mods[mod]:
        t.refuse(FOR_SALE, f"{captain} already has {mod}.")
    if mod is Mod.HAMMOCKS and t.under(HAMMOCKS):
        crew = left(t, captain, Track.CREW)
        Vessel(captain).mods[Mod.HAMMOCKS] = True
        man_with(t, captain, crew)
    Vessel(captain).mods[mod] = True
    if mod is Mod.REINFORCED_HULL:
        Vessel(captain).flipped[Mod.REINFORCED_HULL] = False


def remind_of_mods(t: Caribbean, captain: Captain, unless: str) -> None:
    if (not captain.knows(Vessel.mods) or mod_count(captain) > 0) and t.under(RETURN):
        t.remind(f"{captain} puts the old ship's mods face down at ports{unless}. Say where.")


@captains.DYING.listen
def give_up_mods(t: Caribbean, captain: Captain) -> None:
    remind_of_mods(t, captain, ", unless it is claimed")


@GAME.effect("a mod is returned to {port}", under=RETURN)
def return_mod(t: Caribbean, zone: Zone) -> None:
    """From a ship that was sunk, sold or abandoned. It lies face down."""
    yard = ModForSale(t.ports[zone])
    if yard.mod_token is not ModToken.GONE:
        t.refuse(FOR_SALE, f"{zone} already has a mod.")
    yard.mod_token = ModToken.FACE_DOWN


@skills.EXTRA_DICE.adjust
def keep_a_lookout(t: Caribbean, captain: Captain, skill: Skill) -> int:
    helps = skill is Skill.SCOUTING and Vessel(captain).mods[Mod.CROWS_NEST] and t.under(CROWS_NEST)
    return t.number(CROWS_NEST) if helps else 0


GAME.plain_fact(
    form("the mod at {port} is face down", token=ModToken.FACE_DOWN),
    form("the mod at {port} is face up", token=ModToken.FACE_UP),
    form("the mod at {port} is gone", token=ModToken.GONE),
    about=ModForSale.mod_token,
    help="Whether a port's mod has been seen, or bought.",
)


def _offers_mod(t: Caribbean, zone: Zone, mod: Mod) -> bool:
    return ModForSale(t.ports[zone]).mod_token is ModToken.FACE_UP and ModForSale(t.ports[zone]).mod is mod


@GAME.fact("the mod at {port} is {mod}", about=ModForSale.mod, holds=_offers_mod)
def offers_mod(t: Caribbean, zone: Zone, mod: Mod) -> None:
    """The mod that lies face up at a port."""
    ModForSale(t.ports[zone]).mod_token = ModToken.FACE_UP
    ModForSale(t.ports[zone]).mod = mod
