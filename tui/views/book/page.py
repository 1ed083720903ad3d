"""Writing the page. Every text goes through `_text`, since house rules are other people's words."""

import html
import json
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from importlib.resources import files
from string import Template

from engine.core.clauses import Clause, Dispute, Variant
from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.rulebook.clause_search import index_of
from engine.core.rulebook.feature_files import Feature
from engine.core.rulebook.wording import features_of, is_unconfirmed, scenarios_of, text_of
from engine.core.text import counted, printable
from tui.views.clauses import disputes_of, laws_of

MARKS = {
    "proved": "A law about it holds in every game, by a proof of the code that applies it.",
    "tested": "Its examples were played for this page, and all came out as written.",
    "unconfirmed": "It rests on a fact of the base game that no source at hand confirms.",
    "changed": "A house rule changes its number or reading, or how an example comes out.",
    "off": "A house rule has switched it off.",
}


@dataclass(frozen=True)
class Edition:
    """`variants` include each module's omission. `failed` are the place and name of each scenario that fails.

    `laws` has the verdicts that are known.
    """

    game: Game
    variants: Sequence[Variant]
    house: House
    failed: Set[tuple[str, str]]
    laws: Mapping[str, str]

    @property
    def chapters(self) -> list[Variant]:
        return [part for part in (*self.game.chapters, *self.variants) if part.clauses]

    def includes(self, clause: Clause) -> bool:
        return clause.module not in self.game.left_out(self.variants)

    def marks(self, clause: Clause) -> list[str]:
        house = self.house
        if clause.id in house.off:
            return ["off"]
        passes = not any((each.place, each.name) in self.failed for each in scenarios_of(clause))
        verdicts = {self.laws.get(law.id) for law in laws_of(clause)}
        reread = any(house.readings.get(each.id, each.default) != each.default for each in disputes_of(clause))
        applies = {
            "proved": "proved" in verdicts and "refuted" not in verdicts,
            "tested": passes,
            "unconfirmed": is_unconfirmed(clause.id),
            "changed": reread or not passes or house.numbers_of(clause) != clause.numbers,
        }
        return [mark for mark in applies if applies[mark]]


def page(edition: Edition) -> str:
    """It is plain ASCII, so that no redirection of it can spoil its encoding."""
    template = Template(files("tui.views.book").joinpath("page.html").read_text(encoding="utf-8"))
    text = template.substitute(
        title=_text(edition.game),
        preface="\n".join(_preface(edition)),
        contents=" ".join(f'<a href="#{each.id}">{_title(each)}</a>' for each in edition.chapters),
        chapters="\n".join(
            (*_house_rules(edition.house), *(x for c in edition.chapters for x in _chapter(edition, c)))
        ),
        searcher=files("tui.views.book").joinpath("search.js").read_text(encoding="utf-8"),
        index=_index(edition),
    )
    return text.encode("ascii", "xmlcharrefreplace").decode()


def _index(edition: Edition) -> str:
    """As JSON that cannot close the script around it."""
    clauses = (*edition.game.clauses.values(), *edition.house.clauses.values())
    portable = index_of(clauses, edition.house, [edition.game]).portable()
    return json.dumps(portable, separators=(",", ":")).replace("<", "\\u003c")


def _text(words: object) -> str:
    return html.escape(printable(str(words)))


def _title(variant: Variant) -> str:
    return _text(variant.title[:1].upper() + variant.title[1:])


def _mark(mark: str) -> str:
    return f'<span class="mark {mark}">{mark}</span>'


def _preface(edition: Edition) -> Iterator[str]:
    chosen = edition.game.opening(edition.variants).removeprefix(f"a game of {edition.game}").strip()
    yield f"<p>{_text(chosen[:1].upper() + chosen[1:] or 'The base game')}.</p>"
    used = {mark for each in edition.chapters for clause in each.clauses for mark in edition.marks(clause)}
    yield f"<dl>{''.join(f'<dt>{_mark(mark)}</dt><dd>{MARKS[mark]}</dd>' for mark in MARKS if mark in used)}</dl>"


def _house_rules(house: House) -> Iterator[str]:
    if not house.sources:
        return
    yield '<section><h2 id="house">House rules</h2>'
    for clause in house.clauses.values():
        id, words = _text(clause.id), _text(text_of(clause, house))
        yield f'<article id="{id}"><p class="wording">{words}</p>'
        yield f'<p><a class="id" href="#{id}">{id}</a></p></article>'
    for name, (_, source) in zip(house.names, house.sources, strict=False):
        yield f"<h4>{_text(name)}</h4><pre>{_text(source.strip())}</pre>"
    yield "</section>"


def _chapter(edition: Edition, variant: Variant) -> Iterator[str]:
    yield f'<section><h2 id="{variant.id}">{_title(variant)}</h2>'
    for feature in features_of(variant.id):
        if clauses := list(filter(edition.includes, _clauses_in(feature, edition.game))):
            heading = feature.name.partition(": ")[2] or feature.name
            yield f"<section><h3>{_text(heading[:1].upper() + heading[1:])}</h3>"
            yield from (line for clause in clauses for line in _clause(edition, clause))
            yield "</section>"
    yield "</section>"


def _clauses_in(feature: Feature, game: Game) -> list[Clause]:
    return [game.clauses[tag] for rule in feature.rules for tag in rule.tags if tag in game.clauses]


def _clause(edition: Edition, clause: Clause) -> Iterator[str]:
    marks, scenarios = edition.marks(clause), scenarios_of(clause)
    yield f'<article id="{clause.id}" class="{"off" if "off" in marks else "on"}">'
    yield f'<p class="wording">{_text(text_of(clause, edition.house))}</p>'
    yield f'<p><a class="id" href="#{clause.id}">{clause.id}</a> {" ".join(map(_mark, marks))}</p>'
    yield from (_dispute(dispute, edition.house) for dispute in disputes_of(clause))
    for law in laws_of(clause):
        verdict = edition.laws.get(law.id, "not checked for this page")
        yield f'<p class="note"><b>Law {law.id}</b> ({verdict}): {_text(law.says)}</p>'
    yield f"<details><summary>{counted(len(scenarios), 'example')}</summary>"
    for scenario in scenarios:
        differs = " (comes out otherwise at this table)" if (scenario.place, scenario.name) in edition.failed else ""
        steps = "\n".join(scenario.lines())
        yield f"<h4>{_text(scenario.name)}{differs}</h4><pre>{_text(steps)}</pre>"
    yield "</details></article>"


def _dispute(dispute: Dispute, house: House) -> str:
    taken = house.readings.get(dispute.id, dispute.default)
    readings = " ".join(
        f"<li>{f'<b>{reading} (in use)</b>' if reading == taken else reading}: {_text(meaning)}</li>"
        for reading, meaning in dispute.readings.items()
    )
    return f'<div class="note"><b>Disputed.</b> {_text(dispute.question)} <ul>{readings}</ul></div>'
