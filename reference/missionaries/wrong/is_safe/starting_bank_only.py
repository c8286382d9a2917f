"""Never looks at the far bank."""


def is_safe(state, missionaries, cannibals):
    return state[0] == 0 or state[0] >= state[1]
