"""Chooses a slice for each slot of missing horizon, or none, by iterated conditional modes."""

import math

import numpy as np

from panosmith.completion.montage.offers import REWARDED_ROWS, ROWS, SPAN, STEP, Offers
from panosmith.completion.montage.slices import RING, Ring, Slice
from panosmith.sphere import grids

SWEEPS, NONE = 3, -1
UNCOVERED = 0.03, 0.1  # the cost of leaving a slot as drawn: with an open horizon, and with none
CHANCE = 0.001  # noise on the costs, so that seeds differ where offers tie
MIRROR_SEAM = 0.012  # a seam that agrees better than this is a mirror's, which draws the eye


def choose(ring: Ring, rng: np.random.Generator) -> list[Slice]:
    """From left to right within each gap."""
    slots = np.array(_slots(ring.real))
    if not len(slots) or not (offers := Offers.of(ring)):
        return []
    columns, centres = (slots[:, None] + np.arange(SPAN)) % RING, (slots + SPAN / 2) / RING
    drawn = ring.features[ROWS][:, columns].swapaxes(0, 1)
    costs = offers.misfits(ring, columns) + offers.repeats_of_original(centres)
    costs += rng.gumbel(0, CHANCE, costs.shape)
    walled = 1 - ring.sky[RING // 4 - REWARDED_ROWS : RING // 4, columns].mean((0, 2))
    blanks = np.interp(walled, (0, 1), UNCOVERED)
    chosen, shown = np.full(len(slots), NONE), drawn.copy()
    outwards = grids.degrees_from(ring.real)[RING // 4, columns[:, SPAN // 2]].argsort()
    for sweep in range(SWEEPS):
        for slot in outwards:
            cost, blank, chosen[slot] = costs[slot].copy(), blanks[slot], NONE
            for other in np.flatnonzero(chosen != NONE):
                cost += offers.repeats_of(chosen[other], centres[other] - centres[slot])
            for next_to, own, theirs in _neighbours(slots, slot):
                if sweep or chosen[next_to] != NONE:
                    beside = shown[next_to][:, theirs]
                    cost += _seam(offers.errors(drawn[slot], own, beside))
                    blank += float(_seam(((drawn[slot][:, own] - beside) ** 2).sum(2).mean(0)))
            shown[slot] = drawn[slot]
            if cost[best := int(cost.argmin())] < blank:
                chosen[slot], shown[slot] = best, offers.over(drawn[slot], best)
    placed = zip(chosen, centres, strict=True)
    return [offers.slices[best]._replace(target=at) for best, at in placed if best != NONE]


def _slots(real: np.ndarray) -> list[int]:
    """The first column of each, so that they cover the gaps in the horizon and touch its ends."""
    slots = []
    for left, length in grids.runs(~real[RING // 4]):
        if SPAN <= length < RING:
            spare = length + 2 - SPAN
            slots += [
                round(x) for x in left - 1 + np.linspace(0, spare, math.ceil(spare / STEP) + 1)
            ]
    return slots


def _neighbours(slots: np.ndarray, slot: int) -> list[tuple[int, slice, slice]]:
    """Each, with the shared columns as this slot counts them and as that one does."""
    found = []
    for other in (slot - 1, slot + 1):
        if 0 <= other < len(slots) and (apart := abs(slots[other] - slots[slot])) <= STEP:
            head, tail = slice(0, SPAN - apart), slice(apart, None)
            found.append((other, head, tail) if other < slot else (other, tail, head))
    return found


def _seam(errors: np.ndarray) -> np.ndarray:
    """The misfit of the best two columns to change over at."""
    return np.maximum((errors[..., 1:] + errors[..., :-1]).min(-1) / 2, MIRROR_SEAM)
