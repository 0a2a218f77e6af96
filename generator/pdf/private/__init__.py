"""All that relies on WeasyPrint's private parts. No other module looks inside its boxes."""
