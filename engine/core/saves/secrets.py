"""Until its importers name `reading.secrets` and `prompt.discretion`."""

from engine.core.prompt.discretion import *  # noqa: F403
from engine.core.reading.secrets import *  # noqa: F403
