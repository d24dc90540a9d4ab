"""Players: guests, and the accounts they may become."""
