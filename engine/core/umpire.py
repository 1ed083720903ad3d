"""The umpire hears sentences, one at a time, and rules on each. Scenarios, `ask` and the table share it."""

import copy
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from engine.core.abilities import lapse
from engine.core.cells import Cells, Stored, Unsettled, reversal
from engine.core.clauses import Variant
from engine.core.dice import Roll
from engine.core.doubt import DOUBTS, settle_what_was_written
from engine.core.errors import InputError, RestsOnAnotherFact, not_found
from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.judging.attempts import CATCHING_UP, Attempt, drive
from engine.core.judging.catching_up import catch_up
from engine.core.judging.judge import is_refused, seated
from engine.core.judging.judging_again import react, remembered
from engine.core.judging.reactions import Setting, reaction_in, reroll_of, with_reroll
from engine.core.judging.shortcuts import in_the_same_place, restates
from engine.core.judging.steps import Pending, Witness, follow, is_due, nobody, offered
from engine.core.optional_cells import require_in_the_game
from engine.core.questions import Question
from engine.core.reading import (
    strangers,
    switching,  # noqa: F401 (it declares a sentence)
)
from engine.core.reading.builtin_sentences import TALK, endings, roll_of
from engine.core.reading.cells_to_facts import ask_for, contradiction, tell
from engine.core.reading.expectations import EXPECTATIONS, summary
from engine.core.reading.narration import rule_on
from engine.core.reading.reader import forms_of, read
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Form, Kind, Said
from engine.core.table import Table, difference
from engine.core.text import fold, tidy

# Names the laws that a table breaks. Laws live above the engine, so the caller supplies this.
LawWatch = Callable[[Table[Any]], Iterable[str]]
# Gives the dice or the fact that a move asks for, or None to leave it waiting.
Replier = Callable[[Question], Roll | Said | None]

_PLAYS = (Kind.MOVE, Kind.EFFECT)


