"""Deep graphs with few paths, for faults of `iterative_deepening` that show only in late passes."""

from searchkit import Graph


def ring(size: int) -> Graph[int]:
    """One cycle with no goal. A search must remember its whole path to see it come round."""
    return Graph(0, [], [(state, (state + 1) % size, 1) for state in range(size)])


def detours(steps: int) -> Graph[int]:
    """A road whose last step lies between two detours, which a limit that jumps would take."""
    fork, left, right = steps - 1, steps + 1, steps + 2
    pairs = [(fork, left), *((state, state + 1) for state in range(steps)), (fork, right)]
    return Graph(0, [steps], [(a, b, 1) for a, b in [*pairs, (left, steps), (right, steps)]])
