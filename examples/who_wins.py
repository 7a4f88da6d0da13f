"""Who wins Row, over every order of the coins 1 to n, for n up to 10. It needs NumPy."""

import numpy

import tuppence

orders = numpy.empty((1, 0), dtype=numpy.int8)
for n in range(1, 11):
    orders = numpy.concatenate([numpy.insert(orders, place, n, axis=1) for place in range(n)])
    margins = tuppence.margins(orders)
    print(
        f"1 to {n}: the first player wins {(margins > 0).sum():,} of {len(margins):,},"
        f" the second {(margins < 0).sum():,}, and {(margins == 0).sum():,} are draws."
    )
