"""The baselines and the stopwatch, which run inside the virtual Pi."""
