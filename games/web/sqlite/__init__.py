"""Django's SQLite backend, with one line for all of a process's writers."""
