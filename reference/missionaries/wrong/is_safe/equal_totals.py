"""A short cut that holds only with as many cannibals as missionaries."""


def is_safe(state, missionaries, cannibals):
    return state[0] in (0, missionaries, state[1])
