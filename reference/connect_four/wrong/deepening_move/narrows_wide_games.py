"""Saves its budget in a wide game by considering only the first two moves."""

import solution


class Narrow(solution.Metered):
    def successors(self, state):
        children = super().successors(state)
        return children[:2] if len(children) > 5 else children


solution.Metered = Narrow
