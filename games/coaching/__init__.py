"""A player's graded hands: their progress, their habits, and their mistakes as puzzles."""
