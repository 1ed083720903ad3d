"""Openings for the search: games played up to where something is about to matter."""

GAME = "a game of Merchants & Marauders"
EPIC_BATTLES = "Favors 2.0, Simultaneous Turns, Escort and Epic Battles"


def meeting(variants: str, shopping: str = "") -> str:
    """Anne's sloop has found Marie's flute off Havana."""
    return f"""
        {GAME} with {variants}
        Anne starts in Havana as a Dutch captain in a sloop
        Marie starts in Havana as a French captain in a flute
        {shopping}
        Anne leaves port
        Marie leaves port
        Anne has Scouting 2
        Anne scouts for Marie
        Anne rolls 1 skull
    """


def duel(shopping: str = "") -> str:
    """Anne has attacked Marie."""
    return f"""{meeting("Battle Overhaul", shopping)}
        Anne has Seamanship 2
        Marie has Seamanship 2
        Anne attacks Marie
    """


def second_round(shopping: str = "") -> str:
    """Both have fired and missed, so that either may board or flee."""
    return f"""{duel(shopping)}
        Anne shoots
        Marie shoots
        Anne rolls 0 skulls
        Marie rolls 0 skulls
    """


def alongside(shopping: str = "") -> str:
    """Anne has won a boarding, and has yet to go aboard."""
    return f"""{second_round(shopping)}
        Anne boards
        Marie shoots
        Anne rolls 1 skull
        Marie rolls 0 skulls
    """


def aboard(shopping: str = "") -> str:
    """The crew combat is about to begin."""
    return f"""{alongside(shopping)}
        Anne has Leadership 2
        Marie has Leadership 2
        play on
    """


def a_hit_on_marie(shopping: str = "", face: str = "skull") -> str:
    """Anne's one cannon has hit."""
    return f"""{duel(shopping)}
        Anne shoots
        Marie shoots
        Anne rolls 1 skull
        Marie rolls 0 skulls
        Anne rolls {face}
    """


THREE_SHIPS = f"""{meeting(EPIC_BATTLES)}
    Piet starts in Havana as an English captain in a sloop
    Marie earns 1 Spanish bounty
    Piet leaves port
    Piet has Scouting 2
    Piet scouts for Marie
    Piet rolls 1 skull
    Anne attacks Marie
    Piet also attacks Marie
"""


def in_port(port: str = "Tortuga", variants: str = "") -> str:
    """Anne is at home with gold to spend."""
    return f"""
        {GAME}{variants and f" with {variants}"}
        Anne starts in {port} as a Dutch captain in a flute
        Marie starts in {port} as a French captain in a sloop
        Anne gains 40 gold
    """


A_ROUND = f"{in_port()}\nround 1 begins"
TEAMS_PLAY = f"{GAME} with Investment, Raid a Port, Team Game and the slavery expansion"
A_TRADE = f"""
    {GAME} with Simultaneous Turns and Free Trade
    Anne starts in Havana as a Dutch captain in a sloop
    Marie starts in Havana as a French captain in a flute
    Anne trades with Marie
"""
