"""What every app needs: refusals, codes, background work, and the shared scripts and styles."""
