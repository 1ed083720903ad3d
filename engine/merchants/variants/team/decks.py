"""Setting up the cards for a team game."""

from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain.privateers import ISSUER, Mission
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import missions
from engine.merchants.base.rounds import events
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.events import EventDeck
from engine.merchants.seas import uprising
from engine.merchants.variants.events import EVENTS
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import NATION_DECKS

REMOVE_EVENTS = TEAM.clause("remove-events")
REMOVE_RUMORS = TEAM.clause("remove-rumors", fixed="It is a reminder of something done on the board.")
REMOVE_MISSION = TEAM.clause("remove-mission", fixed="It is a reminder of something done on the board.")
MARQUE_ASIDE = TEAM.clause("marque-aside")
DRAW_FIVE = TEAM.clause("draw-five", 5, least=1)
EQUAL_DRAW = TEAM.clause("equal-draw")
SECRET_CAPTAIN = TEAM.clause("secret-captain", fixed="It is a reminder of something done on the board.")
SHUFFLE_BACK = TEAM.clause("shuffle-back", fixed="It is a reminder of something done on the board.")


@GAME.move("the decks are sorted for teams", under=REMOVE_RUMORS)
def sort_decks(t: Caribbean) -> None:
    """At set-up. It lists the cards to take out."""
    if Clock(t.world).running:
        t.refuse(REMOVE_RUMORS, "The decks are sorted before the first round.")
    remove_events(t)
    t.remind("Take out the rumors White Flag and New Leadership.")
    t.cite(REMOVE_MISSION)
    t.remind("Take out the mission Dutch Privateers.")
    if t.under(MARQUE_ASIDE):
        t.remind("Set the eight Letters of Marque aside.")
    if t.under(NATION_DECKS):
        t.remind("Sort the captains into five decks: one for each nation, and a neutral one.")


def remove_events(t: Caribbean) -> None:
    if t.under(REMOVE_EVENTS):
        t.remind("Leave out the events Attack on San Juan, Earthquake, Poverty, Prosperity and Uprising.")


@events.DECK_BUILT.listen
def thin_the_event_deck(t: Caribbean, traitors: bool) -> None:
    if not t.in_force(REMOVE_EVENTS):
        return
    remove_events(t)
    # New Events trims the deck to a fixed size. Otherwise no source says how many of these cards were in it.
    if not t.playing(EVENTS):
        EventDeck(t.world).reset()
        t.remind('To have the rest counted down, take those out and say "the event deck has <number> cards".')


@uprising.RISING.listen
def keep_the_uprising_out(t: Caribbean) -> None:
    t.refuse(REMOVE_EVENTS, "That card is not in the event deck of a team game.")


@missions.CLAIMING.listen
def keep_letters_aside(t: Caribbean, captain: Captain, mission: Mission) -> None:
    if ISSUER[mission] is not Nation.NEUTRAL:
        t.refuse(MARQUE_ASIDE, "The Letters of Marque are not in the mission deck.")


@GAME.move("each player is dealt {count} captain(s)", under=DRAW_FIVE)
def deal_captains(t: Caribbean, count: int) -> None:
    """At set-up. One number serves for everyone, so the deal is equal."""
    if Clock(t.world).running:
        t.refuse(DRAW_FIVE, "The captains are dealt before the first round.")
    if count < t.number(DRAW_FIVE):
        t.refuse(DRAW_FIVE, f"Each player chooses among at least {t.number(DRAW_FIVE)}.")
    if count > t.number(DRAW_FIVE) and not t.under(EQUAL_DRAW):
        t.withhold(EQUAL_DRAW, f"The deal is {t.number(DRAW_FIVE)}.")
    t.cite(SECRET_CAPTAIN)
    t.remind(f"Each player draws {count} from the team's deck, and lays one face down.")
    t.cite(SHUFFLE_BACK)
    t.remind("Shuffle the rest back into their decks.")
