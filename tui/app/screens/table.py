"""The main screen's actions. `actions.py` lists them, and its base classes hold the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.command import Provider
from textual.events import Click

from engine.core.dice import any_roll
from engine.core.errors import InputError
from engine.core.saves.entries import last_move
from engine.core.text import fold
from tui.app.screens.actions import ACTIONS, BOARD_KEYS
from tui.app.screens.lookups import Lookups
from tui.app.screens.palette import TableCommands
from tui.app.screens.play import explained
from tui.app.screens.positions import Positions
from tui.dashboards.dashboard import Sheet


class TableScreen(Lookups, Positions):
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {TableCommands}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back_out", show=False),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def on_resize(self) -> None:
        """The footer names as many keys as it has room for."""
        keyed = [action.binding for action in ACTIONS if action.key]
        boards = zip(BOARD_KEYS, self.kit.boards, strict=False)
        keyed[2:2] = [Binding(key, f"board({n})", board.title) for n, (key, board) in enumerate(boards)]
        room = self.app.size.width - len(" ^p more ")
        for binding in keyed:
            room -= len(f"f1 {binding.description} ") * binding.show
            self._bindings.key_to_bindings[binding.key] = [replace(binding, show=binding.show and room >= 0)]
        self.refresh_bindings()

    def on_click(self, event: Click) -> None:
        if (number := event.style.meta.get("entry")) and event.chain == 2:
            self.action_why(str(number))

    def action_back_out(self) -> None:
        line = self.box.line
        if line.value or self.box.hiding or self.script:
            self.script, line.value = [], ""
            self.box.hide(False)
        elif self.stop_looking():
            pass
        elif self.game.umpire.waiting:
            self.enter(lambda: self.game.say("never mind"))
        elif self.board:
            self.board = None
        elif self.label:
            self.dismiss()
            return
        self.show_table()

    def action_page(self, direction: int) -> None:
        self.rulings.page(direction * max(1, self.rulings.size.height - 1))

    def action_board(self, number: int) -> None:
        board = self.kit.boards[number] if number < len(self.kit.boards) else None
        self.board = None if self.board is board else board
        self.show_table()

    def action_undo(self) -> None:
        self.enter(self.game.undo)

    def action_redo(self) -> None:
        self.enter(self.game.redo)

    def action_overrule(self) -> None:
        self.play("anyway")

    @explained
    def action_roll(self) -> None:
        if not (question := self.game.umpire.question) or not question.dice:
            raise InputError("No dice are due.", "Say the move first.")
        self.play(str(any_roll(Random(), question)), remark="rolled by the program")

    def action_hide(self) -> None:
        self.box.hide(not self.box.line.password, on_request=True)

    def action_note(self, words: str = "") -> None:
        if words:
            self.enter(lambda: self.game.note(words, hidden=self.box.hiding))
        else:
            self.box.line.fill("note ")

    def action_remind(self, words: str = "") -> None:
        if not words:
            self.box.line.fill("remind ")
            return
        text, found, until = words.rpartition(" until ")
        if not found:
            spans = (end for span, end in self.kit.habits.spans.items() if span in fold(words))
            text, until = words, next((end(self.game.umpire.table) for end in spans), "")
        self.enter(lambda: self.game.note(text, reminds=True, until=until, hidden=self.box.hiding))

    @explained
    def action_done(self, words: str = "") -> None:
        pending = self.game.history.reminders
        if not words and not pending:
            raise InputError("No reminder is pending.")
        self.enter(lambda: self.game.end_reminder(self.entry(words).number if words else pending[0].number))

    def action_help(self, words: str = "") -> None:
        from tui.app.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.game, words or ("" if self.box.line.password else self.box.line.value)))

    def action_rules(self, words: str = "") -> None:
        from tui.app.screens.rulebook import RulebookScreen

        last = last_move(self.game.standing, shown=True)

        def say(line: str) -> None:
            self.enter(partial(self.game.say, line))

        self.app.push_screen(RulebookScreen(self.game, words, list(last.clauses) if last else [], say, self.set_up))

    @explained
    def action_amend(self, words: str = "") -> None:
        from tui.app.screens.amend import AmendScreen, HistoryScreen

        if words:
            self.app.push_screen(AmendScreen(self.game, self.entry(words).number, self.show_entry))
        else:
            save = partial(self.action_save_scenario, "")
            self.app.push_screen(HistoryScreen(self.game, lambda number: self.action_amend(str(number)), save))

    def action_seat(self, names: Sequence[str] = ()) -> None:
        from tui.app.screens.sheet import plain_sheet

        self._fill_in(self.kit.seating or [plain_sheet(self.game.umpire.table.game)], names)

    def action_join(self, names: Sequence[str] = ()) -> None:
        if self.kit.joining:
            self._fill_in(self.kit.joining, names)
        else:
            self.tell('Say "NAME is already playing" for each player. The rest is asked for when it is needed.')

    @explained
    def action_show(self) -> None:
        if not self.found_game:
            raise InputError("No game has been found yet.", 'Ask for one, as in "can Anne is a traitor".')
        self.set_up(self.found_game)

    def action_theme(self) -> None:
        self.app.action_toggle_dark()

    def action_quit(self) -> None:
        self.app.exit()

    def _fill_in(self, sheets: Sequence[Sheet], names: Sequence[str]) -> None:
        from tui.app.screens.sheet import SheetScreen

        if sheets := [sheet for sheet in sheets if sheet.when(self.game.umpire.table)]:
            screen = SheetScreen(self.game, sheets[0], self.show_entry, names)
            self.app.push_screen(screen, lambda _: self._fill_in(sheets[1:], names))
