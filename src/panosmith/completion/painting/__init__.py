"""Lending the drawing to a flat inpainting model, one perspective view at a time."""
