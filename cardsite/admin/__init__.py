"""The operator's pages. They reach across every app, so they stand above them all."""
