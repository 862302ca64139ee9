"""2S-ODIS: completing a panorama with a coarse sketch of the sphere, then perspective views."""

from panosmith.synthesis.options import Options, Sampling
from panosmith.synthesis.synthesiser import Synthesiser

__all__ = ["Options", "Sampling", "Synthesiser"]
