"""Where a network runs, and in which precision."""

import logging
import re
import warnings
from functools import cache

import torch

from panosmith.errors import PanosmithError

log = logging.getLogger(__name__)


def choose_device(device: str | torch.device | None = None) -> torch.device:
    """The device asked for or, given None or "auto", the best usable: CUDA, MPS, then the CPU."""
    if str(device) == "cpu":
        return torch.device("cpu")
    fault = _cuda_fault()
    present = {
        "cuda": 0 if fault else torch.cuda.device_count(),
        "mps": int(torch.backends.mps.is_available()),
        "cpu": 1,
    }
    usable = [name for name, count in present.items() if count]
    if device is None or device == "auto":
        if fault:
            _note_once(f"Using the CPU. {fault}")
        return torch.device(usable[0])
    advice = f"This machine has {', '.join(usable)}. {fault or ''}".strip()
    try:
        chosen = torch.device(device)
    except RuntimeError as error:
        raise PanosmithError(f'"{device}" is not a device. {advice}') from error
    if (chosen.index or 0) >= present.get(chosen.type, 0):
        raise PanosmithError(f'The device "{device}" is not available. {advice}')
    return chosen


def training_device(device: str) -> str:
    """`device`, or "cpu" where it would mean MPS."""
    if choose_device(device).type != "mps":
        return device
    _note_once("Training on the CPU, as MPS lacks some of the gradients that it needs.")
    return "cpu"


@cache
def _cuda_fault() -> str | None:
    """Why a GPU that is there cannot be used. `device_count` asks only whether it is there."""
    with warnings.catch_warnings(action="ignore"):  # PyTorch's own, on the same faults
        if not torch.cuda.device_count():
            return None
        if not torch.cuda.is_available():
            return (
                f"The GPU's driver cannot run this PyTorch's CUDA {torch.version.cuda}. "
                "Update the driver, or install a PyTorch for an older CUDA."
            )
        major, minor = torch.cuda.get_device_capability()
        built_for = re.findall(r"sm_(\d+)", " ".join(torch.cuda.get_arch_list()))
    if 10 * major + minor < min(map(int, built_for), default=0):
        return (
            f"The GPU (compute capability {major}.{minor}) is too old for this PyTorch. "
            "Install a PyTorch for an older CUDA."
        )
    return None


@cache
def _note_once(note: str) -> None:
    log.warning("%s", note)


def choose_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware multiplies it natively; emulated, it is slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.get_device_capability(device)[0] >= 8
    else:
        native = (
            device.type == "cpu"
            and torch.backends.mkldnn.is_available()
            and torch.cpu._is_avx512_bf16_supported()
            and torch.ops.mkldnn._is_mkldnn_bf16_supported()  # heeds ONEDNN_MAX_CPU_ISA
        )
    return torch.bfloat16 if native else torch.float32
