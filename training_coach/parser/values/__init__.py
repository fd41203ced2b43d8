"""A span of words as a number, scheme, area or sport."""
