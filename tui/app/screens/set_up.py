"""Setting up: the game, its variants, the house rules and a file. Last time's choices are offered."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, OptionList

from engine.core.clauses import Variant
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house import parse_house
from engine.core.house_rules import House
from engine.core.reading.files import read_text
from engine.core.saves.saved_game import SavedGame
from engine.core.text import listed, tidy
from engine.games import GAMES
from proofs.laws import broken_laws
from tui.app.screens.dialogs import BACK, GAME_SUFFIX, path_of, unused_name
from tui.app.screens.table import TableScreen
from tui.app.widgets.prompt_line import TextLine
from tui.app.widgets.text import Words

_NOT_HOUSE_RULES = ("pyproject.toml",)


@dataclass(frozen=True)
class LastTime:
    game: Game
    variants: tuple[Variant, ...]
    house: tuple[tuple[str, str], ...] = ()
    names: tuple[str, ...] = ()
    file: str = ""
    every_step: bool = False

    @classmethod
    def among(cls, saved: Iterable[Path]) -> "LastTime":
        """From the first of these that opens, or else the usual choices."""
        for path in saved:
            with suppress(InputError), closing(SavedGame.existing(path, GAMES)) as game:
                table = game.umpire.table
                names = tuple(map(str, table.players))
                return cls(table.game, table.switches, table.house.sources, names, path.name, table.setup.every_step)
        return cls(GAMES[0], GAMES[0].default_variants)


class Ticks(OptionList):
    """A list whose ticks can be read without colour."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "select", "Tick"),
        Binding("enter", "screen.start", "Start"),
    ]

    def __init__(self, title: str, tick: Callable[[int], None], id: str) -> None:
        super().__init__(id=id)
        self.border_title = title
        self._tick = tick

    def show(self, items: Sequence[tuple[str, bool]], marks: str = "[x]") -> None:
        at = self.highlighted or 0
        blank = f"{marks[0]} {marks[2]}"
        self.set_options(Text(f"{marks if on else blank} {tidy(name)}", "bold" if on else "") for name, on in items)
        self.highlighted = min(at, len(items) - 1) if items else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._tick(event.option_index)


class _FileName(TextLine):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Start")]


class SetUpScreen(Screen[None]):
    AUTO_FOCUS = "#variants"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", "Next list"),
        BACK,
    ]

    def __init__(self, last: LastTime, given: House, under_way: bool) -> None:
        super().__init__(classes="page")
        self._last, self._under_way = last, under_way
        self._game, self._variants = last.game, last.variants
        # A file that is still in the folder is read afresh, and one that is not comes from the old game.
        files = {path.name: None for path in sorted(Path().glob("*.toml")) if path.name not in _NOT_HOUSE_RULES}
        self._houses: dict[str, str | None] = dict(last.house) | files | dict(given.sources)
        self._ticked = {name for name, _ in given.sources or last.house}
        self._games_list = Ticks("Game", self._pick_game, "games")
        self._variants_list = Ticks("Variants", self._tick_variant, "variants")
        self._modules_list = Ticks("Modules", self._tick_module, "modules")
        self._houses_list = Ticks("House rules (*.toml here)", self._tick_house, "houses")
        self._every_step = last.every_step
        self._pace_list = Ticks("The referee enters", self._pick_pace, "pace")
        self._file = _FileName(unused_name(f"evening-{date.today()}", GAME_SUFFIX), id="file")
        self._notice = Words(f"Ticked as in {last.file}." if last.file else "The usual variants are ticked.", "notice")

    def compose(self) -> ComposeResult:
        yield Words("Join a game that is under way" if self._under_way else "A new game", id="title")
        self._file.border_title = "Save it as"
        others = Vertical(self._file, self._houses_list, self._games_list, self._modules_list)
        yield Horizontal(Vertical(self._variants_list, self._pace_list), others, id="lists")
        yield from (self._notice, Footer(compact=True, show_command_palette=False))

    def on_mount(self) -> None:
        self._show()

    def on_input_submitted(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        try:
            if (path := path_of(self._file.value, GAME_SUFFIX)).exists():
                hint = "Choose another name, or go back and open it."
                raise InputError("That file is already there.", hint, str(path))
            ticked = ((name, text) for name, text in self._houses.items() if name in self._ticked)
            house = parse_house([(name, text or read_text(Path(name))) for name, text in ticked], GAMES)
            game = SavedGame(path, GAMES, house, opening=self._game.opening(self._variants), watch=broken_laws)
            if self._every_step:
                game.say("the table enters every step")
        except InputError as error:
            self._notice.say(str(error), problem=True)
            return
        seat = TableScreen.join if self._under_way else TableScreen.seat
        self.app.switch_screen(TableScreen(game, opening=lambda screen: seat(screen, self._last.names)))

    def _pick_game(self, at: int) -> None:
        self._game = game = GAMES[at]
        self._variants = self._last.variants if game is self._last.game else game.default_variants
        self._show()

    def _pick_pace(self, at: int) -> None:
        self._every_step = bool(at)
        self._show()

    def _tick_variant(self, at: int) -> None:
        variant = self._game.variants[at]
        self._switch({variant}, ticking=variant not in self._variants)

    def _tick_module(self, at: int) -> None:
        """The first line stands for them all."""
        modules = self._game.modules[at - 1 : at] if at else self._game.modules
        omissions = {module.omission for module in modules}
        ticking = not omissions.isdisjoint(self._variants)
        self._switch(omissions if not ticking else omissions.intersection(self._variants), ticking)

    def _switch(self, switches: set[Variant], ticking: bool) -> None:
        game, asked = self._game, switches.symmetric_difference(self._variants)
        self._variants = game.with_prerequisites(asked) if ticking else game.without_dependents(asked)
        moved = asked.symmetric_difference(self._variants)
        others = listed([*(variant for variant in game.variants if variant in moved), *game.left_out(moved)])
        told = f"Also ticked, as needed: {others}." if ticking else f"Also unticked, for lack of it: {others}."
        self._notice.say(told if others else "")
        self._show()

    def _tick_house(self, at: int) -> None:
        self._ticked ^= {list(self._houses)[at]}
        self._show()

    def _show(self) -> None:
        self._games_list.show([(str(game), game is self._game) for game in GAMES], "(•)")
        self._variants_list.show([(str(variant), variant in self._variants) for variant in self._game.variants])
        paces = [("Only what matters", not self._every_step), ("Every step", self._every_step)]
        self._pace_list.show(paces, "(•)")
        self._houses_list.show([(name, name in self._ticked) for name in self._houses])
        left_out, expansion = self._game.left_out(self._variants), self._game.expansion
        modules = [(module.names[0], module not in left_out) for module in self._game.modules]
        self._modules_list.display = bool(expansion)
        self._modules_list.show([(f"All of {expansion.title}", not left_out), *modules] if expansion else [])
