"""Making a picture meet itself: at the wrap, and at the poles."""
