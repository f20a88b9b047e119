"""A small library for learning tool calling."""
