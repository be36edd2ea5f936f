"""Files: settings, saved games and traces."""
