"""This process's tables and sockets."""
