"""The paper preset against its own plain form, on random weights.

Plain is float32 in the default memory layout. When sampling, it computes the context and every
logit at each step; when training, every logit, with PyTorch's default AdamW. The targets are for
a GPU. A CPU runs 2 of the 8 layers, one panorama and one view, so that this takes about a minute.
"""

import copy

import torch
import torch.nn.functional as F
from harness import Targets, seconds

from panosmith.networks.hardware import choose_device, choose_dtype
from panosmith.networks.store import for_inference
from panosmith.networks.synthesis.paper_stages import PaperCoarse, PaperFine
from panosmith.networks.synthesis.stage import Condition
from panosmith.networks.synthesis.vqgan import Vqgan, VqganConfig
from panosmith.synthesis import Sampling
from panosmith.synthesis.sampler import unmask

device = choose_device()
dtype, gpu = choose_dtype(device), device.type != "cpu"
LAYERS, VIEWS = (8, 26) if gpu else (2, 1)


def condition(count):
    pixels = torch.rand(count, 3, 256, 512, device=device)
    return Condition(pixels, pixels[:, :1].round(), pixels)


def timed(work, repeats=2):
    return seconds(lambda: work().flatten()[0].item(), repeats + gpu)  # reading waits for a GPU


def faster(network):
    return for_inference(copy.deepcopy(network), device, dtype)


@torch.no_grad()
def sampling(stage):
    """Seconds for 16 steps: plain, then ours. Plain steps all cost the same, so one is timed."""
    given, quick = condition(1), faster(stage)
    codes = torch.full((1, *stage.config.shape), 1024, device=device)

    def plain_step():
        odds = stage(codes, stage.context(given)).softmax(-1).flatten(0, 3)
        return odds.gather(1, odds.multinomial(1)).log().argsort(0)

    return 16 * timed(plain_step), timed(lambda: unmask(quick, quick.context(given), Sampling()), 1)


@torch.no_grad()
def decoding(vqgan):
    """Seconds for the sketch and the views, which together are 28 views' worth."""
    codes = torch.randint(1024, (VIEWS, 16, 16), device=device)
    both = vqgan, faster(vqgan)
    return [28 / VIEWS * timed(lambda n=network: n.decode(codes, None, None)) for network in both]


def training(stage, batch):
    given, codes = (
        condition(batch),
        torch.randint(1024, (batch, *stage.config.shape), device=device),
    )
    hidden = torch.rand(codes.shape, device=device) < 2 / torch.pi
    masked, quick = codes.masked_fill(hidden, 1024), copy.deepcopy(stage)
    for_inference(quick, device, torch.float32).train()
    plain_adam = torch.optim.AdamW(stage.train().parameters(), amsgrad=True)
    fused_adam = torch.optim.AdamW(quick.parameters(), amsgrad=True, fused=True)

    def update(optimiser, loss):
        loss.backward()
        optimiser.step()
        optimiser.zero_grad()
        return loss

    def plain():
        logits = stage(masked, stage.context(given))
        return update(plain_adam, F.cross_entropy(logits[hidden], codes[hidden]))

    def ours():
        with torch.autocast(device.type, torch.bfloat16, dtype == torch.bfloat16):
            logits = quick.head(quick.features(masked, quick.context(given))[hidden])
        return update(fused_adam, F.cross_entropy(logits.float(), codes[hidden]))

    return timed(plain), timed(ours)


def show(name, times, target):
    note = f"{times[0]:.2f} s to {times[1]:.2f} s"
    if gpu and target:
        targets.at_least(f"{name}, times faster", times[0] / times[1], target, note)
    else:
        print(f"{name + ', times faster':<58}{times[0] / times[1]:>9.2f}  {note}", flush=True)


targets = Targets()
print(f"{device.type}, {dtype}, {LAYERS} layers" + "; the targets need a GPU" * (not gpu))
coarse, fine = (kind(kind.Config(layers=LAYERS)).to(device) for kind in (PaperCoarse, PaperFine))
parts = {
    "Sampling the coarse stage": sampling(coarse.eval()),
    "Sampling the fine stage": sampling(fine.eval()),
    "Decoding": decoding(Vqgan(VqganConfig()).to(device).eval()),
}
for name, times in parts.items():
    show(name, times, None)
show("A panorama", [sum(times) for times in zip(*parts.values(), strict=True)], 3)
show("A coarse training step", training(coarse, 16 if gpu else 1), 2)
show("A fine training step", training(fine, 8 if gpu else 1), 2)
targets.finish()
