"""Tables: who sits where, the log of moves, and the sockets that watch it."""
