"""As `sitecustomize`, hides the packages that a machine with only PyTorch's usual company lacks."""

import sys
from importlib.machinery import PathFinder

LACKING = {"array_api_compat", "av", "defusedxml", "diffusers", "fastapi", "OpenEXR", "pi_heif"}
LACKING |= {"platformdirs", "pydantic", "pyvips"}


class WithoutThem(PathFinder):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name in LACKING:
            path = [folder for folder in sys.path if not folder.endswith("-packages")]
        return super().find_spec(name, path, target)


sys.meta_path[sys.meta_path.index(PathFinder)] = WithoutThem
