"""Fits the scene parser's head, in about ten minutes on one core.

    python tools/fit_parser.py SCENES

SCENES holds `manifest.csv`, with each scene's `file` and `kind`; only `train/` is read.

`parser_labels.csv` gives the 16×16 patches of some views a kind's first letter, or a dot for none.
They are model-labelled, a cluster of like DINOv2 patches at a time. A linear layer on DINOv2 learns
them and labels many more views, on which the parser is trained. Lettering is drawn onto some.
"""

import csv
import math
import string
import sys
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image, ImageDraw, ImageFont

from panosmith.networks.dino import download_dino
from panosmith.networks.hardware import choose_device, choose_dtype
from panosmith.networks.parser import BLOCKS, CELL, Parser, ParserConfig
from panosmith.networks.store import download, for_inference
from panosmith.networks.weights import read_tensors, save_network
from panosmith.parsing.kinds import Kind
from panosmith.parsing.reading import WEIGHTS
from panosmith.sphere import Warp, projections, transforms
from panosmith.training.datasets.scenes import read_scene
from panosmith.training.datasets.splits import hold_out

TRUNK = "timm/mobilenetv3_large_100.ra_in1k"
STAGES = (1, 2, 3, 4, 2, 1)  # how the published weights group the blocks
LETTERS = [kind.name[0].lower() for kind in Kind]
CELLS, EPOCHS, BATCH, HELD_OUT = 16, 7, 32, 30
PITCHES, PITCH_SPREAD_DEG = torch.arange(-60.0, 61), 16
FONTS = sorted(Path("/usr/share/fonts").rglob("[DL]*.ttf"))  # DejaVu and Liberation
CPU = choose_device("cpu")


class Example(NamedTuple):
    features: torch.Tensor
    kinds: torch.Tensor  # (kinds, CELLS, CELLS) chances; zero where the teacher did not look
    rows_deg: torch.Tensor
    pitch_deg: torch.Tensor  # NaN for an equirectangular crop
    indoors: torch.Tensor


def pretrained_parser():
    """With each batch norm folded into the convolution before it."""
    theirs, parser = read_tensors(download(TRUNK, "model.safetensors")), Parser(ParserConfig())

    def fold(layer, conv, norm):
        gain = theirs[f"{norm}.weight"] / (theirs[f"{norm}.running_var"] + 1e-5).sqrt()
        layer.weight.data = theirs[f"{conv}.weight"] * gain.view(-1, 1, 1, 1)
        layer.bias.data = theirs[f"{norm}.bias"] - theirs[f"{norm}.running_mean"] * gain

    fold(parser.stem, "conv_stem", "bn1")
    names = [f"blocks.{stage}.{i}" for stage, count in enumerate(STAGES) for i in range(count)]
    assert len(names) == len(BLOCKS)
    for block, name in zip(parser.blocks, names, strict=True):
        layers = {"pw": block.widen, "dw": block.mix, "pwl": block.narrow}
        if not block.widen:
            layers = {"dw": block.mix, "pw": block.narrow}
        for number, (conv, layer) in enumerate(layers.items(), 1):
            fold(layer, f"{name}.conv_{conv}", f"{name}.bn{number}")
        for conv, layer in (("reduce", block.squeeze), ("expand", block.excite)):
            if layer:
                layer.load_state_dict({k: theirs[f"{name}.se.conv_{conv}.{k}"] for k in _KEYS})
    return parser.eval()


_KEYS = ("weight", "bias")


def as_images(pictures):
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2) / 127.5 - 1


def look(scene, target, *angles):
    return Warp(projections.equirect(scene.shape[1]), target, transforms.rotation(*angles))(scene)


