"""The edges that bouncing switches make, as (time_ms, seat, closed)."""


def bounce(random, at_ms, seat, closed):
    """A contact that chatters up to three times, for up to 3 ms, before it settles."""
    edges = [(at_ms, seat, closed)]
    for _ in range(random.randint(0, 3)):
        for level in (not closed, closed):
            at_ms += random.uniform(0.15, 0.5)
            edges.append((at_ms, seat, level))
    return edges


def press(random, at_ms, seat, held_ms):
    return bounce(random, at_ms, seat, True) + bounce(random, at_ms + held_ms, seat, False)


def slam(random, at_ms, held_ms):
    """One press by each seat in `at_ms`, at its time."""
    return sorted(edge for seat, at in at_ms.items() for edge in press(random, at, seat, held_ms))
