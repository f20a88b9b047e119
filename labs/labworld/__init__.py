"""The make-believe world of the course."""
