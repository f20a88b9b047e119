"""From a request and the calls so far to the next calls."""
