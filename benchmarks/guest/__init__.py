"""The baselines and the instruments, which run inside the virtual Pi."""
