"""One turn of a model, whatever format it was asked for in."""
