"""The command palette's list: every action of the table, and its boards."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, cast

from textual.command import DiscoveryHit, Hit, Hits, Provider

from tui.app.screens.actions import ACTIONS, BOARD_KEYS


class TableCommands(Provider):
    async def discover(self) -> Hits:
        for title, help, run in self._commands():
            yield DiscoveryHit(title, run, help=help)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for title, help, run in self._commands():
            if score := matcher.match(title):
                yield Hit(score, matcher.highlight(title), run, help=help)

    def _commands(self) -> Iterator[tuple[str, str, Callable[[], object]]]:
        screen = self.screen
        for action in ACTIONS:
            how = f"{action.key.title()}, or type" if action.key else "Or type"
            yield action.title, f'{action.help} {how} "{action.word}".', partial(screen.run_action, action.call)
        boards = cast(Any, screen).play.kit.boards
        for number, (key, board) in enumerate(zip(BOARD_KEYS, boards, strict=False)):
            yield f"{board.title} board", f"{key.title()} shows it.", partial(screen.run_action, f"board({number})")
