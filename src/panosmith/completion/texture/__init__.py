"""Makes generated pixels belong with real ones: texture, colour and seams."""
