"""Returns the newest child."""

import solution

CAUSE = "not kept"


def evolve(distance, budget, most, rng):
    population = []

    def parent():
        return population[min(rng.sample(range(len(population)), solution.TOURNAMENT))][1]

    for born in range(budget):
        if born < solution.POPULATION:
            child = solution.random_tree(min(most, 7), rng)
        elif rng.random() < 0.3:
            child = solution.crossover(parent(), parent(), most, rng)
        else:
            child = solution.mutate(parent(), most, rng)
        measured = distance(child)
        if born < solution.POPULATION or all((measured != other for other, _ in population)):
            population.append((measured, child))
            population.sort(key=lambda member: member[0])
            del population[
                solution.POPULATION // 4 if born >= solution.POPULATION else solution.POPULATION :
            ]
    return child
