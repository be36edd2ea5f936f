"""What the rabbit does with cards of his own, whose truth the box knows. It writes no entry."""
