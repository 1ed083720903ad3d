"""Differences that a house rule's author has said are meant, kept in a file beside the rule."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from engine.core.errors import InputError
from engine.core.reading.files import read_text

FORMAT = 1


def record_of(house_file: Path) -> Path:
    return house_file.with_name(f"{house_file.stem}.accepted.json")


def accepted(house_file: Path) -> dict[str, str]:
    """Each difference by what it is about, with how it came out. Another outcome is a new difference."""
    path = record_of(house_file)
    if not path.exists():
        return {}
    try:
        record = json.loads(read_text(path))
        if record["format"] == FORMAT and all(isinstance(each, str) for each in record["accepted"].values()):
            return dict(record["accepted"])
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        pass
    hint = "Move it away, and use --accept again."
    raise InputError("This is not a record of accepted differences.", hint, str(path))


def accept(house_file: Path, differences: Mapping[str, str]) -> Path:
    path = record_of(house_file)
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    text = json.dumps({"format": FORMAT, "accepted": differences}, indent=2, ensure_ascii=False)
    try:
        draft.write_text(f"{text}\n", encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        hint = "Check that the folder is writable."
        raise InputError(f"Cannot write it: {error.strerror}.", hint, str(path)) from None
    return path
