"""Where in the source a move raises an error. It is slower, so it is asked only of a move that is known to."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from proofs.translate.translator import Translator
from proofs.translate.values import Value


class CrashTranslator(Translator):
    """Its `marks` are the places."""

    _line = 0

    def crash(self) -> NoReturn:
        file = Path(self._frames[-1].function.__code__.co_filename)
        self.mark(f"{file.parent.name}/{file.name}:{self._line}")
        super().crash()

    def _located(self, node: Any, visit: Callable[[Any], Value]) -> Value:
        outer, self._line = self._line, node.lineno
        try:
            return super()._located(node, visit)
        finally:
            self._line = outer
