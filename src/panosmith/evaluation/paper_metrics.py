"""FID, IS and LPIPS from their usual libraries, over folders of 1024×512 PNG files."""

import warnings
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch

from panosmith.evaluation.distributions import frechet_distance
from panosmith.extras import require_extra
from panosmith.files import load

INCEPTION_FEATURES = 2048
SPLITS = 10


def require_libraries() -> None:
    require_extra("metrics", "--paper-metrics", "cleanfid", "lpips", "torch_fidelity")


@torch.no_grad()
def paper_metrics(results: Path, truths: Path, device: torch.device) -> dict[str, float]:
    """LPIPS compares results for different scenes, as the paper does, so it measures diversity."""
    import lpips
    import torch_fidelity
    from cleanfid import fid, inception_torchscript

    # The network is a program, which clean-fid would take from /tmp, where anyone may write.
    downloads = Path(torch.hub.get_dir(), "checkpoints")
    downloads.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings():  # both load their networks in ways that PyTorch frowns on
        warnings.filterwarnings("ignore", ".*deprecated")
        inception = inception_torchscript.InceptionV3W(str(downloads)).to(device).eval()
        network = lpips.LPIPS(net="alex", verbose=False).to(device)
    ours, theirs = (
        fid.get_folder_features(str(folder), inception, num_workers=0, device=device, verbose=False)
        for folder in (results, truths)
    )
    paths = sorted(results.iterdir())
    score = torch_fidelity.calculate_metrics(
        input1=str(results),
        isc=True,
        isc_splits=SPLITS if len(paths) >= 10 * SPLITS else 1,
        cuda=device.type == "cuda",
        save_cpu_ram=True,  # or it starts four processes to read the files
        verbose=False,
    )
    images = (torch.tensor(load(path).pixels).permute(2, 0, 1)[None] / 127.5 - 1 for path in paths)
    apart = [network(a.to(device), b.to(device)).item() for a, b in pairwise(images)]
    return {
        "is": float(score["inception_score_mean"]),
        "fid": frechet_distance(ours, theirs),
        "lpips": float(np.mean(apart)),
    }
