# For each law: a file under engine/, a piece of its source, and a slip that a person might make in it.
FAULTS = {
    "stevie.wages-by-the-head": (
        "stevie/crew.py",
        "wage(t, captain) * captain.crew",
        "wage(t, captain) * captain.seamen",
    ),
    "stevie.nobody-fired-unpaid": (
        "stevie/crew.py",
        't.refuse(PAY_FIRST, f"{captain} owes {Payroll(captain).wages_due} gold in wages.")',
        "t.cite(PAY_FIRST)",
    ),
    "stevie.specials-fall-last": (
        "stevie/crew.py",
        "if captain.seamen > 0:",
        "if captain.hooks > 0:",
    ),
    "stevie.best-bonus": ("stevie/fighting.py", "fighter.modifier = bonus(", "fighter.modifier += bonus("),
    "stevie.slower-never-catches": ("stevie/meetings/chases.py", "gap = pursuer - prey", "gap = prey - pursuer"),
    "stevie.council-takes-a-quarter": ("stevie/council.py", "t.number(SHARE) // 100", "t.number(SHARE) // 10"),
    "stevie.price-of-fame": ("stevie/reputation.py", "price = t.number(MINIMUM)", "t.cite(MINIMUM)"),
    "stevie.transfers-make-no-gold": ("stevie/sutler.py", "Account(captain).deposit -= count", "t.cite(DEPOSIT)"),
    "stevie.ships-keep-their-guns": ("stevie/swaps.py", "vacate(captain, berth)", "captain.ship_class = 0"),
    "stevie.no-crash": (
        "stevie/ships/prizes.py",
        't.refuse(COMMON_SENSE, f"{captain} has kept no prize.", remedy=NO_PRIZE(captain, 0))',
        "t.cite(COMMON_SENSE)",
    ),
}
