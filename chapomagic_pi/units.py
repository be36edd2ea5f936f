"""The units of time. A time is a whole number of nanoseconds unless its name says otherwise."""

MS = 1_000_000
SECOND = 1_000 * MS
