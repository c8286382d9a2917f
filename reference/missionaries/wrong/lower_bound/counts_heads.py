"""One crossing for each person, though a boat takes several."""


def lower_bound(state, capacity):
    return state[0] + state[1]
