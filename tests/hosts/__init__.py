"""The site on other systems. Scripts in `.ci/` prepare each, and name its file to pytest."""
