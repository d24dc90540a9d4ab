"""The compiled half of the search and the trainer, for any game. Importing it imports Numba."""
