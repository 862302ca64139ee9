import weakref

import numpy as np
from synthetic import landscape

import panosmith
from panosmith.networks.store import load_for_inference
from panosmith.networks.zoom.presets import KINDS
from panosmith.synthesis.synthesiser import Synthesiser


def test_models_stay_until_they_are_released_and_then_load_again():
    before = panosmith.upscale(landscape(64)).pixels
    zoomer = weakref.ref(load_for_inference("compact", "zoom-x2", KINDS))
    tokenizer = weakref.ref(Synthesiser.load().tokenizer)
    assert zoomer() is not None and tokenizer() is not None
    panosmith.release_models()
    assert zoomer() is None and tokenizer() is None
    assert np.array_equal(panosmith.upscale(landscape(64)).pixels, before)
