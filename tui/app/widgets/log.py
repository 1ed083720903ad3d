"""The log of rulings. It words only what is scrolled into view, so a long game costs no more than a short one."""

from collections.abc import Iterable

from rich.style import Style
from rich.text import Text
from textual.events import MouseScrollDown, MouseScrollUp
from textual.strip import Strip
from textual.widget import Widget

from engine.core.saves.entries import Entry
from engine.core.saves.saved_game import SavedGame
from engine.core.text import printable
from tui.dashboards import kit_of
from tui.views.entries import tell_entry
from tui.views.lines import Line

_MARGIN = 1


class RulingLog(Widget):
    """Drawn from the bottom up. Besides the entries it holds asides, such as the answer to "why"."""

    def __init__(self, game: SavedGame) -> None:
        super().__init__()
        self._game = game
        self._items: list[Entry | list[Line]] = list(game.entries)
        # The lines of the last `_worded` items, bottom one first.
        self._strips: list[Strip] = []
        self._worded = 0
        self._width = 0
        self._back = 0

    def add(self, item: Entry | Iterable[Line]) -> None:
        """An item that is taller than the log shows from its top."""
        self._items.append(item if isinstance(item, Entry) else list(item))
        self._strips, self._worded = [], 0
        self._back = 0
        self.call_after_refresh(self._show_from_the_top)
        self.refresh()

    def extend(self, lines: list[Line]) -> None:
        """More of the last aside, unless an entry has come since."""
        if isinstance(aside := self._items[-1], list):
            self._items.pop()
            self.add([*aside, *lines])

    def _show_from_the_top(self) -> None:
        if self._width and (over := len(self._wrapped(self._items[-1])) - self.size.height) > 0:
            self._back = 0
            self.page(-over)

    def page(self, lines: int) -> None:
        self._reach(self._back - lines + self.size.height)
        self._back = max(0, min(self._back - lines, len(self._strips) - self.size.height))
        self.refresh()

    def on_mouse_scroll_up(self, event: MouseScrollUp) -> None:
        self.page(-3)

    def on_mouse_scroll_down(self, event: MouseScrollDown) -> None:
        self.page(3)

    def render_line(self, y: int) -> Strip:
        height = self.size.height
        self._reach(self._back + height)
        at = self._back + min(height, len(self._strips)) - 1 - y
        strip = self._strips[at] if 0 <= at < len(self._strips) else Strip([])
        if self._back and y == height - 1:
            more = Text(f" ↓ {self._back} more: PgDn ", "reverse")
            mark = Strip(more.render(self.app.console)).apply_style(Style(reverse=True))
            strip = Strip.join([strip.adjust_cell_length(self._width - more.cell_len), mark])
        return strip.adjust_cell_length(self._width).apply_style(self.rich_style)

    def _reach(self, lines: int) -> None:
        if self._width != self.size.width:
            self._strips, self._worded, self._width = [], 0, self.size.width
        while len(self._strips) < lines and self._worded < len(self._items):
            self._worded += 1
            self._strips += reversed(self._wrapped(self._items[-self._worded]))

    def _wrapped(self, item: Entry | list[Line]) -> list[Strip]:
        game, console, strips = self._game, self.app.console, []
        lines, label, meta = item, "", {}
        if isinstance(item, Entry):
            lines = list(tell_entry(item, game.entries, kit_of(game.umpire.table.game).cues, game.umpire.table))
            label, meta = f"{item.number}. ", {"entry": item.number}
        assert isinstance(lines, list)
        for line in lines:
            first, hanging = _MARGIN + 2 * line.indent, _MARGIN + max(4, 2 * line.indent)
            text = Text(" " * first + (label if not line.indent else "") + printable(line.text))
            text.stylize(line.style, first)
            text.stylize(Style(meta=meta))
            head, *rest = text.wrap(console, max(20, self._width))
            if rest:
                remainder = text[len(head) :]
                remainder = remainder[len(remainder) - len(remainder.plain.lstrip()) :]
                rest = list(remainder.wrap(console, max(20, self._width) - hanging))
            for part in (head, *(Text(" " * hanging) + each for each in rest)):
                strips.append(Strip(part.render(console)))
        return strips
