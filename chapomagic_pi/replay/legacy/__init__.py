"""The rules of trace format 1, frozen: such a trace replays its presses through the menus too.

Nothing here may change what presses do. The golden traces in tests/fixtures/format-1 hold it so.
"""
