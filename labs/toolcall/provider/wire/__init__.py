"""One module a format. Each has `read`, `write` and `stream`."""
