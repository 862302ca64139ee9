"""Where a network runs, and in which precision."""

import torch

from panosmith.errors import PanosmithError


def choose_device(device: str | torch.device | None = None) -> torch.device:
    """The device asked for or, given None or "auto", the best present: CUDA, MPS, then the CPU."""
    present = {
        "cuda": torch.cuda.device_count(),
        "mps": int(torch.backends.mps.is_available()),
        "cpu": 1,
    }
    usable = [name for name, count in present.items() if count]
    if device is None or device == "auto":
        return torch.device(usable[0])
    advice = f"This machine has {', '.join(usable)}."
    try:
        chosen = torch.device(device)
    except RuntimeError as error:
        raise PanosmithError(f'"{device}" is not a device. {advice}') from error
    if (chosen.index or 0) >= present.get(chosen.type, 0):
        raise PanosmithError(f'The device "{device}" is not available. {advice}')
    return chosen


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
