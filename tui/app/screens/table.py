"""The main screen. `Panels` shows the game, `Play` hears the prompt, and this says what each key and command does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.command import Provider
from textual.events import Click
from textual.screen import Screen
from textual.widgets import Footer

from engine.core.dice import any_roll
from engine.core.errors import InputError
from engine.core.prompt.abbreviations import meant
from engine.core.saves.entries import last_move
from engine.core.saves.saved_game import SavedGame
from engine.core.text import fold, listed, printable
from tui.app.screens.actions import ACTIONS, BOARD_KEYS
from tui.app.screens.cues import standing_overrule
from tui.app.screens.lookups import Lookups
from tui.app.screens.palette import TableCommands
from tui.app.screens.play import Play
from tui.app.screens.positions import Positions
from tui.app.widgets.panels import Panels
from tui.dashboards.dashboard import Sheet

# Below this width the boards' keys share one place in the footer.
_ROOM_FOR_TITLES = 94


class TableScreen(Screen[None]):
    """A game that is not kept has a `label` to say so. `opening` is done once the screen is on show.

    Other screens are imported when they are first opened, so that the first frame does not wait for them.
    """

    AUTO_FOCUS = "PromptLine"
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {TableCommands}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back_out", show=False),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
        *(action.binding for action in ACTIONS[:2]),
        *(Binding(key, f"board({number})", "Board") for number, key in enumerate(BOARD_KEYS)),
        *(action.binding for action in ACTIONS[2:] if action.key),
    ]

    def __init__(
        self,
        game: SavedGame,
        label: str = "",
        script: Sequence[str] = (),
        opening: Callable[["TableScreen"], object] = lambda screen: None,
    ) -> None:
        super().__init__(classes="" if game.path else "scratch")
        self.game, self._opening = game, opening
        self.panels = Panels(game, label)
        self.play = play = Play(game, self.panels, self.action_do, script)
        self.box = play.box
        self.lookups, self.positions = Lookups(self, play), Positions(play, self._try_out)
        self._actions: dict[str, Callable[..., object]] = {
            "help": self._help,
            "why": self.lookups.why,
            "rules": self._rules,
            "amend": self._amend,
            "undo": lambda: play.enter(game.undo),
            "what if": self.positions.what_if,
            "redo": lambda: play.enter(game.redo),
            "overrule": lambda: play.say(*standing_overrule(game) or ["anyway"]),
            "confirm": self._confirm_the_board,
            "roll": self._roll,
            "seat": self.seat,
            "join": self.join,
            "hide": lambda: self.box.hide(not self.box.line.password, on_request=True),
            "note": self._note,
            "remind": self._remind,
            "done": self._done,
            "ask": self.positions.ask,
            "status": self._status,
            "score": self._score,
            "stop": self._stop,
            "news": self._news,
            "question": self.lookups.question,
            "odds": self.lookups.odds,
            "can": self.lookups.can,
            "show": lambda: self.positions.set_up(self.lookups.found_game()),
            "save scenario": self.positions.save_scenario,
            "open scenario": self.positions.open_scenario,
            "keep": self.positions.keep,
            "theme": lambda: self.app.action_toggle_dark(),
            "quit": lambda: self.app.exit(),
        }

    def compose(self) -> ComposeResult:
        yield from (*self.panels.compose(), self.play.notice, self.box, Footer(compact=True))

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The footer calls the boards by their titles, and names as many keys as it has room for."""
        active, room = super().active_bindings, self.app.size.width - len(" ^p more ")
        titles = {key: board.title for key, board in zip(BOARD_KEYS, self.play.kit.boards, strict=False)}
        if len(titles) > 1 and titles.keys() <= active.keys() and self.app.size.width < _ROOM_FOR_TITLES:
            first, *others = titles
            together = replace(active[first].binding, key_display=f"{first}-{others[-1][1:]}")
            active[first], titles = active[first]._replace(binding=together), {first: "Boards"}
            active |= {key: active[key]._replace(binding=replace(active[key].binding, show=False)) for key in others}
        for key, each in active.items():
            if each.binding.show:
                name = titles.get(key, each.binding.description)
                room -= len(f"{self.app.get_key_display(each.binding)} {name} ")
                active[key] = each._replace(binding=replace(each.binding, description=name, show=room >= 0))
        return active

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "board" or parameters[0] in range(len(self.play.kit.boards))

    def on_mount(self) -> None:
        self.play.show_table()
        self.call_after_refresh(self._opening, self)

    def on_unmount(self) -> None:
        if news := self.game.rescue():
            # It is printed once the terminal is back.
            self.app.exit(message=Text(printable(news)))
        self.game.close()

    def on_resize(self) -> None:
        if self.panels.drawn_at != self.app.size:
            self.panels.show(self.app.size)
        self.refresh_bindings()

    def on_click(self, event: Click) -> None:
        if (number := event.style.meta.get("entry")) and event.chain == 2:
            self.action_do("why", str(number))
        if word := event.style.meta.get("word"):
            self.box.line.insert_text_at_cursor(f"{word} ")

    def action_do(self, word: str, *words: str) -> None:
        with self.play.explaining():
            self._actions[word](*words)

    def action_back_out(self) -> None:
        if self.box.line.value or self.box.hiding or self.play.script:
            self.play.script, self.box.line.value = [], ""
            self.box.hide(False)
        elif self.lookups.stop():
            pass
        elif self.game.umpire.waiting:
            self.play.enter(lambda: self.game.say("never mind"))
        elif self.panels.board:
            self.panels.board = None
        elif self.panels.label:
            self.dismiss()
            return
        self.play.show_table()

    def action_page(self, direction: int) -> None:
        self.panels.log.page(direction * max(1, self.panels.log.size.height - 1))

    def action_board(self, number: int) -> None:
        board = self.play.kit.boards[number]
        self.panels.board = None if self.panels.board is board else board
        self.play.show_table()

    def _roll(self) -> None:
        if not (question := self.game.umpire.question) or not question.dice:
            raise InputError("No dice are due.", "Say the move first.")
        self.play.say(str(any_roll(Random(), question)), remark="rolled by the program")

    def _note(self, words: str = "") -> None:
        if words:
            self.play.enter(lambda: self.game.note(words, hidden=self.box.hiding))
        else:
            self.box.line.fill("note ")

    def _remind(self, words: str = "") -> None:
        if not words:
            self.box.line.fill("remind ")
            return
        text, found, until = words.rpartition(" until ")
        if not found:
            spans = (end for span, end in self.play.kit.habits.spans.items() if span in fold(words))
            text, until = words, next((end(self.game.umpire.table) for end in spans), "")
        self.play.enter(lambda: self.game.note(text, reminds=True, until=until, hidden=self.box.hiding))

    def _done(self, words: str = "") -> None:
        pending = self.game.history.reminders
        if not words and not pending:
            raise InputError("No reminder is pending.")
        self.play.enter(lambda: self.game.end_reminder(self.play.entry(words).number if words else pending[0].number))

    def _status(self, words: str = "") -> None:
        """With no name, it opens at the player who was named last."""
        from tui.app.screens.overviews import ProfileScreen

        names = [player.name for player in self.game.umpire.table.players]
        if not names:
            raise InputError("Nobody has a seat yet.", "Ctrl+N seats a player.")
        if not words:
            lately = [ruling.sentence for entry in self.game.entries[-4:] for ruling in entry.shown]
            words = next((name for line in reversed(lately) for name in names if line.startswith(name)), names[0])
        found = [name for name in names if fold(name) == fold(words)] or meant(words.rstrip("?"), names)
        if len(found) != 1:
            raise InputError("Whose sheet?", f"Say {listed(found or names, 'or')}.")
        self.app.push_screen(ProfileScreen(self.game, names.index(found[0])))

    def _confirm_the_board(self) -> None:
        if not (confirming := self.play.kit.confirming):
            raise InputError("Nothing is ever in doubt in this game.", "To correct something, say what is so.")
        self._fill_in([confirming(self.game.umpire.table)], ())

    def _score(self) -> None:
        from tui.app.screens.overviews import ScoreScreen

        if not (scoring := self.play.kit.scoring):
            raise InputError("The table keeps no score in this game.", "F12 shows what each player has.")
        self.app.push_screen(ScoreScreen(self.game, scoring, partial(self.action_do, "stop")))

    def _stop(self) -> None:
        scoring = self.play.kit.scoring
        if not (scoring and scoring.stop) or scoring.over(self.game.umpire.table):
            self._score()
        else:
            self.play.say(*["never mind"] * bool(self.game.umpire.waiting), scoring.stop)

    def _news(self) -> None:
        self.panels.log.add(self.panels.all_the_news())

    def _help(self, words: str = "") -> None:
        from tui.app.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.game, words or ("" if self.box.line.password else self.box.line.value)))

    def _rules(self, words: str = "") -> None:
        from tui.app.screens.rulebook import RulebookScreen

        last = last_move(self.game.standing, shown=True)
        cited = list(last.clauses) if last else []

        def say(line: str) -> None:
            self.play.enter(partial(self.game.say, line))

        self.app.push_screen(RulebookScreen(self.game, words, cited, say, self.positions.set_up))

    def _amend(self, words: str = "") -> None:
        from tui.app.screens.amend import AmendScreen, HistoryScreen

        if words:
            self.app.push_screen(AmendScreen(self.game, self.play.entry(words).number, self.play.show_entry))
        else:
            save = partial(self.positions.save_scenario, "")
            self.app.push_screen(HistoryScreen(self.game, lambda number: self.action_do("amend", str(number)), save))

    def seat(self, names: Sequence[str] = ()) -> None:
        from tui.app.screens.sheet import plain_sheet

        self._fill_in(self.play.kit.seating or [plain_sheet(self.game.umpire.table.game)], names)

    def join(self, names: Sequence[str] = ()) -> None:
        if self.play.kit.joining:
            self._fill_in(self.play.kit.joining, names)
        else:
            self.play.tell('Say "NAME is already playing" for each player. The rest is asked for when it is needed.')

    def _fill_in(self, sheets: Sequence[Sheet], names: Sequence[str]) -> None:
        from tui.app.screens.sheet import SheetScreen

        if sheets := [sheet for sheet in sheets if sheet.when(self.game.umpire.table)]:
            screen = SheetScreen(self.game, sheets[0], self.play.show_entry, names)
            self.app.push_screen(screen, lambda _: self._fill_in(sheets[1:], names))

    def _try_out(self, game: SavedGame, label: str, line: str) -> None:
        def begin(screen: TableScreen) -> None:
            screen.box.line.fill(line)
            if line:
                screen.play.submit(line)

        self.app.push_screen(TableScreen(game, f"{label} (not kept; Esc goes back)", opening=begin))
