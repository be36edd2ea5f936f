"""Times are integer nanoseconds everywhere."""

MS = 1_000_000
SECOND = 1_000 * MS
