"""The main screen's layout and its prompt: what is shown, and how a line becomes an entry."""

import re
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.events import Click
from textual.screen import Screen
from textual.widgets import Footer, Static

from engine.core.errors import InputError
from engine.core.saves.entries import Entry, EntryKind
from engine.core.saves.journal import MovedSave
from engine.core.saves.saved_game import SavedGame
from engine.core.saves.secrets import NOT_REPEATED, SecretError, asks_a_secret, discreet, suspected, would_lay_bare
from engine.core.text import fold, printable, tidy
from tui.app.screens.actions import TableAction, typed_action
from tui.app.screens.cues import DONT_KNOW, cue, empty_line, may_play_on
from tui.app.screens.dialogs import YesOrNo
from tui.app.widgets.log import RulingLog
from tui.app.widgets.panels import BoardView, Words, captains
from tui.app.widgets.prompt_line import PromptBox
from tui.dashboards import dashboard_of, kit_of
from tui.dashboards.dashboard import Board, Kit, known
from tui.views.story import remark_of

# From this size on, or taller with over four players, the boards stand beside the log.
WIDE, TALL = 140, 36
FAULT = "Sea Lawyer has a fault here"
# The commands whose words are kept in the log, where they can be hidden, and those that quote sentences in errors.
_KEPT, _QUOTING = ("note", "remind"), ("remind", "odds", "can")


def as_told(error: Exception) -> InputError:
    """A fault in a rule must not end the evening. The game has been rolled back by the time it gets here."""
    if isinstance(error, InputError):
        return error
    place = traceback.extract_tb(error.__traceback__)[-1]
    hint = "Nothing has changed. Set the facts by hand, and please report it."
    return InputError(f"{FAULT} ({type(error).__name__} in {Path(place.filename).name}:{place.lineno}).", hint)


def explained(action: Callable[..., None]) -> Callable[..., None]:
    """Bad input is told on the screen."""

    @wraps(action)
    def guarded(screen: "PlayScreen", *words: Any) -> None:
        try:
            action(screen, *words)
        except Exception as error:
            screen.complain(as_told(error))

    return guarded


