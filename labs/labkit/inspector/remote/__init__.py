"""The inspector over Streamable HTTP. The page fetches this only when HTTP is chosen."""
