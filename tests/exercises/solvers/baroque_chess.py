"""Captures found by trying every pair of squares, keys from scratch, and windows by trial."""

import itertools
import re


def taken(page):
    grid = page.figures[0]
    at = {complex(r, c): p for r, row in enumerate(grid.cells) for c, p in enumerate(row)}
    where, found = {p: z for z, p in at.items()}, {letter: set() for letter in "CLB"}
    for letter, end in itertools.product(found, (z for z in at if not at[z])):
        gap = end - (start := where[letter])
        if gap.real and gap.imag and abs(gap.real) != abs(gap.imag):
            continue
        way = gap / (length := int(max(abs(gap.real), abs(gap.imag))))
        met = [z for n in range(1, length) if at[z := start + n * way]]
        if letter == "L" and met == [end - way]:
            found[letter].add(end - way)
        if letter == "C" and not met:
            found[letter].add(complex(end.real, where["K"].imag))
        if letter == "B" and length == 1:
            found[letter].add(start - way)
    name = {z: grid.columns[int(z.imag)] + grid.rows[int(z.real)] for z in at if at[z].islower()}
    yield {letter: " ".join(name[z] for z in each if z in name) for letter, each in found.items()}


def keeping_a_key(page):
    number = {name: int(bits, 2) for name, _, bits in page.figures[0].rows[1:]}
    yield {
        "start": number["K on a1"] ^ number["k on c3"],
        "white": number["K on b2"] ^ number["k on c3"] ^ number["Black's turn"],
        "black": number["k on b2"],
    }


def entries(page):
    """An entry settles a call if every value that it allows comes to the same within the window."""
    answer = {}
    for name, depth, entry, alpha, beta in page.figures[0].rows[1:]:
        kind, _, value = entry.rpartition(" ")
        steps = {"exactly": [0], "at least": range(30), "at most": range(-30, 1)}[kind]
        results = {max(int(alpha), min(int(beta), int(value) + step)) for step in steps}
        answer[name] = "yes" if depth == "3" and len(results) == 1 else "no"
    yield answer


def break_zobrist_key(page):
    true, wanted = map(int, re.search(r"key is (\d+), .* returns (\d+)", page.text).groups())
    shared = (wanted - true) // 2
    yield f"{shared} and {shared + true}", True
    yield f"0, {true}", False
    yield f"0, {wanted}", False
