"""Other positions than the game's own: copies to try things on, scenarios, and new files."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten

from engine.core.rulebook.feature_files import Scenario, load_feature
from engine.core.saves.positions import empty_table, position_of, save_scenario
from engine.core.saves.saved_game import SavedGame
from proofs.laws import broken_laws
from tui.app.screens.dialogs import GAME_SUFFIX, SCENARIO_SUFFIX, ChoiceDialog, FileDialog, path_of, unused_name
from tui.app.screens.play import PlayScreen, explained

_NOT_KEPT = "not kept; Esc goes back"
_LONGEST_NAME = 40
_SECRETS = re.compile(r"(?i)(^|\s+)(with |--)secrets(\s+|$)")


class Positions(PlayScreen):
    def action_what_if(self, words: str = "") -> None:
        self._try_out(self.game.copy(), "WHAT IF", words)

    def action_ask(self, words: str = "") -> None:
        self._try_out(empty_table(self.game, broken_laws), "ASKING THE RULES", words)

    @explained
    def set_up(self, scenario: Scenario) -> None:
        umpire = self.game.umpire
        # A long name must not push the way back off the title.
        label = f"SCENARIO: {shorten(scenario.name, _LONGEST_NAME, placeholder='…')}"
        self._try_out(position_of(scenario, umpire.games, umpire.house, broken_laws), label)

    def action_open_scenario(self, words: str = "") -> None:
        def load(name: str) -> Callable[[], object]:
            return partial(
                self.choose_among, load_feature(path_of(name, SCENARIO_SUFFIX), self.game.umpire.games).scenarios
            )

        self._with_a_file(words, "Open a scenario", "It is played on a copy. This game stays as it is.", "", load)

    def choose_among(self, scenarios: Sequence[Scenario]) -> None:
        if len(scenarios) == 1:
            self.set_up(scenarios[0])
        else:
            choices = {scenario.name: partial(self.set_up, scenario) for scenario in scenarios}
            self.app.push_screen(ChoiceDialog("Open which scenario?", choices))

    def action_save_scenario(self, words: str = "", last: int = 0) -> None:
        def save(typed: str) -> Callable[[], object]:
            name, secrets = _SECRETS.subn("", typed)
            save_scenario(self.game, path := path_of(name or usual, SCENARIO_SUFFIX), last, bool(secrets))
            held = "with every secret" if secrets else "without what is still secret"
            return partial(self.tell, f"Saved as {path}, {held}. `sealawyer run` plays it.")

        usual = unused_name(self.game.path.stem if self.game.path else "position", SCENARIO_SUFFIX)
        note = 'What is still secret is left out, unless you add "with secrets" after the name.'
        self._with_a_file(words, "Save as a scenario", note, usual, save)

    def action_keep(self, words: str = "") -> None:
        def keep(name: str) -> Callable[[], object]:
            if self.game.keep(path := path_of(name, GAME_SUFFIX)):
                return self._carry_on
            return partial(self.tell, f"Kept as {path}. `sealawyer play {path}` goes on from here.")

        note = "Play goes on in it." if self.game.has_moved else "What you enter here afterwards does not go into it."
        self._with_a_file(words, "Keep as a new game", note, unused_name("position", GAME_SUFFIX), keep)

    def _carry_on(self) -> None:
        self.show_table()
        self.tell(f"Saved again as {self.game.path}, and play goes on in it.")
        if self.unplayed:
            (line, masked, on_request), self.unplayed = self.unplayed, None
            self.box.hide(masked, on_request)
            self.box.line.fill(line)

    def _try_out(self, game: SavedGame, label: str, line: str = "") -> None:
        def begin(screen: PlayScreen) -> None:
            screen.box.line.fill(line)
            if line:
                screen.submit(line)

        self.app.push_screen(type(self)(game, f"{label} ({_NOT_KEPT})", opening=begin))

    @explained
    def _with_a_file(
        self, given: str, title: str, note: str, name: str, use: Callable[[str], Callable[[], object]]
    ) -> None:
        if given:
            use(given)()
        else:
            self.app.push_screen(FileDialog(title, note, name, use))
