"""Two pages that only show the game: a player's sheet, and the scores."""

from collections.abc import Callable
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from engine.core.saves.saved_game import SavedGame
from engine.core.text import tidy
from tui.app.screens.dialogs import BACK
from tui.app.screens.play import as_told
from tui.app.widgets.text import Words, paragraphs
from tui.dashboards.dashboard import Scoring
from tui.views.profile import profile_rows
from tui.views.scores import chart, course_of, score_lines


class _Page(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        BACK,
        Binding("enter", "dismiss", show=False),
        Binding("down", "scroll(1)", "Scroll", key_display="↑↓"),
        Binding("up", "scroll(-1)", show=False),
        Binding("pagedown", "scroll(15)", show=False),
        Binding("pageup", "scroll(-15)", show=False),
    ]

    def __init__(self, game: SavedGame) -> None:
        super().__init__(classes="page")
        self._game = game
        self._heading, self._text = Words(id="title"), Static()

    def compose(self) -> ComposeResult:
        yield from (self._heading, VerticalScroll(self._text, can_focus=False))
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self._show()

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)

    def _show(self) -> None:
        try:
            self._text.update(self._draw())
        except Exception as error:
            self._text.update(Text(str(as_told(error))))
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _draw(self) -> RenderableType:
        raise NotImplementedError


class ProfileScreen(_Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "turn(1)", "Other players", key_display="←→"),
        Binding("left,shift+tab", "turn(-1)", show=False),
        Binding("tab", "turn(1)", show=False),
        Binding("f12", "dismiss", show=False),
    ]

    def __init__(self, game: SavedGame, seat: int) -> None:
        super().__init__(game)
        self._seat = seat

    def action_turn(self, step: int) -> None:
        self._seat = (self._seat + step) % len(self._game.umpire.table.players)
        self._show()

    def _draw(self) -> RenderableType:
        players = self._game.umpire.table.players
        self._heading.say(f"{players[self._seat]} · {self._seat + 1} of {len(players)}")
        grid = Grid.grid(padding=(0, 1))
        grid.add_column(no_wrap=True)
        for heading, words in profile_rows(self._game.umpire, self._seat):
            grid.add_row(Text(heading, "bold cyan"), Text(tidy(words), "dim" if heading == "May not" else ""))
        return grid


class ScoreScreen(_Page):
    """`stop` ends the game, once the page has closed."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "stop", "Stop and score")]

    def __init__(self, game: SavedGame, scoring: Scoring, stop: Callable[[], None]) -> None:
        super().__init__(game)
        self._scoring, self._stop = scoring, stop

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "stop" or (bool(self._scoring.stop) and not self._scoring.over(self._game.umpire.table))

    def action_stop(self) -> None:
        self.dismiss()
        self._stop()

    def on_resize(self) -> None:
        self._show()

    def _draw(self) -> RenderableType:
        table, scoring, (width, height) = self._game.umpire.table, self._scoring, self.app.size
        title, *lines = score_lines(table, scoring)
        self._heading.say(title.text)
        room = height - 6 - sum(1 + len(line.text) // max(1, width - 3) for line in lines)
        tall = max(1, min(3, room // max(1, len(table.players)) - 1))
        bars = chart(course_of(self._game, scoring), scoring, width - 3, tall)
        heading = [Text(), Text(f"{scoring.unit.capitalize()} by {scoring.period}", "bold underline")] * bool(bars)
        drawn = [Text(line, no_wrap=True) for line in bars]
        for line in drawn:
            line.highlight_regex("[▁-█]+", "yellow")
        return Group(paragraphs([line._replace(indent=0) for line in lines]), *heading, *drawn)
