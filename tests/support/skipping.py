"""A recorded game played twice: in full, and by a referee who leaves out routine steps and lets the table catch up."""

from dataclasses import dataclass, replace

from engine.core.reading.cells_to_facts import tell
from engine.core.rulings import Verdict
from engine.core.sentences import VENUE, Kind, Said
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants.base.board.chart import NATIONS, PORTS
from engine.merchants.base.doubts import POSITION
from engine.merchants.base.port import buying, selling
from engine.merchants.base.rounds import rounds
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Contender, Ending
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.favors.holding import NationFavors
from engine.merchants.variants.investment.investing import Investor
from engine.merchants.variants.turns import laying

TOKENS_AND_PASSES = (laying.lay_token, laying.pass_action, laying.end_action, rounds.end_turn)
VOYAGES = (sailing.sail, sailing.leave_port, sailing.enter_port)
TRADE = (buying.buy, selling.sell)
_MOST_QUESTIONS = 30


def standing(table):
    """What no dropped step may change."""
    return {"round": Clock(table.world).round} | {
        str(captain): {
            "alive": captain.alive,
            "glory": captain.glory,
            "bounties": [captain.bounties[nation] for nation in NATIONS],
            "favors": [NationFavors(captain).favors[nation] for nation in NATIONS],
            "investments": [zone for zone in PORTS for _ in range(Investor(captain).cubes[zone])],
            "has won": Contender(captain).has_won,
        }
        for captain in table.players
    }


@dataclass
class Step:
    """One line of the full game, with the table before it as its own answers left it."""

    text: str
    move: object
    rolls: list[str]
    table: object
    standing: dict
    scores: bool

    def saying(self, text):
        return replace(self, text=text)

    def is_routine(self, kinds=(*TOKENS_AND_PASSES, *VOYAGES, *TRADE)):
        return self.move in kinds and not self.scores


def in_full(game):
    umpire, steps = Umpire(GAMES), []
    for text, *answers in game:
        rolls = [answer for answer in answers if umpire.read(answer)[0].sentence.kind is Kind.TALK]
        known = umpire.copy()
        for fact in (answer for answer in answers if answer not in rolls):
            known.hear(fact)
        move, before = umpire.read(text)[0].sentence.function, [each.glory for each in umpire.table.players]
        for line in (text, *answers):
            ruling = umpire.hear(line)[-1]
        assert ruling.verdict in (Verdict.ALLOWED, Verdict.SET), (text, ruling.reason)
        scores = before != [each.glory for each in umpire.table.players]
        steps.append(Step(text, move, rolls, known.table, standing(umpire.table), scores))
    assert Ending(umpire.table.world).over
    return steps


def answer_to(question, step, rolls):
    """What a look at the real board would give. `rolls` are those of the step that have yet to be given."""
    if question.dice:
        assert rolls, f"{step.text}: {question.text} was not asked in the full game"
        return rolls.pop(0)
    told = tell(step.table, [question.cell], asides=True)
    assert told or question.confirm, f"{step.text}: the full game never knew this: {question.text}"
    return told[0] if told else question.confirm


def as_reported(step, umpire):
    """A voyage that was dropped in the middle of a turn leaves no trace. So where the screen shows the ship in the
    wrong place, and not in doubt, the referee names the place."""
    said = umpire.read(step.text)[0]
    captain = said.arguments.get("captain")
    if not said.sentence.placed_forms or VENUE in said.arguments or POSITION.hangs_over(captain):
        return step.text
    zone = step.table.players[umpire.table.players.index(captain)].zone
    form = next(form for form in said.sentence.placed_forms if form.expression.startswith(said.form.expression))
    return step.text if captain.zone is zone else str(Said(form, {**said.arguments, VENUE: zone}))


def caught_up(steps, say, umpire):
    """Says each step as it would be typed, then the answers that it calls for. Yields the step when it is settled."""
    for step in steps:
        say(as_reported(step, umpire))
        rolls = list(step.rolls)
        for _ in range(_MOST_QUESTIONS):
            if not umpire.waiting:
                break
            say(answer_to(umpire.waiting.question, step, rolls))
        yield step
