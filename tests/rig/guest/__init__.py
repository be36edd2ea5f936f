"""What runs inside the virtual Pi. It needs only what the installer puts in."""
