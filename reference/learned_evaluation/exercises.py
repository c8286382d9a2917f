"""Exercises on nudges, on the targets of a game, and on steps that go too far."""

import re

from faults import Fault, break_it

from searchkit.exercises import YES_OR_NO, Asker, Blank, Chance, Puzzle, exercise, oral
from searchkit.figures import Tabular

NUDGE = (
    "An estimate is the sum of each weight times its feature. A nudge adds step * (target - "
    "estimate) * its feature to each weight."
)


def dot(weights: list[float], features: list[int]) -> float:
    """An estimate."""
    return sum(weight * feature for weight, feature in zip(weights, features))


@exercise("trace", "One pass of nudges", minutes=4, steps=4)
def one_pass(chance: Chance) -> Puzzle:
    """Two examples, of which the second sees the first one's nudge."""
    first = [float(chance.randint(-3, 3)) for _ in range(2)]
    examples = [
        ([chance.choice([-1, 1, 2]) for _ in range(2)], chance.randint(-4, 4)) for _ in "ab"
    ]

    def work(ask: Asker, slip: str) -> None:
        weights = first
        for number, (features, target) in enumerate(examples, 1):
            estimate = dot(first if slip == "batch" else weights, features)
            error = estimate - target if slip == "away" else target - estimate
            working = f"The estimate is {estimate:g}, and the target {target}."
            error = ask(f"error {number}", error, working, follow=True)
            weights = [weight + error * x / 2 for weight, x in zip(weights, features)]
            ask(f"weights {number}", tuple(weights), f"Each gains 0.5 * {error:g} * its feature.")

    text = (
        f"{NUDGE} The weights start as {first[0]:g} and {first[1]:g}, and the step is 0.5. Nudge "
        "for each example in turn."
    )
    rows = [[str(n), *map(str, features), str(t)] for n, (features, t) in enumerate(examples, 1)]
    blanks = {}
    for number in (1, 2):
        blanks[f"error {number}"] = Blank(f"Target less estimate, for example {number}")
        blanks[f"weights {number}"] = Blank("The two weights after its nudge", "list")
    slips = {
        "batch": "the second error is worked out with the first weights",
        "away": "the error is the estimate less the target",
    }
    table = Tabular([["example", "feature 1", "feature 2", "target"], *rows])
    return Puzzle(text, [table], blanks, work, slips)


@exercise("trace", "Spreading a result back", minutes=4, steps=4)
def spreading(chance: Chance) -> Puzzle:
    """The values are in points, so that the sums stay simple."""
    estimates, payoff = [16 * chance.randint(-5, 5) for _ in range(4)], chance.choice([-128, 128])
    decay = chance.choice([0.25, 0.75])

    def work(ask: Asker, slip: str) -> None:
        target = ask("4", float(payoff), "The last target is the payoff.", follow=True)
        share = 1 - decay if slip == "exchanged" else decay
        for ply in (3, 2, 1):
            estimate = estimates[ply - (slip == "own")]
            working = f"It is {1 - decay} * {estimate} + {decay} * {target:g}."
            target = ask(str(ply), (1 - share) * estimate + share * target, working, follow=True)

    text = (
        "Somebody had to move in four positions, and the game then ended with a payoff "
        f"of {payoff}. "
        f"Find the targets of temporal differences with a decay (lambda) of {decay}. The "
        "last is the "
        "payoff. Any other is (1 - decay) * the next estimate + decay * the next target."
    )
    table = Tabular([["position", *"1234"], ["estimate", *map(str, estimates)]])
    blanks = {n: Blank(f"The target of position {n}", within=0.01) for n in "4321"}
    slips = {
        "own": "a position's own estimate is blended in",
        "exchanged": "the shares of the estimate and the target are exchanged",
    }
    return Puzzle(text, [table], blanks, work, slips)


@exercise("judge", "A step too far?", minutes=4, steps=4)
def too_far(chance: Chance) -> Puzzle | None:
    """Each nudge overshoots, and the error may still die away."""
    features = [chance.choice([-3, -2, -1, 1, 2, 3, 4]) for _ in range(3)]
    step, error = chance.choice([0.05, 0.1, 0.2]), chance.randint(1, 9)
    if not 1.05 < step * (squares := sum(x * x for x in features)) < 3.5 or squares * step == 2:
        return None

    def work(ask: Asker, slip: str) -> None:
        total = sum(map(abs, features)) if slip == "sizes" else squares
        working = f"The estimate moves by step * error * {total}, the sum of the squares."
        moved = ask("moved", step * error * total, working, follow=True)
        left = ask("left", error - moved, f"It is {error} - {moved:g}.", follow=True)
        working = f"Each nudge multiplies the error by {left / error:.3g}."
        ask("again", left * left / error, working)
        ask("dies", "yes" if abs(left) < error else "no", f"{working} Its size must be below 1.")

    text = (
        f"{NUDGE} One position has the features {features}, and its estimate is {error} below its "
        f"target. The weights are nudged on it again and again, with a step of {step}."
    )
    blanks = {
        "moved": Blank("How far the first nudge raises the estimate", within=0.01),
        "left": Blank("Target less estimate, after it", within=0.01),
        "again": Blank("The same after the second nudge", within=0.01),
        "dies": Blank("Does the error die away?", words=YES_OR_NO),
    }
    return Puzzle(text, [], blanks, work, {"sizes": "the features' sizes are added, not squared"})


@exercise("break", "An error that moves", minutes=5, steps=1, shows="nudge")
def break_nudge(chance: Chance) -> Puzzle:
    """The wrong weight is prescribed, so that one answer does not fit every paper."""
    target, a, b = chance.randint(1, 9), chance.randint(1, 4), chance.randint(1, 9)
    wanted = target * (1 - (a + 1) ** 2) * b
    fault = Fault(
        "learned_evaluation/wrong/nudge/moving_error",
        "where the first weight's change has moved the estimate",
        f"{a + 1}, {b}",
    )

    def judge(fault: Fault, typed: str) -> str:
        if len(features := [int(n) for n in re.findall(r"-?\d{1,6}", typed)]) != 2 or "." in typed:
            raise ValueError("it should be two whole numbers")
        if (found := fault.call([0, 0], features, target, 1)[1]) == target * features[1]:
            return "On it, the second weight is right."
        return "" if found == wanted else f"The second weight is {found}, and not {wanted}."

    text = (
        "This should add step * (target - estimate) * its feature to each weight, all from the "
        f"same estimate. It is called with the weights [0, 0], the target {target} and the step 1. "
        f"Give two whole features for which it wrongly makes the second weight {wanted}."
    )
    return break_it(fault, text, "The two features", judge)


@oral("td_targets")
def explain_td_targets(chance: Chance) -> str:
    """Three positions."""
    estimates = [chance.randint(-3, 3) / 4 for _ in range(3)]
    return f"td_targets({estimates}, {chance.choice([-1, 1])}, 0.5)"


@oral("fit")
def explain_fit(chance: Chance) -> str:
    """Two examples that share a feature."""
    examples = [([1, 0], chance.randint(1, 4)), ([1, 1], -chance.randint(1, 4))]
    return f"fit([0, 0], {examples}, 0.5, 1)"
