"""Gherkin files read into scenarios and rules, with the slips that Gherkin lets pass made errors."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from engine.core.errors import InputError, nearest
from engine.core.game import Game
from engine.core.reading.files import read_text
from engine.core.rulebook.descriptions import lost_lines
from engine.core.scenario import Scenario, ScenarioStep
from engine.core.text import tidy

# A word processor's line breaks. Gherkin would take the lines that they part for one.
_SOFT_BREAK = re.compile("[\x0b\x85\u2028\u2029]")
_PLACEHOLDER = "<[^<>]+>"
_KEYWORDS = {"Context": "Given", "Action": "When", "Outcome": "Then"}


@dataclass(frozen=True)
class Rule:
    tags: tuple[str, ...]
    wording: str


@dataclass(frozen=True)
class Feature:
    rules: tuple[Rule, ...]
    scenarios: tuple[Scenario, ...]
    name: str


def feature_paths(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        found = sorted(path.rglob("*.feature")) if path.is_dir() else [path]
        if not found:
            raise InputError("There is no .feature file in it.", "Name a file or another folder.", str(path))
        yield from found


def load_feature(path: Path, games: Sequence[Game] = ()) -> Feature:
    return parse_feature(read_text(path), str(path), games)


def parse_feature(text: str, file: str, games: Sequence[Game] = ()) -> Feature:
    """A sentence of one of the `games` is known for a step, even if it has lost its keyword or its scenario."""
    from gherkin.pickles.compiler import Compiler

    text = _SOFT_BREAK.sub("\n", text)
    document = _document(text, file)
    if "feature" not in document:
        raise InputError("It has no feature.", 'Begin with a line like "Feature: Our evening".', file)
    nodes = list(_nodes("feature", document["feature"]))
    lines, language = text.split("\n"), document["feature"]["language"]
    for kind, node in nodes:
        if "description" in node:
            for line, hint in lost_lines(kind, node["name"], node["description"], language, games):
                raise InputError(
                    f'"{line[:80]}" would be skipped as a description.', hint, _find(line, node, lines, file)
                )
    for kind, node in nodes:
        _lint(kind, node, lines, file)
    names = Counter(node["name"] for kind, node in nodes if kind == "scenario")
    for kind, node in reversed(nodes):
        if kind == "scenario" and names[node["name"]] > 1:
            raise InputError(f'Two scenarios are called "{node["name"]}".', "Rename one.", _at(file, node))
    if not names:
        raise InputError("It has no scenario.", 'Add one under a line like "Scenario: A pardon".', file)
    rules = tuple(
        Rule(_tags(node), tidy(f"{node['name']} {node['description']}")) for kind, node in nodes if kind == "rule"
    )
    by_id = {node["id"]: node for kind, node in nodes if kind != "feature"}
    for kind, node in nodes:
        if kind == "examples":
            _take_headings(node)
    pickles = Compiler().compile(cast(Any, {**document, "uri": file}))
    return Feature(rules, tuple(_scenario(pickle, by_id, file) for pickle in pickles), tidy(nodes[0][1]["name"]))


def _document(text: str, file: str) -> dict[str, Any]:
    from gherkin.errors import ParserError
    from gherkin.parser import Parser

    try:
        return dict(Parser().parse(text))
    except ParserError as errors:
        first = getattr(errors, "errors", [errors])[0]
        lines, number = text.split("\n"), first.location["line"]
        line = tidy(lines[number - 1]) if number <= len(lines) else "the end of the file"
        hint = "A line starts with Feature:, Rule:, Scenario:, Given, When, Then or And, spelt just so."
        if "cell count" in str(first):
            hint = "Every row of a table needs as many cells as its header."
        raise InputError(f'Gherkin cannot read "{line[:80]}" here.', hint, f"{file}:{number}") from None


def _nodes(kind: str, node: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    yield kind, node
    for child in node.get("children", ()):
        yield from _nodes(*next(iter(child.items())))
    for key, part in (("steps", "step"), ("examples", "examples"), ("tableBody", "row")):
        for each in node.get(key, ()):
            yield from _nodes(part, each)


def _find(line: str, node: dict[str, Any], lines: list[str], file: str) -> str:
    """Gherkin keeps no place for a line of description."""
    first = node["location"]["line"]
    return f"{file}:{next((n for n, each in enumerate(lines[first:], first + 1) if tidy(each) == line), first)}"


def _lint(kind: str, node: dict[str, Any], lines: list[str], file: str) -> None:
    if kind == "scenario" and (node["examples"] or " " in node["keyword"]):
        _lint_outline(node, file)
    if kind == "row" and not re.search(r"\|\s*(#[^|]*)?$", lines[node["location"]["line"] - 1]):
        raise InputError("The end of this row would be skipped.", 'End it with "|".', _at(file, node))
    if kind == "examples" and not node["tableBody"]:
        raise InputError("These examples have no rows.", "Add a row below the header.", _at(file, node))
    if "dataTable" in node or "docString" in node:
        hint = 'No sentence takes one. An outline\'s table goes below "Examples:".'
        raise InputError("This step has a table or a block of text.", hint, _at(file, node))


def _lint_outline(outline: dict[str, Any], file: str) -> None:
    headers = [each["tableHeader"] for each in outline["examples"] if each["tableBody"]]
    for header in headers if outline["examples"] else [{"cells": ()}]:
        known = Counter(f"<{cell['value']}>" for cell in header["cells"] if cell["value"])
        if twice := next((name for name, count in known.items() if count > 1), None):
            raise InputError(f"Two columns would fill {twice}.", "Rename one.", _at(file, header))
        for step in outline["steps"]:
            for name in _placeholders(known).findall(step["text"]):
                if name not in known:
                    hint = f"Did you mean {nearest(name, known)}?" if known else 'Add a table below "Examples:".'
                    raise InputError(f"No column of examples fills {name}.", hint, _at(file, step))


def _placeholders(known: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join((*map(re.escape, known), _PLACEHOLDER)))


def _take_headings(examples: dict[str, Any]) -> None:
    """Gherkin's compiler would use each heading as a regular expression, so the rows fill the placeholders here."""
    names = [f"<{cell['value']}>" for cell in examples["tableHeader"]["cells"]]
    examples["tableHeader"]["cells"] = []
    for row in examples["tableBody"]:
        row["values"] = {name: cell["value"] for name, cell in zip(names, row["cells"], strict=True)}


