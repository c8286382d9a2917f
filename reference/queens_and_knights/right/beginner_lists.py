"""One list that grows and shrinks, everything counted afresh, and dead ends seen after a visit."""


def attacked(queens, row, column):
    for r in range(len(queens)):
        if queens[r] == column or abs(queens[r] - column) == abs(r - row):
            return True
    return False


def safe_columns(n, queens):
    rows = []
    for row in range(len(queens), n):
        columns = []
        for column in range(n):
            if not attacked(queens, row, column):
                columns.append(column)
        rows.append(columns)
    return rows


def all_queens(n, visit):
    found = []
    queens = []

    def search():
        visit(queens)
        rows = safe_columns(n, queens)
        if len(queens) == n:
            found.append(list(queens))
        elif [] not in rows:
            for column in rows[0]:
                queens.append(column)
                search()
                queens.pop()

    search()
    return found


def ordered_columns(n, queens):
    scored = []
    for column in safe_columns(n, queens)[0]:
        rows = safe_columns(n, [*queens, column])
        if [] not in rows:
            total = 0
            for row in rows:
                total = total + len(row)
            scored.append([-total, abs(column - (n - 1) / 2), column])
    scored.sort()
    return [entry[2] for entry in scored]


def place_queens(n, visit):
    queens = []

    def search():
        if len(queens) == n:
            return True
        for column in ordered_columns(n, queens):
            queens.append(column)
            print(queens)
            visit(queens)
            if search():
                return True
            queens.pop()
        return False

    if search():
        return queens
    return None


def knight_moves(n, square):
    found = []
    for row in range(n):
        for column in range(n):
            if abs(row - square[0]) * abs(column - square[1]) == 2:
                found.append((row, column))
    return found


def ordered_jumps(n, path):
    scored = []
    for square in knight_moves(n, path[-1]):
        if square not in path:
            onward = 0
            for other in knight_moves(n, square):
                if other not in path:
                    onward = onward + 1
            scored.append([onward, -(square[0] ** 2) - square[1] ** 2, square])
    scored.sort()
    return [entry[2] for entry in scored]


def closed_tour(n, visit):
    if n % 2 == 1:
        return None
    path = [(0, 0)]

    def search():
        visit(path)
        if len(path) == n * n:
            return path[-1] in knight_moves(n, (0, 0))
        if (1, 2) in path and (2, 1) in path:
            return False
        for square in ordered_jumps(n, path):
            path.append(square)
            if search():
                return True
            path.pop()
        return False

    if search():
        return path
    return None
