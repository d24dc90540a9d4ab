"""The course of a table, as pure functions of a `TableState`."""
