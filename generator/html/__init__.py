"""Papers to HTML, through Jinja and Markdown."""
