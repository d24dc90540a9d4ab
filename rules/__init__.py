"""The pages that teach each game."""