def _filled(text: str, values: dict[str, str]) -> str:
    return _placeholders(values).sub(lambda name: values.get(name[0], name[0]), text) if values else text


def _scenario(pickle: Any, by_id: dict[str, Any], file: str) -> Scenario:
    outline, *rows = (by_id[id] for id in pickle["astNodeIds"])
    values = rows[0]["values"] if rows else {}
    steps: list[ScenarioStep] = []
    for step in pickle["steps"]:
        inherited = step["type"] == "Unknown" and bool(steps) and steps[-1].checks
        place = _at(file, by_id[step["astNodeIds"][0]])
        keyword = _KEYWORDS.get(step["type"]) or (steps[-1].keyword if steps else "Given")
        # A step of the background comes from no row.
        text = _filled(step["text"], values) if step["astNodeIds"][1:] else step["text"]
        steps.append(ScenarioStep(text, step["type"] == "Outcome" or inherited, place, keyword))
    shown = "".join(f" ({', '.join(cell['value'] for cell in row['cells'])})" for row in rows)
    clauses = tuple(tag for tag in _tags(pickle) if "." in tag)
    return Scenario(tidy(_filled(pickle["name"], values) + shown), _at(file, outline), clauses, tuple(steps))


def _tags(node: dict[str, Any]) -> tuple[str, ...]:
    return tuple(tag["name"].removeprefix("@") for tag in node["tags"])


def _at(file: str, node: dict[str, Any]) -> str:
    return f"{file}:{node['location']['line']}"
