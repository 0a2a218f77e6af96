"""Files to the model, keeping the position of everything in them."""
