"""A large club night on one process, beside a table that has nothing to do with it."""
