# For each law: a file under engine/, a piece of its source, and a slip that a person might make in it.
FAULTS = {
    "reckoning.only-attacks-make-pirates": ("reckoning/attacks.py", "(count > 0 or excused)", "(count > 1 or excused)"),
    "reckoning.only-sinking-ends-piracy": (
        "reckoning/ships.py",
        "    if captain.pirate:\n        t.refuse(STAY_PIRATE",
        "    if captain.pirate and captain.damage > 0:\n        t.refuse(STAY_PIRATE",
    ),
    "reckoning.pirates-neither-settle-nor-buy": (
        "reckoning/islands.py",
        "    if captain.pirate:\n        t.refuse(NO_INFLUENCE",
        "    if captain.pirate and rival is not None:\n        t.refuse(NO_INFLUENCE",
    ),
    "reckoning.raids-are-on-open-ports": ("reckoning/raids.py", ">= t.number(PORT)", ">= t.number(PORT) - 1"),
    "reckoning.permanent-cubes-go-last": ("reckoning/raids.py", "spare > 0 and ordinary_cubes(island) == 0 and ", ""),
    "reckoning.loot-matches-cubes": ("reckoning/raids.py", "+= removed * t.number(PLUNDER)", "+= t.number(PLUNDER)"),
    "reckoning.abilities-are-used-once": (
        "reckoning/raids.py",
        "captain.used_in_raids, captain.used_in_battle)",
        "captain.used_in_raids, 0)",
    ),
    "reckoning.sacked-islands-are-empty": ("reckoning/islands.py", "    island.sacked = False\n", ""),
    "reckoning.blockades-stop-goods": (
        "reckoning/goods.py",
        "        require_no_blockade(t, captain)\n        island.stock[good] += count",
        "        island.stock[good] += count",
    ),
    "reckoning.no-crash": (
        "reckoning/control.py",
        't.withhold(clause, f"{captain} is not at an island.", remedy=NO_ISLAND(captain))',
        "t.cite(clause)",
    ),
}
