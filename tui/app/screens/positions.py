"""Other positions than the game's own: copies to try things on, scenarios, and new files."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten

from engine.core.rulebook.feature_files import load_feature
from engine.core.saves.positions import empty_table, position_of, save_scenario
from engine.core.saves.saved_game import SavedGame
from engine.core.scenario import Scenario
from proofs.laws import broken_laws
from tui.app.screens.dialogs import GAME_SUFFIX, SCENARIO_SUFFIX, ChoiceDialog, FileDialog, path_of, unused_name
from tui.app.screens.play import Play

_LONGEST_NAME = 40
_SECRETS = re.compile(r"(?i)(^|\s+)(with |--)secrets(\s+|$)")


class Positions:
    """`try_out` opens a table on a game that is not kept, given the game, its label and a first line."""

    def __init__(self, play: Play, try_out: Callable[[SavedGame, str, str], None]) -> None:
        self._play, self._game, self._try_out = play, play.game, try_out

    def what_if(self, words: str = "") -> None:
        self._try_out(self._game.copy(), "WHAT IF", words)

    def ask(self, words: str = "") -> None:
        self._try_out(empty_table(self._game, broken_laws), "ASKING THE RULES", words)

    def set_up(self, scenario: Scenario) -> None:
        umpire = self._game.umpire
        # A long name must not push the way back off the title.
        label = f"SCENARIO: {shorten(scenario.name, _LONGEST_NAME, placeholder='…')}"
        with self._play.explaining():
            self._try_out(position_of(scenario, umpire.games, umpire.house, broken_laws), label, "")

    def open_scenario(self, words: str = "") -> None:
        def load(name: str) -> Callable[[], object]:
            feature = load_feature(path_of(name, SCENARIO_SUFFIX), self._game.umpire.games)
            return partial(self.choose_among, feature.scenarios)

        self._with_a_file(words, "Open a scenario", "It is played on a copy. This game stays as it is.", "", load)

    def choose_among(self, scenarios: Sequence[Scenario]) -> None:
        if len(scenarios) == 1:
            self.set_up(scenarios[0])
        else:
            choices = {scenario.name: partial(self.set_up, scenario) for scenario in scenarios}
            self._play.box.app.push_screen(ChoiceDialog("Open which scenario?", choices))

    def save_scenario(self, words: str = "", last: int = 0) -> None:
        def save(typed: str) -> Callable[[], object]:
            name, secrets = _SECRETS.subn("", typed)
            save_scenario(self._game, path := path_of(name or usual, SCENARIO_SUFFIX), last, bool(secrets))
            held = "with every secret" if secrets else "without what is still secret"
            return partial(self._play.tell, f"Saved as {path}, {held}. `sealawyer run` plays it.")

        usual = unused_name(self._game.path.stem if self._game.path else "position", SCENARIO_SUFFIX)
        note = 'What is still secret is left out, unless you add "with secrets" after the name.'
        self._with_a_file(words, "Save as a scenario", note, usual, save)

    def keep(self, words: str = "") -> None:
        def keep(name: str) -> Callable[[], object]:
            if self._game.keep(path := path_of(name, GAME_SUFFIX)):
                return self._carry_on
            return partial(self._play.tell, f"Kept as {path}. `sealawyer play {path}` goes on from here.")

        note = "Play goes on in it." if self._game.has_moved else "What you enter here afterwards does not go into it."
        self._with_a_file(words, "Keep as a new game", note, unused_name("position", GAME_SUFFIX), keep)

    def _carry_on(self) -> None:
        self._play.show_table()
        self._play.tell(f"Saved again as {self._game.path}, and play goes on in it.")
        self._play.offer_unplayed()

    def _with_a_file(
        self, given: str, title: str, note: str, name: str, use: Callable[[str], Callable[[], object]]
    ) -> None:
        if given:
            use(given)()
        else:
            self._play.box.app.push_screen(FileDialog(title, note, name, use))
