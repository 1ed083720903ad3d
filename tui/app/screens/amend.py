"""Amending: find an old entry, say what it should have been, see what follows, and choose how to take it in."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, OptionList, Static

from engine.core.errors import InputError
from engine.core.prompt.discretion import SecretError
from engine.core.prompt.prompt import Prompt
from engine.core.saves.amendment import Amendment
from engine.core.saves.entries import Entry, EntryKind
from engine.core.saves.saved_game import SavedGame
from engine.core.text import counted, fold, tidy
from tui.app.screens.play import as_told
from tui.app.screens.search_page import SearchPage
from tui.app.widgets.prompt_line import PromptBox, TextLine
from tui.app.widgets.text import Words, paragraphs
from tui.views.entries import consequences, gist, tell_difference, tell_entry
from tui.views.lines import Line

_MOST_LISTED, _MOST_DIFFERENCES = 200, 60


class _Search(TextLine):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Amend")]


class HistoryScreen(SearchPage):
    """The entries that stand. `amend` and `save` take an entry's number."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Save up to here as a scenario"),
        Binding("pageup", "move(-10)", show=False, priority=True),
        Binding("pagedown", "move(10)", show=False, priority=True),
    ]

    def __init__(self, game: SavedGame, amend: Callable[[int], None], save: Callable[[int], None]) -> None:
        super().__init__(_Search("", "Find an entry by a name, a word or its number"))
        self._amend, self._save = amend, save
        self._lines = {entry.number: _listing(entry) for entry in game.standing[1:]}
        self._found: list[int] = []

    def compose(self) -> ComposeResult:
        yield from (Words("Amend an entry", id="title"), self.search, self.options)
        yield Footer(compact=True, show_command_palette=False)

    def look_for(self, words: str) -> None:
        wanted = fold(words).split()
        found = [n for n, line in self._lines.items() if all(f" {word}" in f" {fold(line)}" for word in wanted)]
        self._found = found[-_MOST_LISTED:]
        self.options.set_options(Text(self._lines[number]) for number in self._found)
        self.options.highlighted = len(self._found) - 1 if found else None

    def on_option_list_option_selected(self) -> None:
        self._leave_for(self._amend)

    def on_input_submitted(self) -> None:
        self._leave_for(self._amend)

    def action_save(self) -> None:
        self._leave_for(self._save)

    def _leave_for(self, then: Callable[[int], None]) -> None:
        if self.options.highlighted is not None:
            self.dismiss()
            then(self._found[self.options.highlighted])


def _listing(entry: Entry) -> str:
    last = entry.shown[-1] if entry.shown else None
    verdict = f" ({last.verdict})" if last and last.verdict not in ("allowed", "set") else ""
    return tidy(f"{entry.number}. {gist(entry)}{verdict}")


class AmendScreen(Screen[None]):
    AUTO_FOCUS = "PromptLine"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Back"),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", "Scroll", priority=True),
    ]

    def __init__(self, game: SavedGame, number: int, show: Callable[[Entry], None]) -> None:
        """Raises `InputError` if there is no such entry to amend."""
        super().__init__(classes="page")
        at = game.place(number)
        self._game, self._entry, self._show = game, game.standing[at], show
        self._amendment: Amendment | None = None
        self._box = PromptBox(Prompt(game.umpire_before(at)), self._try, describe=_describe)
        self._report, self._notice = Static(), Words(id="notice")
        self._ways = OptionList(
            "Correct from now on: later rulings stand as they were played",
            "Replay: later entries are judged again, with the same dice",
            compact=True,
            id="ways",
        )

    def compose(self) -> ComposeResult:
        yield Words(f"Amend entry {self._entry.number}", id="title")
        yield from (VerticalScroll(self._report, can_focus=False), self._notice, self._box, self._ways)
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self._box.hide(self._entry.hidden)
        self._box.line.fill("" if self._entry.veiled else "; ".join(self._entry.lines))
        self._edit()

    def action_back(self) -> None:
        if self._amendment:
            self._edit()
        else:
            self.dismiss()

    def action_page(self, direction: int) -> None:
        report = self.query_one(VerticalScroll)
        report.scroll_relative(y=direction * (report.size.height - 1), animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        assert self._amendment
        try:
            entry = self._game.amend(self._amendment.replay if event.option_index else self._amendment.correction)
        except InputError as error:
            self._notice.say(str(error), problem=True)
            return
        self.dismiss()
        self._show(entry)

    def _edit(self) -> None:
        self._amendment = None
        self._report.update(paragraphs([_heading("As it stands"), *self._told(self._entry)]))
        self._notice.say("Say what it should have been. To add something forgotten, put it after a semicolon.")
        self._box.display, self._ways.display = True, False
        self.set_focus(self._box.line)

    def _try(self, line: str) -> None:
        try:
            meant = [self._game.umpire.as_typed(each) for each in self._box.meaning().lines] if line else []
            self._amendment = made = self._game.amendment(self._entry.number, meant)
        except Exception as error:
            self._notice.say(str(as_told(error)), problem=True)
            self._box.hide(self._entry.hidden or isinstance(error, SecretError))
            return
        count = len(made.differences)
        lines = [_heading("As amended"), *(self._told(made.amended) or [Line("Struck out.", indent=0)])]
        lines += [_heading("If corrected from now on"), Line(consequences(made.correction), indent=0)]
        lines += [_heading(f"If replayed, {counted(count, 'later ruling')} would change")]
        lines += [Line(consequences(made.replay), indent=0)]
        lines += [told for each in made.differences[:_MOST_DIFFERENCES] for told in tell_difference(each)]
        lines += [Line(f"And {count - _MOST_DIFFERENCES} more.", indent=0)] * (count > _MOST_DIFFERENCES)
        self._report.update(paragraphs(lines))
        self._notice.say("Nothing has changed yet. Either way, undo takes the amendment back.")
        self._box.display, self._ways.display = False, True
        self._ways.highlighted = 0
        self.set_focus(self._ways)

    def _told(self, entry: Entry) -> list[Line]:
        table = self._game.umpire.table
        lines = (
            tell_entry(entry, self._game.entries, table=table) if entry.rulings or entry.deed is EntryKind.NOTE else ()
        )
        return [line for line in lines if line.style != "dim" and not line.text.startswith("Remember")]


def _describe(line: str) -> str:
    return "" if line else "Enter: strike the entry out"


def _heading(text: str) -> Line:
    return Line(text, "bold magenta", 0)
