"""History's pages, a module for each subject."""
