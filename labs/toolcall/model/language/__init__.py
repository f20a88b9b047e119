"""Words: one spelling for each, their stems, and what they mean."""
