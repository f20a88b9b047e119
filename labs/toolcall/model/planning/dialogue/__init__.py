"""Messages that make sense only after earlier ones: replies, yes and no, corrections."""
