"""Fillable PDFs: putting fields on a printed paper, and reading them back."""
