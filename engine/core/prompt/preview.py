"""What Enter would come to, before it is pressed."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.prompt.discretion import covered
from engine.core.prompt.prompt import Prompt
from engine.core.reading.secrets import veil_text
from engine.core.umpire import Umpire


class Preview(NamedTuple):
    assumed: tuple[str, ...] = ()
    refused: bool = False


def preview(lines: Sequence[str], umpire: Umpire) -> Preview | None:
    """As the whole table would see it. There is none at a table that enters every step, or if a line fails."""
    if umpire.table.setup.every_step:
        return None
    prompt, assumed = Prompt(covered(umpire).unwatched()), list[str]()
    try:
        for line in lines:
            ruling = prompt.hear_at_the_table(line)[-1]
            if ruling.turned_down:
                return Preview(refused=True)
            assumed += (veil_text(each, umpire.table) for each in ruling.assumed)
    except Exception:
        # Whatever is wrong is told when the line is played.
        return None
    return Preview(tuple(dict.fromkeys(assumed)))