class Teacher:
    def __init__(self, folder, table):
        self.dino = download_dino().to(choose_dtype(CPU))
        tokens, labels = [], []
        for row in table:
            camera = projections.view(224, 224, float(row["fov"]))
            scene = read_scene(folder / row["file"], 2048, enlarge=False)
            tokens.append(self.tokens([look(scene, camera, int(row["yaw"]), int(row["pitch"]))])[0])
            labels += [LETTERS.index(x) if x in LETTERS else -1 for x in row["labels"]]
        labels = torch.tensor(labels)
        tokens, labels = torch.cat(tokens)[labels >= 0], labels[labels >= 0]
        self.layer, weights = torch.nn.Linear(384, len(Kind)), labels.bincount() ** -0.5
        optimiser = torch.optim.LBFGS(self.layer.parameters(), max_iter=60)

        def loss():
            optimiser.zero_grad()
            value = F.cross_entropy(self.layer(tokens), labels, weights)
            (value := value + 1e-5 * self.layer.weight.square().sum()).backward()
            return value

        optimiser.step(loss)

    @torch.no_grad()
    def tokens(self, pictures):
        small = [cv2.resize(x, (224, 224), interpolation=cv2.INTER_AREA) for x in pictures]
        return F.normalize(self.dino(as_images(small))[:, 1:].float(), dim=-1)

    @torch.no_grad()
    def kinds(self, picture):
        return self.layer(self.tokens([picture])[0]).softmax(-1).T.view(-1, CELLS, CELLS)


def photographed(picture, rng):
    """As another camera might have exposed, coloured and sharpened it."""
    values = picture.astype(np.float32) / 255
    grey = values.mean(2, keepdims=True)
    values = (grey + (values - grey) * rng.uniform(0.6, 1.6)).clip(0, 1) ** rng.uniform(0.7, 1.5)
    values *= np.exp(rng.normal(0.05, 0.2) + rng.normal(0, 0.04, 3)).astype(np.float32)
    blur = cv2.GaussianBlur(values, (0, 0), rng.uniform(0.7, 2))
    values += (values - blur) * rng.uniform(-1, 1)
    return (values.clip(0, 1) * 255).astype(np.uint8)


