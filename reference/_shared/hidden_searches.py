"""The hidden cases of the searches that several assignments ask for."""

from searchkit.checks import Cases, reuse
from searchkit.search import graphs, questions, smaller_graphs, trees

LARGER = Cases(graphs((16, 24)), 2, smaller=smaller_graphs)
ANY_H = Cases(graphs((16, 24), estimates="arbitrary"), 2, smaller=smaller_graphs)
CONSISTENT_H = Cases(graphs((16, 24), estimates="consistent"), 3, smaller=smaller_graphs)
ADMISSIBLE_H = Cases(graphs((16, 24), estimates="admissible"), 3, smaller=smaller_graphs)
TREES = Cases(trees((14, 24)), 2, smaller=smaller_graphs)

DEPTH_FIRST = [
    reuse(questions.finds_a_path, LARGER),
    reuse(questions.repeats_nothing, LARGER),
    reuse(questions.goes_deep, TREES),
]
BREADTH_FIRST = [
    reuse(questions.takes_fewest_steps, LARGER),
    reuse(questions.stays_within_fewest_steps, LARGER),
]
GREEDY = [reuse(questions.finds_a_path_with_h, ANY_H), reuse(questions.follows_h, ANY_H)]
A_STAR = [
    reuse(questions.is_cheapest, CONSISTENT_H),
    reuse(questions.stays_within_best_cost, CONSISTENT_H),
]
A_STAR_REOPENING = [*A_STAR, reuse(questions.reopens, ADMISSIBLE_H)]
