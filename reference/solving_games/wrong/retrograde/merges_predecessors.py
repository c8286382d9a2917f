"""Counts two moves to one position as two hopes, but takes only one away."""


def retrograde(moves):
    hopes = {p: len(moves[p]) for p in moves}
    table = {p: ("lost", 0) for p in moves if not moves[p]}
    queue = list(table)
    for position in queue:
        outcome, depth = table[position]
        for earlier in [p for p in moves if position in moves[p] and p not in table]:
            hopes[earlier] -= 1
            if outcome == "lost" or not hopes[earlier]:
                table[earlier] = ("won" if outcome == "lost" else "lost", depth + 1)
                queue.append(earlier)
    return dict.fromkeys(moves, ("drawn", None)) | table
