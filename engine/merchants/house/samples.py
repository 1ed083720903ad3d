"""The sections that `sealawyer house new` shows."""

EXAMPLES = ("merchants.favors.cap", "merchants.favors.buy-local")
SAMPLES = (
    """
    [[rule]]
    name = "No honest shipyard serves a pirate"
    forbid = "<captain> buys a <ship>"
    if = ["<captain> is a pirate"]
    unless = ["<captain> is in port at Tortuga"]
    """,
    """
    [[rule]]
    name = "Harbour dues"
    after = "<captain> enters port"
    if = ["<captain> has at least 20 gold"]
    then = ["<captain> pays 1 gold"]
    """,
    """
    [[rule]]
    name = "Pirates pay more for repairs"
    during = ["<captain> repairs <number> <track>", "<captain> repairs everything"]
    if = ["<captain> is a pirate"]
    numbers."merchants.base.port-repair" = 3
    """,
    """
    [[move]]
    name = "Dicing"
    say = "<captain> plays at dice"
    takes = "a port action"
    once = "a turn"
    cost = ["<captain> pays 2 gold"]
    roll = "Influence"
    then = ["<captain> gains 4 gold"]
    else = ["<captain> loses loyalty"]
    """,
    """
    [[counter]]
    name = "infamy"
    of = "captain"
    lasts = "a captain"
    most = 5
    """,
    """
    [[rule]]
    name = "The governor takes a fifth"
    when = "<captain> gains <n> gold from plunder"
    let.rest = "<n> - <n> / 5"
    instead = "<captain> gains <rest> gold"
    """,
    """
    [[card]]
    name = "Old Salt"
    dice.Seamanship = 1
    numbers."merchants.base.port-repair" = 1
    """,
    """
    [[ship]]
    name = "schooner"
    toughness = 2
    cargo = 3
    crew = 2
    cannons = 2
    maneuverability = 4
    price = 20
    sale = 5
    starter = false
    large = false
    """,
    """
    [[scenario]]
    name = "Favors are not for everyone"
    steps = [
      "Given Anne is an English captain in a sloop",
      "And Anne is at sea off Havana",
      "When Anne buys 1 Spanish favor",
      "Then the move is refused",
    ]
    """,
    """
    [[law]]
    name = "Five favors are enough"
    never = ["<captain> has more than 5 <nation> favors"]
    """,
)
