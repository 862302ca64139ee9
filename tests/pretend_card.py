"""A second device that computes on the CPU, and objects to what a GPU would object to."""

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves

CARD = torch.device("cpu", 1)
MIXING = {"copy_", "__set__", "_has_compatible_shallow_copy_type", "view_as", "expand_as"}


def on_card(tensor):
    return getattr(tensor.untyped_storage(), "on_card", False)


def _tensors(*trees):
    return [leaf for leaf in tree_leaves(trees) if isinstance(leaf, Tensor)]


class PretendCard(TorchFunctionMode):
    """Marks the memory of tensors that are sent to `CARD`, and of all that is made from them."""

    def __torch_function__(self, func, types, args=(), kwargs=None):
        kwargs, name = kwargs or {}, getattr(func, "__name__", "")
        given = _tensors(args, kwargs)
        there = any(map(on_card, given))
        if func == Tensor.device.__get__ and there:
            return CARD
        if name in ("numpy", "__array__") and there:
            raise TypeError("A tensor on the card cannot become an array.")
        asked = [x for x in (*args, *kwargs.values()) if isinstance(x, torch.device)]
        if asked or name == "cpu":
            there = CARD in asked
        elif name == "to":
            there = on_card(given[-1])
        elif name == "__getitem__" and not on_card(args[0]) and there:
            raise RuntimeError("A tensor on the CPU has indices on the card.")
        elif there and name not in MIXING:
            indexing = name in ("__getitem__", "__setitem__")
            checked = _tensors(args[0], args[2:]) if indexing else given
            if any(x.ndim and not on_card(x) for x in checked):
                raise RuntimeError(f"{name} mixes tensors on the card and on the CPU.")
        if there and kwargs.get("generator") is not None:
            raise RuntimeError("A generator on the CPU cannot draw on the card.")
        result = func(*args, **kwargs)
        moved = asked or name in ("to", "cpu")
        if moved and given and isinstance(result, Tensor) and on_card(result) != there:
            result = result.clone()
        if there and name != "copy_":
            for tensor in _tensors(result):
                tensor.untyped_storage().on_card = True
        return result
