"""Work that outlasts the studio: its format on disk, and the folder that holds it."""
