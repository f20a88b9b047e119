"""What each library needs, a file each. catalog.py says when each function is applied."""
