"""Breaks a running site, then checks that nothing was lost. docs/performance.md has the method."""
