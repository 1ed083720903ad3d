"""A page with a search line above a list. The line keeps the keys, and the arrows move in the list."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import OptionList

from tui.app.screens.dialogs import BACK
from tui.app.widgets.prompt_line import TextLine


class SearchPage(Screen[None]):
    AUTO_FOCUS = "TextLine"
    BINDINGS: ClassVar[list[BindingType]] = [
        BACK,
        Binding("down", "move(1)", "Choose", key_display="↑↓"),
        Binding("up", "move(-1)", show=False),
    ]

    def __init__(self, search: TextLine) -> None:
        super().__init__(classes="page")
        self.search = search
        self.options = OptionList(compact=True)
        self.options.can_focus = False

    def look_for(self, words: str) -> object:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.look_for(self.search.value)

    def on_input_changed(self, event: TextLine.Changed) -> None:
        if event.value == self.search.value:
            self.look_for(event.value)

    def action_move(self, step: int) -> None:
        if self.options.highlighted is not None:
            self.options.highlighted = max(0, min(self.options.option_count - 1, self.options.highlighted + step))
