"""OmniZoomer on the sphere: enlarge features, warp them, decode; in tiles, with no seam."""
