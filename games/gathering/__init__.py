"""Getting people to a table: who can play when, its usual evening, and its notifications."""
