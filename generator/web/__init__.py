"""The browser view: a kit's real pages, redrawn on every save."""
