"""From edges to a view and cues. Pure: time comes in as integer nanoseconds."""
