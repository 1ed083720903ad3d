"""`sealawyer review`."""

from contextlib import closing
from pathlib import Path

from engine.core.house_rules import House
from engine.core.rulings import Ruling, Verdict
from engine.core.saves import replay
from engine.core.saves.entries import rulings_of
from engine.core.saves.saved_game import SavedGame
from engine.core.text import counted, listed
from engine.games import GAMES
from tui.cli.output import FINDING, FINE, say, say_json, say_lines
from tui.views.story import tell_difference


def review(path: Path, house: House, as_json: bool) -> int:
    with closing(SavedGame.existing(path, GAMES)) as game:
        differences = list(replay.review(game, house if house.sources else None))
        judged = sum(ruling.verdict is Verdict.ALLOWED or ruling.turned_down for ruling in rulings_of(game.standing))
    if as_json:
        say_json({"judged": judged, "differences": [_as_json(difference) for difference in differences]})
    elif differences:
        say(f"Of {counted(judged, 'ruling')}, {len(differences)} would differ. The game was left as it is. The first:")
        say_lines(tell_difference(differences[0]))
        if later := list(dict.fromkeys(each.number for each in differences[1:])):
            say(f"The others are in {'entries' if later[1:] else 'entry'} {listed(later)}.")
    else:
        say(f"No ruling would differ, out of {judged}.")
    return FINDING if differences else FINE


def _as_json(difference: replay.Difference) -> dict[str, object]:
    def told(ruling: Ruling) -> dict[str, object]:
        return {"verdict": ruling.verdict, "reason": ruling.reason, "outcome": ruling.outcome}

    before, after = difference.before, difference.after
    sides = {"before": told(before), "after": after and told(after)}
    return {"entry": difference.number, "sentence": before.sentence, **sides, "note": difference.why}
