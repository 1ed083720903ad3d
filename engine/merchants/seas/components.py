"""The things that only a module of Seas of Glory has. No move names one in a game without that module."""

from engine.merchants.base import game
from engine.merchants.base.pieces import Npc, Ship
from engine.merchants.base.voyage.hold import Good
from engine.merchants.base.voyage.ships import Mod, Weapon
from engine.merchants.seas.locations.locations import LOCATIONS

game.WEAPONS_MODULE.components = frozenset((Weapon.HEATED_SHOT, Weapon.DOUBLE_SHOT, Weapon.CALTROPS))
game.MODS_MODULE.components = frozenset((Mod.CROWS_NEST, Mod.CARVED_HULL, Mod.SMUGGLERS_HOLD, Mod.PLANK))
game.SHIPS_MODULE.components = frozenset((Ship.BRIG,))
game.GALLEON_MODULE.components = frozenset((Npc.TREASURE_GALLEON,))
game.CONTRABAND_MODULE.components = frozenset((Good.CONTRABAND,))
game.LOCATIONS_MODULE.components = frozenset(LOCATIONS)
