"""What the buttons mean at each moment of an evening."""
