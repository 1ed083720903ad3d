"""A TOML file whose every value knows its line, so that any mistake can be pointed at."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from engine.core.errors import InputError, not_found
from engine.core.text import fold, listed, tidy

LONGEST_FILE = 100_000
LONGEST_TEXT = 500

Path = tuple[str | int, ...]

_STRAIGHT = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|\#[^\n]*|[\[\]{},=\n]|[^\s"'\#\[\]{},=]+''',
    re.S,
)
_HINTS = (
    ("[\u2018\u2019\u201c\u201d]", "Replace the curly quotes by straight ones."),
    (r"=\s*(True|TRUE|False|FALSE)\b", "Write true or false in small letters."),
    (r'^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$', "A quotation mark is missing."),
    (r"^\s*\[[^\]]*$|^\s*\[\[[^\]]*\][^\]]*$", "Close the heading's square brackets."),
    (r"""=\s*[^\s"'\[{\d]""", 'Words need quotes round them: key = "words".'),
)


@dataclass(frozen=True)
class Value:
    """One value in the file. Each method gives it as one kind of thing, or says why it is not."""

    raw: Any
    path: Path
    file: str
    lines: dict[Path, int]

    @property
    def key(self) -> str:
        return next((part for part in reversed(self.path) if isinstance(part, str)), "")

    @property
    def line(self) -> int:
        return next((self.lines[self.path[:n]] for n in range(len(self.path), 0, -1) if self.path[:n] in self.lines), 1)

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, message: str, hint: str) -> InputError:
        return InputError(message, hint, self.place)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise error.at(self.place) from None

    def _part(self, key: str | int) -> "Value":
        return Value(self.raw[key], (*self.path, key), self.file, self.lines)

    def saying(self, text: str) -> "Value":
        """Words that this one implies, and is blamed for."""
        return Value(text, self.path, self.file, self.lines)

    def wrong_form(self, example: str) -> InputError:
        return self.error(f'"{self.key}" has the wrong form.', f"Write {example}.")

    def text(self, example: str = "") -> str:
        if not isinstance(self.raw, str) or not tidy(self.raw):
            raise self.wrong_form(example or f'{self.key} = "some words"')
        if len(self.raw) > LONGEST_TEXT:
            raise self.error("That is too long.", f"Keep it to {LONGEST_TEXT} letters.")
        return tidy(self.raw)

    def texts(self, example: str) -> list["Value"]:
        """A list of them, or just one."""
        parts = [self._part(n) for n in range(len(self.raw))] if isinstance(self.raw, list) else [self]
        for part in parts:
            part.text(f'{self.key} = ["{example}"]')
        return parts

    def flag(self) -> bool:
        if not isinstance(self.raw, bool):
            raise self.wrong_form(f"{self.key} = true or {self.key} = false, without quotes")
        return self.raw

    def number(self, name: str, allowed: range) -> int:
        if isinstance(self.raw, bool) or not isinstance(self.raw, int) or self.raw not in allowed:
            shown = "that large" if isinstance(self.raw, int) and abs(self.raw) > 10**20 else repr(self.raw)[:40]
            hint = f"Give a whole number from {allowed[0]} to {allowed[-1]}, without quotes."
            raise self.error(f"{name} cannot be {shown}.", hint)
        return self.raw

    def one_of(self, what: str, known: Iterable[str]) -> str:
        by_folded = {fold(each): each for each in known}
        if fold(self.text()) not in by_folded:
            error = not_found(what, self.text(), by_folded.values())
            choices = listed((f'"{each}"' for each in by_folded.values()), "or")
            raise self.error(error.message, f"{error.hint} It can be {choices}." if choices else "This game has none.")
        return by_folded[fold(self.text())]

    def sections(self) -> list["Value"]:
        """Those under a heading in double brackets."""
        parts = [self._part(n) for n in range(len(self.raw))] if isinstance(self.raw, list) else [self]
        if not all(isinstance(part.raw, dict) for part in parts):
            raise self.wrong_form(f"[[{self.key}]] on a line of its own, with its keys below it")
        return parts

    def entries(self) -> dict[str, "Value"]:
        """By key, in which neither case nor the choice of space, hyphen or underscore matters."""
        found: dict[str, Value] = {}
        for key in self.raw:
            part = self._part(key)
            if found.setdefault(re.sub("[ -]", "_", fold(key)), part) is not part:
                raise part.error(f'"{key}" is given twice.', "Keep one of the two.")
        return found

    def by_id(self, example: str, prefix: str = "") -> Iterator[tuple[str, "Value"]]:
        """Without quotes, TOML reads a dotted id as nested tables."""
        if not isinstance(self.raw, dict):
            raise self.wrong_form(example)
        for key, raw in self.raw.items():
            if isinstance(raw, dict) and raw and len(self.path) < 10:
                yield from self._part(key).by_id(example, f"{prefix}{key}.")
            else:
                yield as_id(f"{prefix}{key}") or '""', self._part(key)


