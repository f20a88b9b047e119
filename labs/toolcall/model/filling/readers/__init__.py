"""Each reader finds one kind of value in a text."""
