"""Completing a sphere: holes, placing, the generators, joining and texture."""
