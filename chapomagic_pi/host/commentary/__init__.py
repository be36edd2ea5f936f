"""What the host says about the facts that the referee reports."""
