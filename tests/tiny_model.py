"""An untrained model of the shipped kinds, small enough to train and sample in a moment."""

import torch

from panosmith.lighting.clipping import CLUES
from panosmith.networks.lighter import Lighter
from panosmith.networks.synthesis.compact_stages import CompactCoarse, CompactFine
from panosmith.networks.synthesis.compact_tokenizer import CompactTokenizer
from panosmith.networks.weights import save_network
from panosmith.networks.zoom import presets


def write_tiny_model(folder):
    torch.manual_seed(0)
    stage = {"codes": 16, "width": 64, "layers": 1}
    networks = {
        "tokenizer": CompactTokenizer(CompactTokenizer.Config(levels=(4, 4), width=32)),
        "coarse": CompactCoarse(CompactCoarse.Config(**stage)),
        "fine": CompactFine(CompactFine.Config(**stage, view_size=32)),
        "zoom-x2": presets.build("compact", 2, width=16, blocks=1),
        "light": Lighter(Lighter.Config(CLUES)),
    }
    torch.nn.init.normal_(networks["zoom-x2"].tail.weight, std=0.05)  # noise, quick to unlearn
    for name, network in networks.items():
        save_network(network, folder / f"{name}.safetensors", licence="CC0-1.0", quantise=True)
    return folder
