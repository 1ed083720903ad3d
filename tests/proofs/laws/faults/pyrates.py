# For each law: a file under engine/, a piece of its source, and a slip that a person might make in it.
FAULTS = {
    "pyrates.dogs-never-negative": (
        "pyrates/morale/mutiny.py",
        "max(0, unit.owner.dogs - worth(t, RUM))",
        "unit.owner.dogs - worth(t, RUM)",
    ),
    "pyrates.never-loved-and-feared": (
        "pyrates/reputations.py",
        "if has[Reputation.BELOVED] and has[Reputation.SAVAGE]:",
        "if has[Reputation.BELOVED] and reputation is Reputation.SAVAGE:",
    ),
    "pyrates.three-cards-at-most": (
        "pyrates/turn/upkeep.py",
        "captain.cards >= t.number(DRAW)",
        "captain.cards > t.number(DRAW)",
    ),
    "pyrates.passes-end-action": (
        "pyrates/turn/initiative.py",
        "if t.under(ALL_PASS):\n            end_action(t)\n",
        "if t.under(ALL_PASS):\n",
    ),
    "pyrates.spot-needs-more-dogs": (
        "pyrates/morale/mutiny.py",
        "captain.dogs <= survivors",
        "captain.dogs < survivors",
    ),
    "pyrates.dissent-needs-a-crowd": (
        "pyrates/turn/initiative.py",
        "heads = unit.figures + (",
        "heads = unit.figures + 1 + (",
    ),
    "pyrates.morale-is-never-certain": ("pyrates/morale/morale.py", "if die == 1 and holds", "if die == 0 and holds"),
    "pyrates.broken-units-keep-quiet": (
        "pyrates/turn/obeying.py",
        "if unit.broken:\n        t.refuse(NO_ATTACKS",
        "if unit.broken and unit.is_party:\n        t.refuse(NO_ATTACKS",
    ),
    "pyrates.straggling-never-shakes": (
        "pyrates/morale/losses.py",
        "if not t.under(STRAGGLERS):",
        "if t.under(STRAGGLERS):",
    ),
    "pyrates.no-crash": ("pyrates/morale/losses.py", " or foe is None or not foe", " or not foe"),
}