class PlayScreen(Screen[None]):
    """A game that is not kept has a `label` to say so. A `script` is put on the prompt a line at a time.

    `opening` is done once the screen is on show.
    """

    AUTO_FOCUS = "PromptLine"

    def __init__(
        self,
        game: SavedGame,
        label: str = "",
        script: Sequence[str] = (),
        opening: Callable[[Any], object] = lambda screen: None,
    ) -> None:
        super().__init__(classes="" if game.path else "scratch")
        self.game = game
        self.label = label
        self._opening = opening
        self.board: Board | None = None
        self._drawn_at = (0, 0)
        self._urgent: Board | None = None
        self.script = list(script)
        self.rulings = RulingLog(game)
        self._secret_words = False
        # The line that could not be saved, whether it was masked, and whether that was asked for.
        self.unplayed: tuple[str, bool, bool] | None = None
        history = [entry.typed for entry in game.entries[1:] if entry.deed is EntryKind.SAID and not entry.veiled]
        self.box = PromptBox(game.prompt, self.submit, history, self._describe)
        self._title, self._due, self._news = Words(id="title"), Words(id="due"), Words(id="news")
        self._reminders, self._notice, self._captains = Words(id="reminders"), Words(id="notice"), Static(id="captains")
        self._inline, self._upper, self._lower = BoardView("board"), BoardView("upper"), BoardView("lower")
        self._side = Vertical(self._upper, self._lower, id="side")

    @property
    def kit(self) -> Kit:
        return kit_of(self.game.umpire.table.game)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._captains, self._inline, self._due, self._news, self._reminders)
        yield Horizontal(self.rulings, self._side, id="body")
        yield from (self._notice, self.box, Footer(compact=True))

    def on_mount(self) -> None:
        self.show_table()
        self.call_after_refresh(self._opening, self)

    def on_unmount(self) -> None:
        if news := self.game.rescue():
            # It is printed once the terminal is back.
            self.app.exit(message=Text(printable(news)))
        self.game.close()

    def on_resize(self) -> None:
        if self._drawn_at != self.app.size:
            self._show_panels()

    def on_click(self, event: Click) -> None:
        if word := event.style.meta.get("word"):
            self.box.line.insert_text_at_cursor(f"{word} ")

    def submit(self, line: str) -> None:
        """A line that cannot be used stays on the prompt, to be mended."""
        umpire = self.game.umpire
        self._secret_words = False
        if command := self._command(line):
            self._do(line, *command)
        elif fold(line) in DONT_KNOW and umpire.waiting:
            self._say(lambda: self.game.say("never mind", remark="not known, so it is asked again when needed"))
        elif line:
            self._say_typed(line)
        elif may_play_on(umpire):
            self._asking_first(["play on"], lambda: self._say(lambda: self.game.say("play on")))

    def play(self, line: str, remark: str = "") -> None:
        """A sentence that a key stands for."""
        self._asking_first([line], lambda: self.enter(lambda: self.game.say(line, remark=remark)))

    def enter(self, make_entry: Callable[[], Entry]) -> Entry | None:
        try:
            entry = make_entry()
        except Exception as error:
            self.complain(as_told(error))
            return None
        self.show_entry(entry)
        return entry

    def show_entry(self, entry: Entry) -> None:
        self.rulings.add(entry)
        self.script = self.script[1:] if self.script[:1] == [entry.typed] else []
        self.show_table()

    def entry(self, words: str) -> Entry:
        with suppress(ValueError):
            if 1 <= (number := int(words.rstrip("."))) <= len(self.game.entries):
                return self.game.entries[number - 1]
        raise InputError(f'There is no entry "{words}".', f"Give a number from 1 to {len(self.game.entries)}.")

    def complain(self, error: InputError) -> None:
        if self._secret_words and '"' in str(error):
            error = SecretError(NOT_REPEATED)
        masks = isinstance(error, SecretError) and bool(self.box.line.value)
        self._notice.say(f"{error}{' Ctrl+G shows the line.' * masks}", "problem")
        if masks:
            self.box.hide(True)

    def tell(self, news: str) -> None:
        self._notice.say(news)

    def show_table(self) -> None:
        self._show_panels()
        self._notice.say(cue(self.game, scripted=bool(self.script)))
        if self.script:
            self.box.line.fill(self.script[0])
        still_typing = self.box.hiding or (self.box.line.password and bool(self.box.line.value))
        self.box.hide(still_typing or asks_a_secret(self.game.umpire))
        self.call_after_refresh(self._add_the_chance, len(self.game.entries))

    def _add_the_chance(self, entries: int) -> None:
        """It comes a moment after the ruling, which must not wait for it."""
        question = self.game.umpire.question if entries == len(self.game.entries) else None
        if question and question.dice and self._notice.text == question.text:
            from engine.core.analysis.odds import chance_beside

            if chance := chance_beside(self.game.umpire):
                self._notice.say(f"{question.text} {'Chance: ' * chance[0].isdigit()}{chance}.")

    def _do(self, line: str, action: TableAction, words: str) -> None:
        hiding = self.box.hiding
        if hiding and words and action.word not in _KEPT:
            self.complain(SecretError("That is a command, which would show its words."))
            return
        secret = hiding or bool(suspected(words, self.game.umpire.table))
        self._secret_words = secret and action.word in _QUOTING
        self.box.line.clear()
        if not secret:
            self.box.line.remember(line)
        self._notice.remove_class("problem")
        getattr(self, f"action_{action.name}")(*[words] * bool(words))
        if self._notice.has_class("problem") and words:
            self.box.line.fill(line)
            self.box.hide(hiding or self._secret_words)
        elif hiding and not self.box.line.value:
            self.box.hide(False)
            self.box.hide(asks_a_secret(self.game.umpire))

    def _say_typed(self, line: str) -> None:
        try:
            said = self.box.meaning()
        except InputError as error:
            # A line with no figure in it is left in sight, for Tab to finish.
            self._refuse(discreet(error, [line], self.game.umpire) if re.search(r"\d", line) else error)
        except Exception as error:
            self._refuse(error)
        else:
            say = partial(self.game.say, *said.lines, typed=line, remark=said.remark, hidden=self.box.hiding)
            self._asking_first(said.lines, lambda: self._say(say))

    def _asking_first(self, lines: Sequence[str], go_on: Callable[[], object]) -> None:
        """Undo cannot take back what the players have seen."""
        # A fault in a rule is told when the lines are played.
        with suppress(Exception):
            if would_lay_bare(lines, self.game.umpire):
                question = "That ends the game, and shows its secrets to everyone. Go on?"
                self.box.line.clear()
                self.app.push_screen(YesOrNo(question, "keep them secret", "show them", go_on))
                return
        go_on()

    def _say(self, make_entry: Callable[[], Entry]) -> None:
        typed = self.box.line.value
        try:
            entry = make_entry()
        except MovedSave as error:
            self.unplayed = typed, self.box.line.password, self.box.hiding
            self.complain(error)
            return
        except Exception as error:
            self._refuse(error)
            return
        if typed and not entry.veiled:
            self.box.line.remember(entry.typed)
        self.box.line.clear()
        self.box.hide(False)
        self.show_entry(entry)

    def _refuse(self, error: Exception) -> None:
        masked = self.box.hiding or (self.box.line.password and not isinstance(error, SecretError))
        self.complain(SecretError("That was not played.") if masked else as_told(error))

    def _command(self, line: str) -> tuple[TableAction, str] | None:
        """A player may be called Can or Roll."""
        names = (fold(player.name) for player in self.game.umpire.table.players)
        return None if any(fold(line).startswith(f"{name} ") for name in names) else typed_action(line)

    def _describe(self, line: str) -> str:
        if command := self._command(line):
            return f"Enter: {command[0].word} {command[0].takes}".strip() + f". {command[0].help}"
        return "" if line else empty_line(self.game.umpire)

    def _show_panels(self) -> None:
        umpire, (width, height) = self.game.umpire, self.app.size
        self._drawn_at = width, height
        table, boards = umpire.table, self.kit.boards
        dashboard = dashboard_of(table)
        variants = table.game.name_variants(table.switches)
        name = self.label or (self.game.path.name if self.game.path else "NOT KEPT")
        self._title.say(" · ".join((name, *umpire.house.names, variants or str(table.game))))
        large = width >= WIDE and height >= TALL + 2 * max(0, len(dashboard.rows) - 4) and bool(boards)
        urgent = next((board for board in boards if board.opens and known(partial(board.live, table)) == "True"), None)
        if urgent is not self._urgent:
            self.board, self._urgent = urgent, urgent
        inline = None if large else self.board
        self._side.display = large
        self._inline.show(inline, table)
        if large:
            live = [board for board in boards[1:] if known(partial(board.live, table)) == "True"]
            self._upper.show(boards[0], table)
            self._lower.show(self.board if self.board in boards[1:] else live[-1] if live else None, table)
        self._captains.display = bool(dashboard.rows) and not inline
        lately = " ".join(ruling.sentence for entry in self.game.entries[-4:] for ruling in entry.shown)
        self._captains.update(captains(dashboard, width - 2, max(12, height - 16), lately) or Text())
        self._due.say(dashboard.due)
        self._news.styles.max_height = 2 if height < TALL else 3
        self._news.say("" if inline else " · ".join(dashboard.news))
        reminders = (f"{entry.number}. {tidy(remark_of(entry))}" for entry in self.game.history.reminders)
        self._reminders.say(f"Remember: {listed}" if (listed := " · ".join(reminders)) else "")
