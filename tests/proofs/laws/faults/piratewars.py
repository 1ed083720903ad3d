# For each law: a file under engine/, a piece of its source, and a slip that a person might make in it.
FAULTS = {
    "piratewars.launch-capacity": (
        "piratewars/launches.py",
        "filled > t.figure(CAPACITY)",
        "filled > 1 + t.figure(CAPACITY)",
    ),
    "piratewars.crew-adds-up": ("piratewars/figures.py", "captain.struck_off += count", "captain.struck_off += 1"),
    "piratewars.reset-within-the-hull": (
        "piratewars/sailing.py",
        "ship.sails + count > ship.hull",
        "ship.sails > ship.hull",
    ),
    "piratewars.two-sails-a-turn": (
        "piratewars/sailing.py",
        "rigging.sails_reset + count > t.figure(TWO_A_TURN)",
        "count > t.figure(TWO_A_TURN)",
    ),
    "piratewars.ship-scores-once": ("piratewars/prizes.py", "    captain.prize_of = None\n    Harbor", "    Harbor"),
    "piratewars.bullets-never-tell": ("piratewars/tentacles.py", "arm in FIREARMS and", "arm is Arm.MUSKET and"),
    "piratewars.peter-shields-enemies": (
        "piratewars/peter_pan.py",
        't.refuse(ON_AN_ENEMY, f"{perch} is no friend of {captain}.")',
        "t.cite(ON_AN_ENEMY)",
    ),
    "piratewars.wrecks-leave-nobody-aboard": (
        "piratewars/prizes.py",
        "if other is not captain:",
        "if other is captain:",
    ),
    "piratewars.no-crash": (
        "piratewars/peter_pan.py",
        't.refuse(COMMON_SENSE, "Peter Pan is in nobody\'s rigging.", remedy=gaps.PERCH(captain))',
        "t.cite(COMMON_SENSE)",
    ),
}
