"""Between games and scenarios: any moment can be saved as one, and any one opened as a position."""

from collections.abc import Sequence
from pathlib import Path

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.rulebook.transcript import checked_steps, games_in, transcript
from engine.core.saves.entries import rulings_of
from engine.core.saves.redaction import public_scenarios
from engine.core.saves.saved_game import SavedGame
from engine.core.scenario import Scenario
from engine.core.text import fold
from engine.core.umpire import LawWatch


def position_of(scenario: Scenario, games: Sequence[Game], house: House, watch: LawWatch) -> SavedGame:
    """A game that is kept nowhere, with an entry for each step, so that undo walks back through them."""
    steps = list(scenario.steps)
    opens = bool(steps) and fold(steps[0].text).startswith("a game of ")
    place = steps[0].place if opens else ""
    try:
        game = SavedGame(None, games, house, opening=steps.pop(0).text if opens else "", watch=watch)
        for step in steps:
            place = step.place
            game.say(f"{step.text}?" if step.checks else step.text)
    except InputError as error:
        raise error.at(place) from None
    return game


def empty_table(like: SavedGame, watch: LawWatch) -> SavedGame:
    """The same variants, readings and house rules, and a name alone seats a stranger."""
    umpire, table = like.umpire, like.umpire.table
    opening = table.game.opening(table.switches)
    game = SavedGame(None, umpire.games, umpire.house, opening=opening, strangers=True, watch=watch)
    readings = {dispute.id: table.setup.readings[dispute] for dispute in table.game.disputes}
    if chosen := [f"the table reads {id} as {reading}" for id, reading in readings.items() if reading]:
        game.say(*chosen)
    return game


def scenario_text(game: SavedGame, title: str, last: int = 0, secrets: bool = False) -> str:
    """Up to the entry with that number, or else to the end. What is still secret is left out, unless `secrets`."""
    standing = game.standing[: game.place(last) + 1] if last else game.standing
    games = games_in(rulings_of(standing))
    if secrets:
        scenarios = [checked_steps(rulings) for rulings in games]
    else:
        scenarios = public_scenarios(games, game.standing, game.umpire)
    return transcript(title, scenarios, game.umpire.house)


def save_scenario(game: SavedGame, path: Path, last: int = 0, secrets: bool = False) -> None:
    write_new(path, scenario_text(game, path.stem, last, secrets))


def write_new(path: Path, text: str) -> None:
    """Nothing is overwritten, and nothing half-written is left."""
    try:
        file = path.open("x", encoding="utf-8")
        try:
            with file:
                file.write(text)
        except OSError:
            path.unlink()
            raise
    except FileExistsError:
        raise InputError("That file is already there.", "Choose another name.", str(path)) from None
    except OSError as error:
        hint = "Check that the folder exists, is writable and has room."
        raise InputError(f"Cannot write it: {error.strerror}.", hint, str(path)) from None
