"""The menu: how it is worked, its pages, and the other readings of the latest presses."""
