"""Backups: one zip file that holds the database as it was at one moment, and the secret key."""
