"""Icons: how they are written in text, and what each one looks like."""
