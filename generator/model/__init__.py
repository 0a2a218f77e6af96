"""The kinds of file that users write, made of the blocks."""
