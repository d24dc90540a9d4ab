"""Bots take one seat's view and return an action. They never see the hand itself."""
