"""What the compiled kernels of all the games share. Importing any of it imports Numba."""
