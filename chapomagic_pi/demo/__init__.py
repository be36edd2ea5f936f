"""A simulated deck and family, who press the same buttons."""
