"""Finds names: of places, people and things, alone or in a list."""