class Umpire:
    """Until a sentence names one, the game is the first of `games`, with its default variants.

    With `strangers`, a name alone seats a player about whom nothing is known.
    """

    def __init__(
        self,
        games: Sequence[Game],
        house: House = NO_HOUSE,
        *,
        strangers: bool = False,
        watch: LawWatch = lambda table: (),
    ) -> None:
        self.games = games
        self.house = house
        self._strangers = strangers
        self._watch = watch
        self.table = games[0].new_table(games[0].default_variants, house)
        self.last: Ruling | None = None
        # The latest rulings that took effect, to which a line may react.
        self.recent: tuple[Ruling, ...] = ()
        self.witness: Witness = nobody
        self._attempt: Attempt | None = None

    @property
    def forms(self) -> list[Form]:
        own = self.table.own_sentences
        return [*_forms(self.table.game), *forms_of(own)] if own else _forms(self.table.game)

    @property
    def waiting(self) -> Ruling | None:
        """The ruling on the move that is waiting for an answer."""
        return self.last if self.last and self.last.question else None

    @property
    def attempt(self) -> Attempt:
        """What the `last` ruling is on. A save holds only the words, which are read when they are first needed."""
        assert self.last
        if self._attempt is None:
            self._attempt = self.attempt_of(self.last)
        return self._attempt.on(self.table)

    def attempt_of(self, ruling: Ruling) -> Attempt:
        rolls, facts, in_hand = list[Roll](), list[Said](), list[Attempt]()
        for answer in map(self.read_attempt, ruling.answers):
            if answer.said.sentence.kind is Kind.TALK:
                rolls.append(roll_of(**answer.said.arguments))
            elif answer.said.sentence.kind is Kind.FACT:
                facts.append(answer.said)
            elif reroll := reroll_of(self.table, answer):
                rolls.append(reroll)
            else:
                in_hand.append(answer)
        line = self.read_attempt(ruling.sentence)
        return replace(line, rolls=tuple(rolls), facts=tuple(facts), in_hand=tuple(in_hand))

    @property
    def pending(self) -> list[Pending]:
        """The waiting move, or else each step that is due and asks something. Only the move has to be answered."""
        question = self.last and self.last.question
        return [Pending(self.attempt, question)] if question else offered(self.table)

    @property
    def question(self) -> Question | None:
        # A waiting move's question needs no attempt, so it is shown even if today's sentences cannot read the move.
        if self.waiting:
            return self.waiting.question
        return next((step.question for step in offered(self.table)), None)

    @property
    def may_insist(self) -> bool:
        """Whether "anyway" would get the move that was just turned down past every clause."""
        if self.last is None or not self.last.turned_down:
            return False
        other = self.unwatched()
        other._attempt = None
        try:
            return not other.insist()[-1].turned_down
        except InputError:
            return False

    def table_of(self, cells: Cells) -> Table[Any]:
        game = next(game for game in self.games if game.id == cells.values["setup.game"])
        return game.table_kind(game, self.house, cells)

    def restore(self, values: dict[str, Stored], last: Ruling | None, recent: Sequence[Ruling] = ()) -> None:
        self.table, self.recent = self.table_of(Cells(values)), tuple(recent)
        self.last, self._attempt = last, self._attempt if last is self.last else None

    def copy(self) -> "Umpire":
        """One that can hear anything without this one's table changing."""
        other = copy.copy(self)
        other.table = self.table.copy()
        return other

    def unwatched(self) -> "Umpire":
        """A copy for a trial, of which no witness hears and no law is checked."""
        other = self.copy()
        other.witness, other._watch = nobody, lambda table: ()
        return other

    def hear(self, text: str, *, checking: bool = False, reply: Replier = lambda question: None) -> list[Ruling]:
        """A fact that answers a question gives two rulings: its own, then the waiting move's."""
        attempt = self.read_attempt(text, checking)
        said, kind = attempt.said, attempt.said.sentence.kind
        only_checks = kind in (Kind.CHECK, Kind.EXPECTATION)
        if checking and not only_checks and kind is not Kind.FACT:
            raise InputError(f'"{said}" happens; it cannot be checked.', 'Say it after "When", not "Then".')
        if attempt.anyway or attempt.catching_up:
            _require_a_move(said, "anyway" if attempt.anyway else "catching up")
        if kind is Kind.TALK:
            return list(said.sentence.function(self, **said.arguments))
        checking = checking or only_checks
        said = self.meet(said, may_introduce=not checking)
        if checking:
            return [self._check(said)]
        if fact := said if kind is Kind.FACT else self._fact_instead(said):
            return self.override(str(fact), self._setter(fact), fact)
        return self.play(replace(attempt, said=said), reply)

    def _fact_instead(self, move: Said) -> Said | None:
        plan = reaction_in(self.table, Attempt(move)) if move.sentence.reaction else None
        return plan.fact if isinstance(plan, Setting) and is_refused(self.table, move) else None

    def as_typed(self, text: str) -> str:
        """What the sentence means at the table's prompt, where a move catches up unless the game is "every step"."""
        if not self.table.setup.every_step and not text.endswith("?"):
            with suppress(InputError):
                attempt = self.read_attempt(text)
                if attempt.said.sentence.kind in _PLAYS and not attempt.catching_up:
                    return text.rstrip(".") + CATCHING_UP
        return text

    def play(self, attempt: Attempt, reply: Replier = lambda question: None) -> list[Ruling]:
        """A new move, as far as `reply` answers it. The rulings are those of saying each answer in turn."""
        if self.waiting and self._may_be_restated(attempt.said):
            waiting = self.attempt
            anyway, catching_up = attempt.anyway or waiting.anyway, attempt.catching_up or waiting.catching_up
            said = in_the_same_place(attempt.said, waiting.said)
            attempt = replace(attempt, said=said, anyway=anyway, catching_up=catching_up, facts=waiting.facts)
        elif self.waiting and (rerolled := self._rerolled(attempt)):
            attempt = rerolled
        else:
            self._require_no_waiting()
        if attempt.said.sentence.automatic and not is_due(self.table, attempt.said):
            hint = "Steps follow by themselves, when they are due."
            raise InputError(f'"{attempt.said}" is not the next step.', hint)
        rulings: list[Ruling] = []

        facts: list[Said] = []

        def judge(attempt: Attempt) -> Ruling:
            rulings.append(self._judge(replace(attempt, facts=(*attempt.facts, *facts)) if facts else attempt))
            return rulings[-1]

        def answer(question: Question) -> Roll | bool:
            if isinstance(given := reply(question), Said):
                rulings.append(self._set(str(given), self._setter(given)))
                facts.append(given)
                return True
            return given or False

        drive(attempt, judge, answer)
        return rulings

    def insist(self) -> list[Ruling]:
        if self.last is None or not self.last.turned_down:
            raise InputError("No move has just been refused.", 'End a move with "anyway" to insist on it.')
        refused = self.attempt
        _require_a_move(refused.said, "anyway")
        said = self.meet(refused.said, may_introduce=True)
        return self.play(Attempt(said, anyway=True, catching_up=refused.catching_up, facts=refused.facts))

    def play_on(self) -> Ruling:
        """Take the next step, passing up whatever might have been said before it."""
        self._require_no_waiting()
        due = self.table.game.due(self.table)
        if not due:
            raise InputError("No step is due.", "Say a move.")
        return self._judge(Attempt(due[0].said))

    def _rerolled(self, line: Attempt) -> Attempt | None:
        """The waiting move, if the line rerolls dice that it has been given already."""
        reroll = reroll_of(self.table, line)
        return with_reroll(self.table, self.attempt, reroll) if reroll else None

    def _may_be_restated(self, said: Said) -> bool:
        """Dice that were given are never thrown away. A save may hold a waiting line that can no longer be read."""
        with suppress(InputError):
            return not self.attempt.rolls and restates(said, self.attempt.said)
        return False

    def _require_no_waiting(self) -> None:
        if self.waiting:
            raise InputError(summary(self.waiting), 'Answer that first, or say "never mind".')

    def _judge(self, attempt: Attempt) -> Ruling:
        move = attempt.said.sentence
        reacts = move.reaction is not None and is_refused(self.table, attempt.said)
        ruling = (reacts and react(self.table, self.recent, attempt, self.unwatched)) or self.ruling_on(attempt)
        self.last, self._attempt, self.recent = ruling, attempt, remembered(self.recent, [ruling])
        overrides = attempt.anyway or ruling.assumed or ruling.abilities or ruling.revises or move.outside_proofs
        return self.naming_laws(ruling) if overrides else ruling

    def ruling_on(self, attempt: Attempt) -> Ruling:
        """Plays it if it is allowed, with the steps that follow. The umpire does not remember it."""

        def go_on(allowed: Ruling) -> Ruling:
            # A law about steps speaks of single moves, and a shortcut may be several.
            if not attempt.said.sentence.stands_for:
                self.witness(attempt.said, allowed)
            return follow(self.table, allowed, self.witness)

        if attempt.catching_up:
            return catch_up(self.table, attempt, go_on)
        ruling = rule_on(self.table, attempt)
        return go_on(ruling) if ruling.verdict is Verdict.ALLOWED else ruling

    def set_again(self, fact: Ruling | Said) -> Ruling:
        self.last = None
        return self._set(str(fact), self._setter(fact)) if isinstance(fact, Said) else self.hear(fact.sentence)[0]

    def read(self, text: str, checking: bool = False) -> tuple[Said, bool]:
        """The sentence, and whether it ends in "anyway"."""
        attempt = self.read_attempt(text, checking)
        return attempt.said, attempt.anyway

    def read_attempt(self, text: str, checking: bool = False) -> Attempt:
        plain, anyway, catching_up = endings(tidy(text))
        return Attempt(read(plain, self.forms, self.table, checking), anyway=anyway, catching_up=catching_up)

    def read_roll(self, text: str) -> Roll:
        return roll_of(**self.read(text)[0].arguments)

    def begin(self, game: Game, variants: Sequence[Variant]) -> Ruling:
        self._attempt = None
        lacking = game.lacking(variants, self.house)
        if lacking and (clause := lacking[0]):
            self.last = Ruling(Verdict.REFUSED, game.opening(variants), reason=lacking[1], clauses={clause.id: {}})
            return self.last
        old, self.table = self.table, game.new_table(variants, self.house)
        changes = difference(old, self.table)
        self.last, self.recent = None, ()
        cleared = "The table was cleared for it." if old.players else ""
        return Ruling(Verdict.SET, game.opening(variants), reason=cleared, changes=changes, opens_game=True)

    def override(self, sentence: str, write: Callable[[], None], fact: Said | None = None) -> list[Ruling]:
        """Set a fact with no rule firing, then take up any move that was waiting."""
        asked = None if self.waiting else self.question
        rulings = [self._set(sentence, write)]
        if self.waiting:
            attempt = self.attempt
            if fact and (attempt.catching_up or attempt.said.sentence.reaction):
                attempt = replace(attempt, facts=(*attempt.facts, fact))
            try:
                rulings.append(self._judge(attempt))
            except InputError:
                # The fact changed how many dice are due, so those already given no longer stand.
                rulings.append(self._judge(replace(attempt, rolls=())))
        elif asked and {asked.cell, DOUBTS} & rulings[0].changes.keys() and self._can_play_on():
            rulings.append(replace(self.play_on(), unprompted=True))
        return rulings

    def _setter(self, fact: Said) -> Callable[[], None]:
        _require_components(self.table, fact)
        return lambda: fact.sentence.function(self.table, **seated(self.table, fact))

    def _set(self, sentence: str, write: Callable[[], None]) -> Ruling:
        cells = self.table.cells
        try:
            write()
            require_in_the_game(self.table, sentence)
            settle_what_was_written(self.table)
            if self.table.has_abilities():
                lapse(self.table)
            changes = cells.commit()
        except Unsettled as unsettled:
            hint = ask_for(self.table, unsettled.cell).text
            raise RestsOnAnotherFact(f'"{sentence}" rests on another fact.', hint) from None
        finally:
            cells.roll_back()
        ruling = Ruling(Verdict.SET, sentence, changes=changes, outcome=tell(self.table, changes))
        self.recent = remembered(self.recent, [ruling])
        return self.naming_laws(ruling)

    def _can_play_on(self) -> bool:
        due = self.table.game.due(self.table)
        return bool(due) and not due[0].offers and self.question is None

    def answer(self, roll: Roll) -> Ruling:
        if not (pending := self.pending):
            raise InputError("No move is waiting for a roll.", "Say the move first, then its dice.")
        attempt, question = next((p for p in pending if fold(p.question.player) == fold(roll.player)), pending[0])
        if not question.dice and not self._spares_the_question(attempt, roll, question):
            raise InputError(question.text, "Say that first, then the dice.")
        return self._judge(attempt.rolling(roll))

    def _spares_the_question(self, attempt: Attempt, roll: Roll, question: Question) -> bool:
        """A roll's result makes it needless to ask for its number of dice."""
        if roll.passed is None:
            return False
        other = self.unwatched()
        return other._judge(attempt.rolling(roll).on(other.table)).question != question

    def drop(self) -> Ruling:
        if self.waiting is None:
            raise InputError("No move is waiting for an answer.", "Undo takes back one that was played.")
        self.last = Ruling(Verdict.DROPPED, self.waiting.sentence)
        return self.last

    def naming_laws(self, ruling: Ruling) -> Ruling:
        """Add the laws that held before the ruling and do not now."""
        broken = list(self._watch(self.table)) if ruling.changes else []
        if broken:
            before = self.table.copy()
            before.cells.apply(reversal(ruling.changes))
            already = set(self._watch(before))
            broken = [law for law in broken if law not in already]
        return replace(ruling, broken_laws=tuple(broken))

    def _check(self, said: Said) -> Ruling:
        if said.sentence.kind is not Kind.EXPECTATION:
            failure = contradiction(self.table, said)
        else:
            arguments = dict(said.arguments)
            if "clause" in arguments:
                arguments["clause"] = fold(arguments["clause"])
                if arguments["clause"] not in self.table.clauses:
                    raise not_found("clause", arguments["clause"], self.table.clauses)
            failure = said.sentence.function(self.last, **arguments) if self.last else "No move was made."
        return Ruling(Verdict.FAILS if failure else Verdict.HOLDS, str(said), reason=failure or "")

    def meet(self, said: Said, may_introduce: bool) -> Said:
        return strangers.meet(said, self.table, self.forms, may_introduce, self._strangers)


@cache
def _forms(game: Game) -> list[Form]:
    return forms_of((*game.sentences, *TALK.sentences, *EXPECTATIONS.sentences))


def _require_a_move(said: Said, ending: str) -> None:
    if said.sentence.kind not in _PLAYS:
        raise InputError(f'Only a move can be played "{ending}".', f'Say just "{said}".')


def _require_components(table: Table[Any], fact: Said) -> None:
    """A fact may say that somebody has none of a thing that the game lacks, but not that anybody has one."""
    values = fact.arguments.values()
    for module in (table.game.components.get(value) for value in values if all(values)):
        if not table.has(module):
            hint = "The modules are chosen when a game begins."
            raise InputError(f'"{fact}" cannot be so: this game is played without {module}.', hint)
