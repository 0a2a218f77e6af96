"""HTML to PDF. Importing WeasyPrint is slow, so this package does not do it here."""
