"""The hidden checks: the same promises, on inputs that are drawn afresh."""

from functools import partial

import learning_cases as draw
from learned_evaluation_checks import domains, training
from learned_evaluation_checks import test_learned_evaluation as public

from searchkit.checks import Cases, reuse, seeded
from searchkit.domains import Kinds, Span


def drawn(question, domain, build, count=10):
    cases = domain.cases(build, count, twins=draw.twins(question), smaller=draw.smaller(question))
    many = domain.cases(
        partial(build, out=draw.answer_only), 8 * count, smaller=draw.smaller(question)
    )
    return reuse(getattr(public, f"test_{question}"), cases, many)


def searches(question):
    return drawn(question, domains.SEARCHES, partial(draw.search, question=question), 15)


WHOLE = {"games": Span(150, 150), "start": Kinds({"all 0": 0})}
MORE_CASES = [
    drawn("evaluate", domains.ESTIMATES, draw.estimate),
    drawn("nudge", domains.NUDGES, draw.nudge),
    drawn("fit", domains.FITS, draw.fit),
    reuse(public.test_fit, Cases(seeded(draw.settling), 10, smaller=draw.smaller("fit"))),
    searches("backed_up_value"),
    searches("search_update"),
    drawn("td_targets", domains.TARGETS, draw.targets),
    drawn("td_update", domains.UPDATES, draw.update),
    reuse(
        public.test_keeps_to_the_budget, domains.TRAINING.cases(training.training, 0, within=WHOLE)
    ),
]