def lettered(picture, kinds, rng):
    """With a word or two on it, labelled as a figure."""
    size, ink = int(9 * 6 ** rng.random()), Image.new("L", picture.shape[1::-1])
    alphabet = [string.ascii_uppercase, string.ascii_lowercase + " ", string.digits][
        rng.integers(3)
    ]
    word = "".join(rng.choice(list(alphabet), rng.integers(2, 11)))
    font = ImageFont.truetype(rng.choice(FONTS), size)
    place = tuple(rng.integers(20, len(picture) - 20, 2).tolist())
    ImageDraw.Draw(ink).text(place, word, 255, font, "mm")
    share = np.asarray(ink.rotate(rng.normal(0, 7), Image.BICUBIC, center=place)) / np.float32(255)
    paint = rng.uniform(0, 90, 3) + 165 * (picture[place[::-1]].mean() < rng.uniform(100, 170))
    box = cv2.dilate((share > 0.3).astype(np.float32), np.ones((5, size // 2)))
    covered = (3 * F.avg_pool2d(torch.from_numpy(box)[None], CELL)).clamp(max=1)
    kinds = kinds * (1 - covered)
    kinds[Kind.FIGURE] += covered[0]
    return (picture + share[..., None] * (paint - picture)).astype(np.uint8), kinds


@torch.no_grad()
def examples_of(scene, indoors, crowds, teacher, trunk, rng):
    """Views anywhere, crops of the map itself, and closer looks at the yaws that show figures."""
    side, shots = CELLS * CELL, []
    for index in range(12):
        pitch = float(np.clip(rng.normal(0, PITCH_SPREAD_DEG), -55, 55))
        shots.append((rng.uniform(0, 360), pitch, rng.uniform(35, 90), index < 3))
    shots += [(rng.uniform(0, 360), rng.uniform(-90, 90), rng.uniform(60, 105), True)]
    shots += [(rng.uniform(0, 360), math.nan, rng.uniform(70, 180), True)]
    for yaw in crowds * 6:
        shots.append((yaw + rng.normal(0, 9), rng.normal(-5, 5), 16 * 5 ** rng.random(), True))
    pictures, rest = [], []
    for yaw, pitch, fov, taught in shots:
        if math.isnan(pitch):
            full = round(side * 180 / fov)
            target = projections.equirect_part(
                side, side, full_width=2 * full, full_height=full, top=(full - side) // 2
            )
        else:
            target = projections.view(side, side, fov)
        picture = look(scene, target, yaw, np.nan_to_num(pitch), rng.normal(0, 1.5))
        kinds = teacher.kinds(picture) if taught else torch.zeros(len(Kind), CELLS, CELLS)
        rows = np.degrees(np.arctan(np.linspace(1, -1, 33)[1::2] * np.tan(np.radians(fov / 2))))
        for mirrored in range(1 + taught):
            seen, known = (picture[:, ::-1], kinds.flip(2)) if mirrored else (picture, kinds)
            if taught and rng.random() < 0.3:
                seen, known = lettered(seen, known, rng)
            pictures.append(photographed(seen, rng))
            scalars = pitch if abs(pitch) < 60 else math.nan, float(indoors)
            rest.append((known, torch.tensor(rows).float(), *torch.tensor(scalars).float()))
    features = trunk.features(as_images(pictures)).bfloat16()
    return [Example(own, *labels) for own, labels in zip(features, rest, strict=True)]


def losses(parser, examples):
    batch = Example(*map(torch.stack, zip(*examples, strict=True)))
    with torch.autocast("cpu", enabled=choose_dtype(CPU) == torch.bfloat16):
        read = parser.head(batch.features.float().contiguous(memory_format=torch.channels_last))
    weights = 1 + torch.eye(len(Kind))[Kind.FIGURE].view(-1, 1, 1)  # a clone is the worse mistake
    kinds = -(batch.kinds * weights * read.kinds.log_softmax(1)).sum() / (batch.kinds.sum() + 1)
    odds = parser.pitch_odds(read, batch.rows_deg, PITCHES) - (PITCHES / PITCH_SPREAD_DEG) ** 2 / 2
    flat = batch.pitch_deg.isfinite()
    near = (-((PITCHES - batch.pitch_deg[flat, None]) ** 2) / 2).softmax(1)
    indoors = F.binary_cross_entropy_with_logits(read.indoors.mean((1, 2, 3)), batch.indoors)
    return torch.stack([kinds, F.cross_entropy(odds[flat], near), indoors])


def fit(parser, examples, held_out):
    optimiser = torch.optim.AdamW(parser.head.parameters(), weight_decay=0.1)
    steps = len(examples) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, EPOCHS * steps, pct_start=0.1)
    for _ in range(EPOCHS):
        parser.head.train()
        for chosen in torch.randperm(len(examples))[: steps * BATCH].view(steps, BATCH):
            optimiser.zero_grad()
            (losses(parser, [examples[i] for i in chosen]) @ torch.tensor([1, 0.3, 0.2])).backward()
            optimiser.step()
            schedule.step()
        parser.head.eval()
        with torch.no_grad():
            print("Held-out loss of kinds, pitch and indoors:", losses(parser, held_out).tolist())


def gather(folder):
    """Examples to train on, and those of locations that are held out."""
    with (folder / "manifest.csv").open(encoding="utf-8") as file:
        rows = {folder / row["file"]: row for row in csv.DictReader(file)}
    with Path(__file__).with_name("parser_labels.csv").open(encoding="utf-8") as file:
        table = list(csv.DictReader(file))
    teacher, rng = Teacher(folder, table), np.random.default_rng(0)
    trunk = for_inference(pretrained_parser(), CPU, choose_dtype(CPU))
    sets = [], []
    for examples, paths in zip(
        sets,
        hold_out([path for path in rows if path.parent.name == "train"], HELD_OUT),
        strict=True,
    ):
        for path in paths:
            scene, row = read_scene(path, 2048, enlarge=False), rows[path]
            crowds = [
                int(r["yaw"]) for r in table if r["file"] == row["file"] and "f" in r["labels"]
            ]
            examples += examples_of(scene, row["kind"] == "indoor", crowds, teacher, trunk, rng)
    return sets


def main(folder):
    torch.manual_seed(0)
    parser = pretrained_parser()
    fit(parser, *gather(folder))
    save_network(parser, WEIGHTS, licence="Apache-2.0", quantise=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
