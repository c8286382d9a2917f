"""The misconceptions whose answers a worked case carries."""

ONE_MORE = "The answer has one number too many."
ONE_FEWER = "The answer has one number too few."
CUT = "Fractions are cut off, as in an array of `int`s."
NEGATED = "The answer has the wrong sign."
NOT_LINEAR = ("tanh", "clip", "from 1", "stops at 1", "window", "converged", "kept in")

ESTIMATING = {
    "last": "The last feature is left out of the estimate.",
    "first": "The first feature is left out of the estimate.",
    "mean": "The estimate is divided by the number of features.",
    "tanh": "The estimate is squashed by tanh.",
    "clip": "The estimate is kept between -1 and 1.",
}
NUDGING = {
    "away": "The error has the wrong sign, so the estimate moves away from the target.",
    "no feature": "A weight's change is not multiplied by its feature.",
    "no step": "The change is not multiplied by the step.",
    "twice": "The change is twice as large as it should be.",
    "target": "The target is used in place of the error.",
    "stale": "The error is worked out again after each weight has changed.",
    "size": "The error's sign is dropped.",
    "change": "Only the change is returned, and not the new weights.",
    "kept in": "The error is kept between -1 and 1.",
    "normal": "The change is divided by the number of features.",
    "same": "The weights come back as they were.",
}
SEARCHING = {
    "all max": "Both sides take the highest value.",
    "swapped": "Max takes the lowest value, and Min the highest.",
    "max starts": "Max is taken to move first, whoever does.",
    "root side": "The side that moves first chooses at every ply.",
    "deeper": "The search goes one ply too deep.",
    "shallower": "The search stops one ply short.",
    "to the end": "The search goes to the end of the game, whatever the depth.",
    "horizon": "A game that is over at the horizon is given its estimate, and not its payoff.",
    "no payoff": "A game that is over is given its estimate, and not its payoff.",
    "mover": "An estimate is taken to be for the side to move, and not for Max.",
    "stops at 1": "The search stops at a move that is worth 1 to the mover, as if none beat it.",
    "window": "Values are taken to lie between -1 and 1, as when alpha-beta opens that window.",
    "from 0": "The best value so far starts at 0.",
    "from 1": "The best value so far starts at -1 for Max, and 1 for Min.",
}
BLENDING = {
    "own": "A position's own estimate is blended in, and not the next one's.",
    "exchanged": "The shares `decay` and `1 - decay` are exchanged.",
    "payoff": "The payoff is blended in, and not the next position's target.",
    "only payoff": "Every target is the payoff.",
    "one step": "Every target but the last is just the next estimate.",
    "backwards": "The targets come from the last position to the first.",
    "last blended": "The last position's target is blended too, and is not just the payoff.",
    "alternates": "The sign is flipped at each ply, though every value is for Max.",
    "whole": "The next estimate is not multiplied by `1 - decay`.",
}

OF = {
    "evaluate": ESTIMATING,
    "nudge": NUDGING | ESTIMATING,
    "fit": {
        "batch": "A pass works out every error with the weights that it began with.",
        "one pass": "There is only ever one pass.",
        "restarts": "Each nudge starts from the first weights, so only the last counts.",
        "fewer": "There is one pass too few.",
        "more": "There is one pass too many.",
        "merged": "Examples with the same features are taken for one.",
        "converged": "The passes stop once the weights hardly change.",
        "by example": "Each example gets all its nudges before the next gets any.",
        "reversed": "The examples are taken from the last to the first.",
        **NUDGING,
    },
    "backed_up_value": SEARCHING,
    "search_update": {
        "leaf": "The features at the end of the best line are nudged, and not the state's own.",
        "for mover": "Where Min is to move, the target's sign is flipped.",
        **SEARCHING,
        **NUDGING,
    },
    "td_targets": BLENDING,
    "td_update": {
        "in turn": "Each position's error is worked out with weights that have already changed.",
        "in turn backwards": "From the end backwards, each error uses weights that have changed.",
        "first alike": "A position that comes again gets the target of its first time.",
        "merged": "Positions with the same features are taken for one.",
        "only last": "Only the last position's nudge is kept.",
        "averaged": "The nudges are averaged, and not added up.",
        "but last": "The last position is not nudged.",
        **BLENDING,
        **NUDGING,
    },
}
