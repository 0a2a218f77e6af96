"""Files to the model, in steps: find, parse, merge, convert, check."""
