"""The three questions that Tenpenny's inventor left, answered."""

from fractions import Fraction
from itertools import permutations

import tuppence

card = tuppence.card("RRRGGBOOY")
print(*card.lines, f"With {len(card.exceptions)} exceptions, that takes {card.expected} turns.")

table = tuppence.table(5)
# A pattern of tops stands for every way of giving its counts to the colours.
layouts = [(row, row.layouts * len(set(permutations(row.pattern)))) for row in table.patterns]
plain = sum(count for row, count in layouts if row.worst == 0)
print("The tops give the coin away in", Fraction(plain, sum(n for _, n in layouts)), "of tosses.")

hardest = tuppence.solve_tenpenny("RRGGBBOOY", model="minimax")
print("The constructor can force", hardest.expected, "turns on average.")
