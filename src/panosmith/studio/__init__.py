"""The studio: a local page that shows a panorama from inside and calls the verbs on it."""
