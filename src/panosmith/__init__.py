"""Make and rework 360° images."""
