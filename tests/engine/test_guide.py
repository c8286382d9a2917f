"""The guide to adding an assignment is true, and lists the whole API."""

import ast
import importlib
import re
import shlex
from pathlib import Path

import pytest

from searchkit.answers import expect_same_items
from searchkit.failure import Failure

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/adding-an-assignment.md").read_text()
SECTIONS = dict(re.findall(r"^### `(\S+)`\n(.*?)(?=^##|\Z)", GUIDE, re.MULTILINE | re.DOTALL))
# A name may be added. None may ever be taken away.
API = {
    "searchkit": "Game GameTree Graph Heuristic Problem State traced",
    "searchkit.answers": """FORGOT_RETURN as_bool as_collection as_int as_mapping as_number
        as_sequence count expect_same_items frozen is_hashable show""",
    "searchkit.arguments": "Given Hosted Seeded",
    "searchkit.causes": "Cause Corner Inquiry cause telltale",
    "searchkit.checks": "Cases check reuse seeded showcase",
    "searchkit.domains": "Domain Kinds Span",
    "searchkit.traps": "Traps",
    "searchkit.experiments": """optional_part read_text run_experiment show_pictures show_plot
        show_table stop""",
    "searchkit.exercises": "YES_OR_NO Asker Blank Chance Puzzle exercise oral",
    "searchkit.figures": "Branch Figure Grid Listing Network Tabular Tree",
    "searchkit.matches": "Arena Contest Forfeit Outcome Player Position referee",
    "searchkit.board": "Pieces Thought play_in_browser",
    "searchkit.gallery": "breed_in_browser",
    "searchkit.worked": "Worked",
    "searchkit.failure": "Failure charged_to fail",
    "searchkit.pictures": "Colour Layer Picture Point",
    "searchkit.solution": "Solution",
    "searchkit.search": """Arc NEVER_UPDATES REPEATS SearchRun RARE_CONTOURS RARE_GRAPHS draw_graph
        WatchedGraph contour_graphs contour_trees PlantedGraph facts_of expect_any_path
        expect_cheapest expect_cheapest_by_passes expect_contour_passes expect_deepening_passes
        expect_depth_first_walk expect_fewest_steps expect_least_h_first expect_no_deeper_than_goal
        expect_no_state_twice expect_within_best_cost graphs list_states reopening_traps search
        search_for_answer search_in_passes search_unwatched smaller_graphs trees walk_fault""",
    "searchkit.search.causes": "BY_COST BY_DEPTH BY_H BY_PASSES BY_STEPS IN_ANY_ORDER",
    "searchkit.search.cases": """CORNERS SLOPES awkward awkward_trees busy_queues dense finite
        for_deepening inconsistent infinite ladder large large_trees long_road traps walks
        at_capacity long_cycles""",
    "searchkit.search.contour_cases": """IDA_STAR awkward awkward_trees large large_trees
        many_passes traps""",
    "searchkit.search.domains": "A_STAR A_STAR_REOPENING BREADTH_FIRST DEPTH_FIRST GREEDY TREES",
    "searchkit.search.questions": """A_STAR A_STAR_REOPENING BREADTH_FIRST DEPTH_FIRST GREEDY
        finds_a_path finds_a_path_with_h follows_h goes_deep is_cheapest reopens repeats_nothing
        stays_within_best_cost stays_within_fewest_steps graph_check takes_fewest_steps""",
    "searchkit.games": """GameCase GameRun STATE_NAMES WatchedGame choose_within distinct_trees
        expect_deep_enough_move expect_minimal_tree expect_textbook_pruning expect_value_and_move
        expect_within_budget expect_within_depth facts_of games letters look_ahead mirrored
        ranked_trees smaller_games PlantedGame dressed is_small planted_game renamed revalued
        RARE_GAMES RARE_IN_PLAY draw_game""",
    "searchkit.games.causes": "OF_ORDERING OF_PRUNING OF_VALUES falsy_state shares_results",
    "searchkit.games.cases": """any_games awkward dark_horse false_ties for_both_sides long_games
        outlasted walled_horse prunable race
        ranked ranked_extremes stored twins wide_games LONGEST game_of smaller_distinct
        smaller_ranked round_numbers""",
    "searchkit.games.domains": "GAMES ORDERED_ALPHA_BETA RANKED_TREES VALUE_AND_MOVE",
    "searchkit.games.questions": """ORDERED_ALPHA_BETA VALUE_AND_MOVE finds_value_and_move
        finishes_long_games keeps_to_minimal_tree game_check""",
}


def test_following_the_guide_adds_an_assignment(tmp_path, write, autograder, results):
    autograder("init", mine := tmp_path / "mine")
    files = dict(re.findall(r"^`(\S+)`\n```\w+\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL))
    write(mine, files)
    for line in re.search(r"```sh\n(.*?)```", GUIDE, re.DOTALL)[1].splitlines():
        autograder(*shlex.split(line)[1:], cwd=mine)
    assert "raise NotImplementedError" in (mine / "handout/timetable/timetable.py").read_text()

    work = {"ann/timetable.py": files["reference/timetable/solution.py"]}
    work["bob/timetable.py"] = "def schedule(exams, *_):\n    return dict.fromkeys(exams, 0)\n"
    autograder("grade", write(tmp_path / "class", work), "--out", tmp_path / "out", cwd=mine)
    ann, bob = (results(tmp_path / "out")[name]["questions"][0] for name in ("ann", "bob"))
    assert (ann["score"], bob["score"]) == (4, 0)
    assert re.search(r"exams = \['\w', '\w'\]\n", bob["message"]), "it is reduced to one clash"
    assert "Your timetable" in (tmp_path / "out/timetable/bob/feedback.html").read_text()


def test_the_guide_has_a_section_for_each_module_of_the_api():
    assert SECTIONS.keys() == API.keys()


@pytest.mark.parametrize("name", API)
def test_the_api_is_what_the_guide_lists(name):
    module = importlib.import_module(name)
    assert sorted(module.__all__) == sorted(API[name].split())
    listed = set(re.findall(r"`(\w+)[`(]", SECTIONS[name]))
    assert [each for each in module.__all__ if each not in listed or each not in vars(module)] == []


def test_our_assignments_import_nothing_else():
    allowed = {f"{module}.{name}" for module, names in API.items() for name in names.split()}
    used = set()
    for path in (*ROOT.glob("assignments/**/*.py"), *ROOT.glob("reference/**/*.py")):
        nodes, modules = list(ast.walk(ast.parse(path.read_text()))), {}
        for node in nodes:
            if isinstance(node, ast.Import):
                used |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                modules |= {a.asname or a.name: f"{node.module}.{a.name}" for a in node.names}
        used |= set(modules.values())
        for node in (each for each in nodes if isinstance(each, ast.Attribute)):
            if (module := modules.get(getattr(node.value, "id", None))) in API:
                used.add(f"{module}.{node.attr}")
    used = {name for name in used if name.startswith(("searchkit", "autograder"))}
    assert len(used) > 80
    assert used - allowed - set(API) == set()


def test_a_dictionarys_values_are_a_collection():
    expect_same_items({"a": 1, "b": 2}.values(), [2, 1])
    with pytest.raises(Failure, match="2 times instead of once"):
        expect_same_items({"a": 1, "b": 1}.values(), [1])
