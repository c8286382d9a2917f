"""Finds the earlier calls without which a wrong answer would not come, so that they are shown."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from searchkit.arguments import Hosted, Method
from searchkit.failure import Failure
from searchkit.solution import NO_ANSWER, PastCall, Solution

MOST_SHOWN = 4
MOST_REPLAYS = 30
ONLY_AFTER = "It gives that answer only after other calls, so it keeps something between them."


def add_earlier_calls(failure: Failure, fresh: Callable[[], Solution]) -> None:
    """If the last call's answer depends on those before it, put them into the counterexample."""
    last = failure.call
    if not isinstance(last, PastCall) or not last.before or last.lazy:
        return
    if failure.answer is NO_ANSWER or failure.counterexample is not None:
        return

    def repeats(earlier: Sequence[PastCall]) -> bool:
        with closing(fresh()) as solution:
            answers = [_replay(each, solution) for each in (*earlier, last)]
        return bool(answers[-1] == failure.answer)

    try:
        if repeats(()) or not repeats(calls := last.history()):
            return
        calls = _fewest(calls, repeats)
    except Failure:  # out of time or memory
        return
    if len(calls) <= MOST_SHOWN:
        failure.call = partial(_program, [*calls, last])
        failure.problem += f" {ONLY_AFTER}"


def _replay(call: PastCall, solution: Solution) -> object:
    """The answer to a call as a counterexample would make it, with nothing hosted."""
    built: dict[int, object] = {}

    def unhosted(value: object) -> object:
        if isinstance(value, Method):
            return Method(unhosted(value.owner), value.name)  # type: ignore[arg-type]
        if isinstance(value, Hosted) and id(value) not in built:
            built[id(value)] = value.source()
        return built.get(id(value), value)

    solution.begin_case()
    try:
        return solution.call(call.function, **{k: unhosted(v) for k, v in call.arguments.items()})
    except Failure as failure:
        if failure.exhausted:
            raise
        return NO_ANSWER


def _fewest(calls: list[PastCall], repeats: Callable[[Sequence[PastCall]], bool]) -> list[PastCall]:
    """Leave out ever shorter stretches of the calls, for as long as the answer still repeats."""
    stretch, start = (len(calls) + 1) // 2, 0
    for _ in range(MOST_REPLAYS):
        if len(calls) == 1 or not stretch:
            break
        if repeats(rest := calls[:start] + calls[start + stretch :]):
            calls, stretch, start = rest, min(stretch, (len(rest) + 1) // 2), 0
        elif (start := start + stretch) >= len(calls):
            stretch, start = stretch // 2, 0
    return calls


def _program(calls: Sequence[PastCall], trace: bool) -> str:
    parts = [each(trace and each is calls[-1]).partition("\n\n") for each in calls]
    imports = dict.fromkeys(line for header, _, _ in parts for line in header.split("\n"))
    return "\n\n".join(["\n".join(imports), *(body for _, _, body in parts)])
