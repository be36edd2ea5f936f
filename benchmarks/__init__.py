"""The benchmark: `python -m benchmarks`. See docs/benchmark.md."""
