"""The benchmark: `python -m tests.bench`. See docs/benchmark.md."""
