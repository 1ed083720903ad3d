"""One question in a person's own words, sent to whatever can answer it. With any word left over, it only cites."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine.core.analysis.posing import Posed, Poser
from engine.core.errors import InputError
from engine.core.game import OPENING, Game
from engine.core.house_rules import House
from engine.core.reading.reader import LONGEST_LINE
from engine.core.rulebook.clause_search import search
from engine.core.sentences import Said
from engine.core.text import fold, listed, tidy
from engine.core.umpire import Umpire
from engine.core.wordings.question_parts import Asks, parts_of
from engine.core.wordings.scene import scene_of
from engine.games import GAMES
from proofs.general.answers import Answer, Reply
from proofs.general.doubts import doubt_about, holds_in_every_port, unnamed_ports

if TYPE_CHECKING:
    from engine.core.analysis.odds.query import Odds, Query
    from proofs.prove.answers import Answer as Possible

ASKER, RIVAL = "Anne", "Marie"
_FOR_AN_EXAMPLE = ("example", "an example", "show me", "how")
_EVER = re.compile(r"(?i)\b(ever|any way)\b")
_MOST_CITED, _SECONDS = 3, 20


@dataclass(frozen=True)
class Consultation:
    """At most one of `general`, `possible` and `odds` is given. `asks` and `posed` are what a follow-up builds on."""

    question: str
    reply: Reply
    understood: str
    clauses: tuple[str, ...] = ()
    note: str = ""
    general: Answer | None = None
    possible: "Possible | None" = None
    odds: "tuple[Query, Odds] | None" = None
    asks: Asks = Asks.RULE
    posed: Posed | None = None


class Desk:
    """It remembers the last question, so that "what if she is a pirate?" can follow it.

    With no `game`, every game is searched, and the first is the one that moves are judged in.
    """

    def __init__(self, house: House, game: Game | None = None, opening: tuple[str, ...] = ()) -> None:
        self.house, self._game, self.opening = house, game, opening
        self._umpire = umpire = Umpire(GAMES, house)
        if opening:
            umpire.hear(opening[0])
        elif game and game is not umpire.table.game:
            umpire.begin(game, game.default_variants)
        for name in (ASKER, RIVAL):
            umpire.hear(f"{name} is already playing")
        self._poser = Poser(umpire, ASKER, RIVAL)
        self._last: Consultation | None = None

    def consult(self, question: str, example: bool = False) -> Consultation:
        if not tidy(question).strip("? ") or len(question) > LONGEST_LINE:
            raise InputError("That is no question.", f"Ask one of at most {LONGEST_LINE} letters.")
        question = tidy(question)
        parts, last = parts_of(question), self._last
        asks, posed = parts.asks, None
        if fold(question).strip("?.") in _FOR_AN_EXAMPLE and last and last.general:
            return self._answer(last.question, last.asks, last.posed, example=True)
        if asks is Asks.FOLLOW_UP and last:
            more = self._poser.facts(parts) if last.posed else None
            asks, posed = last.asks, _with(last.posed, more) if last.posed and more else None
            question = f"{last.question} {question}"
        elif asks in (Asks.MAY, Asks.CHANCE):
            posed = self._poser.move(parts)
        if not posed and (asks is Asks.EVER or (parts.asks is Asks.MAY and _EVER.search(question))):
            asks, posed = Asks.EVER, self._poser.facts(parts)
        self._last = replace(self._answer(question, asks, posed, example), asks=asks, posed=posed)
        return self._last

    def _answer(self, question: str, asks: Asks, posed: Posed | None, example: bool) -> Consultation:
        if not posed or ((posed.done or posed.then or posed.variants or posed.unrolled) and asks is not Asks.MAY):
            unposed = "Not every word could be put as facts and a move, so there is no yes or no."
            return self._cite(question, unposed * (asks not in (Asks.RULE, Asks.FOLLOW_UP)))
        if posed.then and (self.house.numbers or self.house.off or self.house.clauses):
            # The position that is set up for an outcome rests on printed numbers, such as a sloop's trade-in.
            return self._cite(question, "What comes of a move is worked out only under the printed rules.")
        try:
            if asks is Asks.EVER:
                return self._ever(question, posed)
            return self._chance(question, posed) if asks is Asks.CHANCE else self._may(question, posed, example)
        except InputError as error:
            return self._cite(question, f"{error.message} {error.hint}".strip())

    def _cite(self, question: str, note: str = "") -> Consultation:
        games = [self._game] if self._game else GAMES
        clauses = [*(clause for game in games for clause in game.clauses.values()), *self.house.clauses.values()]
        ids = tuple(clause.id for clause in search([question], clauses, self.house, GAMES)[:_MOST_CITED])
        reply = Reply.CITED if ids else Reply.UNKNOWN
        return Consultation(question, reply, f'a search of the rules for "{question}"', ids, note)

    def _may(self, question: str, posed: Posed, example: bool) -> Consultation:
        best = self._one_reading(question, posed, example)
        # No further fact can lift a never.
        is_never = best.general is not None and best.general.reply is Reply.NO
        open_ = (each for each in posed.others if best.general and not (is_never and posed.sentences <= each.sentences))
        others = (self._one_reading(question, each, False) for each in open_)
        if other := next((each for each in others if each.reply is not best.reply), None):
            meanings = [repr(each.understood) for each in (best, other) if each.general]
            return self._cite(question, f"It may mean {listed(meanings, 'or')}." if meanings[1:] else best.note)
        return best

    def _one_reading(self, question: str, posed: Posed, example: bool) -> Consultation:
        from proofs.general.inquiry import any_of, in_general

        def ask(move: Said, done: Sequence[Said] = posed.done, more: Sequence[str] = ()) -> Answer:
            sentences: list[str | Said] = [*self._opening_for(posed), *posed.facts, *more, move]
            then, unrolled = (posed.then, posed.unrolled) if move in posed.moves else ((), False)
            return in_general(
                sentences, self.house, game=self._game, done=done, then=then, unrolled=unrolled, example=example
            )

        barred = [answer for move in posed.first if (answer := ask(move, ())).reply is Reply.NO]
        # Of the ways to do one thing, such as to enter a port, any will do.
        answer = barred[0] if barred else any_of(map(ask, posed.moves))
        if elsewhere := [f"{ASKER} is not at {port}" for port in unnamed_ports(answer)]:
            # The solver may have hit on that port by chance.
            other = any_of(ask(move, more=elsewhere) for move in posed.moves)
            if other.reply is Reply.YES and not other.despite:
                answer = replace(other, facts=answer.facts, clauses=tuple(filter(holds_in_every_port, other.clauses)))
        if answer.reply is Reply.UNKNOWN and not posed.done:
            return replace(
                self._cite(question, " ".join(answer.notes)), reply=Reply.UNKNOWN, understood=answer.understood
            )
        if doubt := doubt_about(posed, answer):
            return self._cite(question, doubt)
        if posed.then:
            # The move's own clause seldom says what comes of it.
            answer = replace(answer, clauses=tuple(dict.fromkeys((*self._cite(question).clauses[:1], *answer.clauses))))
        if answer.despite and not _EVER.search(question):
            # Whoever asks "may I?" means in the ordinary course of play. The exception is given with the no.
            understood = f"{answer.understood}, and that as usual {listed(answer.usually) or 'nothing else is so'}"
            return Consultation(question, Reply.NO, understood, answer.despite, general=answer)
        return Consultation(question, answer.reply, answer.understood, answer.clauses, general=answer)

    def _opening_for(self, posed: Posed) -> tuple[str, ...]:
        """The desk's own game, with any variant that the question names besides."""
        game, playing = self._umpire.table.game, self._umpire.table.switches
        named = [variant for variant in game.variants if variant.title in posed.variants and variant not in playing]
        if not named:
            return self.opening
        return f"{OPENING}{game} with {game.name_variants(game.with_prerequisites([*playing, *named]))}", *self.opening[
            1:
        ]

    def _ever(self, question: str, posed: Posed) -> Consultation:
        from proofs.prove.answers import Possibility
        from proofs.prove.possibility import can

        facts = [str(fact) for fact in posed.facts]
        table = self._umpire.table
        possible = can([table.game.opening(table.switches), *facts], self.house, seconds=_SECONDS)
        reply = {Possibility.POSSIBLE: Reply.YES, Possibility.IMPOSSIBLE: Reply.NO}.get(possible.verdict, Reply.UNKNOWN)
        cited = self._cite(question).clauses
        return Consultation(question, reply, f"whether in some game {listed(facts)}", cited, possible=possible)

    def _chance(self, question: str, posed: Posed) -> Consultation:
        from engine.core.analysis.odds.query import Query
        from proofs.simulate.estimates import TWO_POINTS, estimate

        table = self._umpire.table
        trial = scene_of(table.game).trial_of(posed.moves[0]) if len(posed.moves) == 1 else None
        if not trial:
            return self._cite(question, "`sealawyer odds` gives the chance of any fact after any move.")
        stated = [str(fact) for fact in posed.facts]
        sentences = [table.game.opening(table.switches), *trial.given, *stated, *trial.moves, f"{trial.wanted}?"]
        query = Query(sentences, GAMES, self.house, trial.to_the_end)
        odds = query.exactly() or estimate(query, margin=TWO_POINTS)
        understood = f"the chance that {trial.wanted} after {listed(trial.moves)}"
        understood += f", given that {listed(sentences[1 : -1 - len(trial.moves)])}" * bool(trial.given or stated)
        return Consultation(question, Reply.CITED, understood, self._cite(question).clauses, odds=(query, odds))


def _with(posed: Posed, more: Posed) -> Posed:
    """A fact takes the place of an earlier one that says the same kind of thing."""
    kinds = {_kind(fact) for fact in more.facts}
    facts = (*(fact for fact in posed.facts if _kind(fact) not in kinds), *more.facts)
    variants = (*posed.variants, *more.variants)
    return replace(posed, facts=facts, variants=variants, others=tuple(_with(each, more) for each in posed.others))


def _kind(fact: Said) -> Sequence[object]:
    return fact.sentence, *map(str, list(fact.arguments.values())[len(fact.form.implied) :][: fact.sentence.leading])
