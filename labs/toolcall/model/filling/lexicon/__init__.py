"""Word lists that only the argument readers need."""
