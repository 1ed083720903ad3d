"""The states that a piece can be in. Each value is how a sentence says it."""

from engine.core.pieces import Named


class Phase(Named):
    SET_UP = "set-up"
    DRAW = "the initiative draw"
    ACTION = "Action"
    UPKEEP = "It Just Happens"
    CHANCE = "Take a Chance"
    OVER = "the end"


class Chore(Named):
    """In the order of It Just Happens."""

    MOMENTUM = "momentum"
    DRIFT = "drift"
    PRISONERS = "prisoners"
    POISON = "poison"
    PESTILENCE = "pestilence"
    FIRES = "fires"
    SWIMMERS = "swimmers"
    SHARKS = "sharks"


class Matter(Named):
    """What the text leaves the table to agree on."""

    OBJECTIVES = "the objectives"
    UMPIRE = "who umpires"
    LAYOUT = "the layout"
    SHARED_DECK = "a way to share the deck"
    BY_AGE = "drawing by age"
    CAMPAIGN = "continuing a campaign"


class Wind(Named):
    UNSET = "nowhere"
    NORTH = "the north"
    NORTH_EAST = "the north-east"
    EAST = "the east"
    SOUTH_EAST = "the south-east"
    SOUTH = "the south"
    SOUTH_WEST = "the south-west"
    WEST = "the west"
    NORTH_WEST = "the north-west"
    UNTOLD = "somewhere"


class Suit(Named):
    """In the order in which the seats own them, unless the table deals them out."""

    HEARTS = "a heart"
    DIAMONDS = "a diamond"
    CLUBS = "a club"
    SPADES = "a spade"


class Base(Named):
    NONE = "no base"
    SHIP = "a ship"
    STRONGHOLD = "a stronghold"


class Folk(Named):
    PYRATES = "pyrates"
    SOLDIERS = "soldiers"
    MERCHANTS = "merchants"


class Reputation(Named):
    SAVAGE = "Savage"
    DISCIPLINARIAN = "a Disciplinarian"
    GALLANT = "Gallant"
    BELOVED = "Beloved"
    INVENTED = "otherwise renowned"


class Trait(Named):
    """Something that lasts, about a player's whole command."""

    COOK = "served by a Cook"
    UNPROVISIONED = "unprovisioned"
    ASHORE = "ashore"
    BOAT = "equipped with a boat"
    BOAT_DOWN = "lying with a boat lowered"
    TREASURE = "holding unshared treasure"
    NO_GOODWILL = "out of goodwill"
    SHOWN = "open about the officers"


class Doing(Named):
    """What a player has done in this turn."""

    PASSED = "passed"
    BEREAVED = "lost a figure"
    DRAWN = "drawn"
    SAILED = "sailed"
    STEERED = "steered"
    DRIVEN = "driven the crew"
    RECKONED = "reckoned the MA"
    MOURNED = "noted the dog point for a loss"


class Point(Named):
    NEITHER = "neither reaching nor running"
    REACHING = "reaching"
    RUNNING = "running"
    BEATING = "beating"
    CLOSE_HAULED = "close hauled"
    IN_IRONS = "caught in irons"
    HOVE_TO = "hove to"


class Fate(Named):
    NONE = "untouched"
    OVERBOARD = "thrown overboard"
    IN_A_BOAT = "adrift in a boat"
    ON_A_RAFT = "adrift on a raft"
    MAROONED = "held for marooning"
    EXECUTED = "executed"
    BANISHED = "banished"
    IN_IRONS = "in irons"


class Mutiny(Named):
    NONE = "has faced no mutiny"
    UPHELD = "has put down the mutiny"
    OUSTED = "has lost the mutiny"


class Talks(Named):
    """Where one Captain stands in a Parley with another."""

    NONE = "not parleying with"
    HAILED = "hailed by"
    SIGNALLED = "signalled by"
    MESSAGED = "sent a messenger by"
    APPROACHING = "on the way to meet"
    MEETING = "parleying with"
    IN_PRIVATE = "parleying privately with"


class Bond(Named):
    STRANGER = "a stranger to"
    ACQUAINTED = "acquainted with"
    PARTNER = "cooperating with"
    TREATY = "bound by treaty to"


class Leader(Named):
    NOBODY = "nobody"
    OFFICER = "an officer"
    ACTING = "an Acting-Captain"
    CAPTAIN = "the Captain"


class Nerve(Named):
    ORDINARY = "of ordinary nerve"
    TIMOROUS = "timorous"
    STALWART = "stalwart"
    FANATICAL = "fanatical"


class Resolve(Named):
    UNTRIED = "unchallenged"
    WEAK = "cowed"
    DESPERATE = "desperate"


class Plight(Named):
    """Any but the first is broken morale."""

    STEADY = "steady"
    FLEEING = "fleeing"
    BREAKING_OFF = "breaking off"
    RETURNING = "scrambling back aboard"
    SWIMMING = "in the water"
    IN_BOATS = "taking to the boats"
    COWERING = "cowering"
    CORNERED = "fighting like cornered rats"
    SURRENDERED = "surrendering"


class Mark(Named):
    """Something that lasts, about one unit."""

    ENGAGED = "engaged"
    ATTACKED = "under attack"
    HEMMED = "hemmed in"
    IN_SIGHT = "in sight of safety"
    NO_QUARTER = "denied quarter"
    BOARDING = "aboard an enemy"
    PAID = "paid"
    LOOT = "carrying loot"
    BURDENED = "burdened"
    MASCOT = "keeping a mascot"
    COLOURS = "flying colours"
    DEPOSED = "harbouring a deposed leader"
    LOST_CAPTAIN = "to choose the next Captain"
    ESCORTING = "escorting the Captain"
    PROMOTED = "led from the ranks"
    UNSAVED = "owed a wound save"
    YIELDED = "giving in unbroken"
    SPARED = "spared"
    PLEADED = "pleading convincingly"
    HELM_FREE = "free to steer"


class Deed(Named):
    """What a unit has done in this turn."""

    BUSY = "finished"
    MOVED = "moved"
    RUSHED = "moved boldly"
    SHOT = "shot"
    VOLLEYED = "fired everything"
    FIRED_ON = "come under fire"
    SET_UPON = "been set upon"
    GRAPPLED = "grappled"
    DISSENTED = "dissented"
    BROKE = "broken"
    LOST_LEADER = "lost its leader"
    DEBATED = "debated"
    MERGED = "merged"
    CHALLENGED = "been challenged"
    RECKONED = "reckoned the MA of its prize"


class Weapon(Named):
    CANNON = "cannon"
    SMALL_ARMS = "small arms"
