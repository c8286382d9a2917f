"""Index loops, and the handout's method with no shuffle."""


def evaluate(weights, features):
    total = 0
    for i in range(len(weights)):
        total += weights[i] * features[i]
    return total


def nudge(weights, features, target, step):
    error = target - evaluate(weights, features)
    new = []
    for i in range(len(weights)):
        new.append(weights[i] + step * error * features[i])
    return new


def fit(weights, examples, step, passes):
    for example in examples * passes:
        weights = nudge(weights, example[0], example[1], step)
    return weights


def backed_up_value(game, state, depth, weights):
    if game.is_over(state):
        return game.payoff(state)
    if depth == 0:
        return evaluate(weights, game.features(state))
    values = []
    for child in game.successors(state):
        values.append(backed_up_value(game, child, depth - 1, weights))
    if game.max_to_move(state):
        return max(values)
    return min(values)


def search_update(game, state, depth, weights, step):
    target = backed_up_value(game, state, depth, weights)
    return nudge(weights, game.features(state), target, step)


def td_targets(estimates, payoff, decay):
    if len(estimates) <= 1:
        return [payoff] * len(estimates)
    rest = td_targets(estimates[1:], payoff, decay)
    return [(1 - decay) * estimates[1] + decay * rest[0], *rest]


def td_update(weights, positions, payoff, decay, step):
    targets = td_targets([evaluate(weights, p) for p in positions], payoff, decay)
    new = weights[:]
    for t in range(len(positions)):
        nudged = nudge(weights, positions[t], targets[t], step)
        for i in range(len(new)):
            new[i] += nudged[i] - weights[i]
    return new


def self_play(game, weights, games, rng):
    for _ in range(games):
        state = game.new_game()
        positions = []
        while not game.is_over(state):
            positions.append(game.features(state))
            children = game.successors(state)
            values = [backed_up_value(game, child, 0, weights) for child in children]
            if rng.random() < 0.1:
                state = rng.choice(children)
            elif game.max_to_move(state):
                state = children[values.index(max(values))]
            else:
                state = children[values.index(min(values))]
        weights = td_update(weights, positions, game.payoff(state), 0.6, 0.02)
    return weights
