"""Raid a Port: a port is raided as a location is, but may be defended."""

from engine.merchants.base.game import GAME, LOCATIONS_MODULE

PORT_RAID = GAME.variant("port-raid", "Raid a Port", modules=(LOCATIONS_MODULE,))
LOCATION_RAIDS = GAME.variant("location-raids", "Location Raids 2.0", PORT_RAID)
