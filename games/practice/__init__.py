"""Tables that count for nothing, lessons and puzzles."""
