"""Card sense: what a regular counts, and what they do about it.

This is plain Python, which `club` runs as it stands and the kernel compiles for its playouts. So it
keeps to what Numba reads: numbers, named tuples and functions.
"""