def as_id(text: str) -> str:
    """A word processor turns hyphens into dashes."""
    return re.sub("[\u2010-\u2014]", "-", fold(tidy(text)))


def read_document(file: str, text: str) -> Value:
    if len(text) > LONGEST_FILE:
        raise InputError(f"It is longer than {LONGEST_FILE:,} letters.", "Split it up.", f"{file}:1")
    failures = []
    for attempt in dict.fromkeys((text, text.translate(_STRAIGHT))):
        try:
            return Value(_loaded(file, attempt), (), file, _lines(attempt))
        except InputError as error:
            failures.append(error)
    # Curly quotes are to blame only if straightening them gets no further.
    raise max(failures, key=lambda error: int(error.place.rpartition(":")[2]))


def _loaded(file: str, text: str) -> dict[str, Any]:
    lines = text.split("\n")
    # tomllib takes minutes over a key with thousands of dots.
    if long := next((n for n, line in enumerate(lines, 1) if len(line) > 4 * LONGEST_TEXT), 0):
        raise InputError("This line is too long.", "Put each sentence on a line of its own.", f"{file}:{long}")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found, cause = re.search(r"at line (\d+)", str(error)), str(error).partition(" (at")[0]
        number = int(found[1]) if found else len(text.rstrip().split("\n"))
        hint = next(
            (h for pattern, h in _HINTS if re.search(pattern, lines[number - 1])), 'A line reads: key = "words".'
        )
        if "Unclosed array" in cause:
            hint = "Put a comma between the items of a list, and ] after the last."
        elif "twice" in cause or "overwrite" in cause:
            hint = "It is given twice. Keep one, or start another section with double brackets, like [[rule]]."
        raise InputError(f"This is not valid TOML: {cause[:100]}.", hint, f"{file}:{number}") from None


def _lines(text: str) -> dict[Path, int]:
    """`tomllib` keeps no positions, so go over the text, which is valid, once more."""
    lines: dict[Path, int] = {}
    repeats: Counter[Path] = Counter()
    section: Path = ()
    for statement in _statements(text):
        words = [word for word, _ in statement]
        if words[0] == "[":
            section, keys = (), _keys([word for word in words if word not in "[]"])
            for n, key in enumerate(keys, 1):
                section += (key,)
                lines.setdefault(section, statement[0][1])
                repeats[section] += n == len(keys) and words[1] == "["
                section += (repeats[section] - 1,) if repeats[section] else ()
            lines[section] = statement[0][1]
            continue
        path = (*section, *_keys(words[: words.index("=")]))
        for n in range(len(section) + 1, len(path) + 1):
            lines.setdefault(path[:n], statement[0][1])
        value = statement[words.index("=") + 1 :]
        if value[0][0] == "[" and "{" not in words:
            items = (line for word, line in value if word not in ("[", "]", ","))
            lines |= {(*path, n): line for n, line in enumerate(items)}
        elif value[0][0][:4] in ('"""\n', "'''\n"):
            lines[(*path, 0)] = value[0][1] + 1
    return lines


def _statements(text: str) -> Iterator[list[tuple[str, int]]]:
    statement: list[tuple[str, int]] = []
    line, depth = 1, 0
    for token in _TOKEN.findall(f"{text}\n"):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if token == "\n" and statement and not depth:
            yield statement
            statement = []
        elif token != "\n" and not token.startswith("#"):
            statement.append((token, line))
        line += token.count("\n")


def _keys(words: list[str]) -> tuple[str, ...]:
    keys, table = [], tomllib.loads(f"{' '.join(words)} = 0")
    while isinstance(table, dict):
        keys.append(next(iter(table)))
        table = table[keys[-1]]
    return tuple(keys)
