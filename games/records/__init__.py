"""Record files: reading them, and the commands that take one."""
