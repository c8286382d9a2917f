"""Counts misplaced coins against the goal with the ones first."""


def coin_bound(row):
    coins = row.replace(".", "")
    return sum(a != b for a, b in zip(coins, sorted(coins))) / 2
