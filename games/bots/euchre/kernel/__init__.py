"""The compiled part of the Euchre expert."""
