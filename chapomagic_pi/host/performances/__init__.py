"""In a performance the rabbit plays with cards of his own: the lesson, or Quick hats.

The box knows what these cards show, as it never does of real cards, and a performance adds no entry
to any game. This folder may use the modes, the questions and the sitting. Start with
`performance.py`.
"""
