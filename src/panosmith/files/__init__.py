"""Pixels and metadata, in and out. Codecs load only when a file needs them."""

from panosmith.files.layouts.stereo import Stereo
from panosmith.files.metadata import Crop, Metadata, Pose
from panosmith.files.picture import Panorama, Picture
from panosmith.files.reading import Source, load, load_mono, load_panorama, load_whole_sphere

__all__ = [
    "Crop",
    "Metadata",
    "Panorama",
    "Picture",
    "Pose",
    "Source",
    "Stereo",
    "load",
    "load_mono",
    "load_panorama",
    "load_whole_sphere",
]
