"""Reading people's text files, however their editor saved them."""

from pathlib import Path
from typing import BinaryIO

from engine.core.errors import InputError

LARGEST_FILE = 5_000_000


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return read_open_file(file, str(path))
    except OSError as error:
        raise InputError(f"Cannot read it: {error.strerror}.", "Check the path.", str(path)) from None


def read_open_file(file: BinaryIO, place: str) -> str:
    # Only a user's file needs it, so the table opens without waiting for it.
    from charset_normalizer import from_bytes

    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise InputError(f"It is larger than {LARGEST_FILE:,} bytes.", "Split it up.", place)
    # The least sample, so that the first encoding that fits wins. Judged by its look, UTF-8's "£12" is read as "Â£12".
    decoded = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise InputError("It is not a text file.", "Save it as plain text, in UTF-8.", place)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
