"""Linear readings of DINOv2's tokens, fitted to the training scenes by `tools/fit_probes.py`."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.weights import Network


@dataclass(frozen=True)
class ProbesConfig:
    tokens: int = 384
    features: int = 96


class Probes(Network):
    Config = ProbesConfig

    def __init__(self, config: ProbesConfig) -> None:
        super().__init__(config)
        self.components = nn.Linear(config.tokens, config.features)  # the principal ones
        self.setting = nn.Linear(config.tokens, 2)
        self.open_sky = nn.Linear(config.features, 1)

    def features(self, patches: Tensor) -> Tensor:
        """Patch tokens as short unit vectors, whose cosine says how alike two things are."""
        return F.normalize(self.components(F.normalize(patches, dim=-1)), dim=-1)

    def sky(self, features: Tensor) -> Tensor:
        """(..., features) to the chance (...) that each is sky."""
        return torch.sigmoid(self.open_sky(F.normalize(features, dim=-1)))[..., 0]

    def alike(self, first: Tensor, second: Tensor) -> Tensor:
        """(N, features) and (M, features) to (N, M) cosines, by which any sky is like any other."""
        own, other = self.sky(first)[:, None], self.sky(second)
        return torch.maximum(first @ second.T, 0.7 * own * other).sub_(
            (own - other).abs_(), alpha=0.3
        )

    def settings(self, gists: Tensor) -> Tensor:
        """(..., views, tokens) class tokens to the chances (..., 2) of indoors and of night."""
        return torch.sigmoid(self.setting(F.normalize(gists, dim=-1)).mean(-2))
