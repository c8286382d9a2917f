"""Settles what it can in each pass over the sorted positions. One pass solves a game of pennies."""

AT_MOST = {"retrograde": ["answer"]}


def retrograde(moves):
    table, known = {}, -1
    while known < len(table):
        known = len(table)
        for position in sorted(moves.keys() - table.keys()):
            after = [table[move] for move in moves[position] if move in table]
            if wins := [depth for outcome, depth in after if outcome == "lost"]:
                table[position] = ("won", min(wins) + 1)
            elif len(after) == len(moves[position]):
                table[position] = ("lost", max((depth + 1 for _, depth in after), default=0))
    return dict.fromkeys(moves, ("drawn", None)) | table
