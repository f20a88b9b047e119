"""Finds names: of places, people, things and options, alone or in a list."""
