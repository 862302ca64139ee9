"""Panoramas as the flat views of a rig, for photogrammetry and splatting."""
