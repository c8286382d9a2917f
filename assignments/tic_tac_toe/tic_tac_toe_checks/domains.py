"""What the checks may give each function."""

from searchkit.domains import Domain
from searchkit.games.domains import VALUE_AND_MOVE

BOARDS = Domain(
    "player moves winner evaluate best_move",
    "Every board that can arise in play, and no other. There are 5,478, of which 4,520 are "
    "unfinished. The public checks try a sample, and grading tries them all.",
    "Many boards in one program, in any order. Whatever you remember must stay true.",
)
DOMAINS = [BOARDS, VALUE_AND_MOVE.of("minimax")]
