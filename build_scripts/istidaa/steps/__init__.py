"""One file a build step."""
