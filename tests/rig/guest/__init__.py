"""What runs inside the virtual Pi. It needs only the standard library."""
