"""The pages and forms of tables."""
