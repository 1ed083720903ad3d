"""The referee's table as an application: its themes, and the screen that it opens on."""

import gc
import os
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.command import Provider

from engine.core.house_rules import NO_HOUSE, House
from tui.app.screens.table import TableScreen
from tui.app.themes import DARK, DARK_INKS, LIGHT, LIGHT_INKS

SAMPLE_EVENING = Path(__file__).with_name("sample-evening.feature")


class SeaLawyer(App[None]):
    """It opens on `table`, or else on a choice of games."""

    TITLE = "Sea Lawyer"
    CSS_PATH = "table.tcss"
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = set()
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+p", "command_palette", "more", show=False, priority=True)]

    def __init__(self, table: TableScreen | None = None, house: House = NO_HOUSE) -> None:
        super().__init__()
        self._table = table
        self._house = house
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        # Set without their watchers, each of which would have all the CSS parsed again.
        self.set_reactive(App.ansi_theme_dark, DARK_INKS)
        self.set_reactive(App.ansi_theme_light, LIGHT_INKS)
        self.set_reactive(App.theme, DARK.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self._refresh_truecolor_filter(DARK_INKS)
        if (chosen := os.environ.get("TEXTUAL_THEME", "")) in self.available_themes:
            self.theme = chosen

    def on_mount(self) -> None:
        if self._table:
            self.push_screen(self._table)
        else:
            from tui.app.screens.welcome import WelcomeScreen

            self.push_screen(WelcomeScreen(self._house, SAMPLE_EVENING))

    def on_ready(self) -> None:
        if not gc.isenabled():
            # What was loaded lasts all evening, so no collection need ever go over it.
            gc.freeze()
            gc.enable()

    def action_toggle_dark(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name

    def action_command_palette(self) -> None:
        if isinstance(self.screen, TableScreen):
            super().action_command_palette()
