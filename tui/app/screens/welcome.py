"""The first screen: the rules desk, a new game, one under way, a saved one, or the sample evening."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Footer, OptionList

from engine.core.errors import InputError
from engine.core.house_rules import NO_HOUSE, House
from engine.core.judging.attempts import CATCHING_UP
from engine.core.rulebook.feature_files import load_feature
from engine.core.saves.journal import DamagedSave
from engine.core.saves.saved_game import SavedGame
from engine.core.text import tidy
from engine.games import GAMES
from proofs.laws import broken_laws
from tui.app.screens.dialogs import GAME_SUFFIX, FileDialog, path_of, unused_name
from tui.app.screens.table import TableScreen
from tui.app.widgets.text import Words

_MOST_SAVED = 9


class WelcomeScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+t", "app.toggle_dark", "Light or dark"),
        Binding("ctrl+q", "app.quit", "Quit", priority=True),
    ]

    def __init__(self, house: House, sample: Path) -> None:
        super().__init__(classes="dialog")
        self._house = house
        games = (path for path in Path().glob(f"*{GAME_SUFFIX}") if path.is_file())
        self._saved = sorted(games, key=lambda path: -path.stat().st_mtime)[:_MOST_SAVED]
        self._problem = Words()
        self._choices: dict[str, Callable[[], object]] = {
            "Ask a rules question": self._desk,
            "Start a new game": partial(self._set_up, under_way=False),
            "Join a game that is under way": partial(self._set_up, under_way=True),
            "Play a short sample evening": partial(self._sample, sample),
            **{f"Open {tidy(path.name)}": partial(self._open, path) for path in self._saved},
            "Open a saved game by its path": self._ask_for_a_path,
        }

    def compose(self) -> ComposeResult:
        heading = Words("Sea Lawyer", classes="heading")
        note = Words("A rules desk and a referee's table. Choose with the arrow keys, then press Enter.")
        options = OptionList(*map(Text, self._choices), compact=True)
        yield Vertical(heading, note, options, self._problem, classes="box")
        yield Footer(compact=True, show_command_palette=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        try:
            list(self._choices.values())[event.option_index]()
        except InputError as error:
            self._problem.say(str(error), problem=True)

    def _desk(self) -> None:
        from tui.app.screens.desk import DeskScreen

        self.app.push_screen(DeskScreen(self._house))

    def _set_up(self, under_way: bool) -> None:
        from tui.app.screens.set_up import LastTime, SetUpScreen

        self.app.push_screen(SetUpScreen(LastTime.among(self._saved), self._house, under_way))

    def _sample(self, path: Path) -> None:
        first, *steps = load_feature(path).scenarios[0].steps
        game = SavedGame(None, GAMES, NO_HOUSE, opening=first.text, watch=broken_laws)
        script = [f"{step.text}?" if step.checks else step.text.removesuffix(CATCHING_UP) for step in steps]
        self.app.push_screen(TableScreen(game, "SAMPLE (not kept)", script))

    def _opening(self, path: Path) -> Callable[[], object]:
        """What shows the game's table, or else the offer to recover it."""
        if not path.is_file():
            raise InputError("There is no such file.", "Check the path.", str(path))
        try:
            return partial(self.app.push_screen, TableScreen(SavedGame(path, GAMES, self._house, watch=broken_laws)))
        except DamagedSave as damage:
            return partial(self._offer_to_recover, damage)

    def _open(self, path: Path) -> None:
        self._opening(path)()

    def _ask_for_a_path(self) -> None:
        def use(name: str) -> Callable[[], object]:
            return self._opening(path_of(name, GAME_SUFFIX))

        self.app.push_screen(FileDialog("Open a saved game", f"Such as games/friday{GAME_SUFFIX}", "", use))

    def _offer_to_recover(self, damage: DamagedSave) -> None:
        from engine.core.saves.recovery import recover

        def use(name: str) -> Callable[[], object]:
            news = str(recover(damage.path, new := path_of(name, GAME_SUFFIX), GAMES))
            game = SavedGame(new, GAMES, watch=broken_laws)
            return partial(self.app.push_screen, TableScreen(game, opening=lambda screen: screen.play.tell(news)))

        self._problem.say(str(damage), problem=True)
        note = f"{damage.message} {damage.advice} Enter copies its sound entries to this new file, and opens that."
        name = unused_name(f"{damage.path.with_suffix('')}-recovered", GAME_SUFFIX)
        self.app.push_screen(FileDialog(f"Recover {tidy(damage.path.name)}", note, name, use))
