"""Plain sense in a wide drawing: sky overhead or a ceiling, clouds, and paths that run on."""
