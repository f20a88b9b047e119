"""What the worker needs: starting Python, calls from the page, and printed output."""
