"""All that happens at a night, and what it writes to the database."""
