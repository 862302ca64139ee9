"""Rings the horizon with tall slices of the real picture, each set nearer or farther away.

Small patches give a wall its stone but lose its windows. A slice keeps a stretch of skyline whole,
with the ground at its foot, as in interactive digital photomontage (Agarwala et al., 2004).
"""
