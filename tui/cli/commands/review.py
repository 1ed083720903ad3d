"""Judge a saved game again, and show the first ruling that would differ."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from engine.core.rulings import Verdict
from engine.core.saves.entries import rulings_of
from engine.core.saves.review import review as review_game
from engine.core.saves.saved_game import SavedGame
from engine.core.text import counted, listed
from engine.games import GAMES
from tui.cli.options import Houses, Json, house_of
from tui.cli.output import FINDING, FINE, say, say_json, say_lines
from tui.views.entries import difference_json, tell_difference


def review(
    game: Annotated[Path, typer.Argument(help="A saved game.")], houses: Houses = None, as_json: Json = False
) -> int:
    house = house_of(houses)
    with closing(SavedGame.existing(game, GAMES)) as saved:
        differences = list(review_game(saved, house if house.sources else None))
        judged = sum(ruling.verdict is Verdict.ALLOWED or ruling.turned_down for ruling in rulings_of(saved.standing))
    if as_json:
        say_json({"judged": judged, "differences": list(map(difference_json, differences))})
    elif differences:
        say(f"Of {counted(judged, 'ruling')}, {len(differences)} would differ. The game was left as it is. The first:")
        say_lines(tell_difference(differences[0]))
        if later := list(dict.fromkeys(each.number for each in differences[1:])):
            say(f"The others are in {'entries' if later[1:] else 'entry'} {listed(later)}.")
    else:
        say(f"No ruling would differ, out of {judged}.")
    return FINDING if differences else FINE
