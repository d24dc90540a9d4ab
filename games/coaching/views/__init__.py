"""Every page here is of the visitor's own hands."""
