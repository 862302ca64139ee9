"""Two fisheye circles to one sphere: align the lenses, match their light, and cut between them."""
