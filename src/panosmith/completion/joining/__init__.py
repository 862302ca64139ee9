"""Making two pictures meet with no seam."""
