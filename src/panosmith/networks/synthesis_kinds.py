"""The networks that may play each role in a 2S-ODIS model."""

from panosmith.networks.compact_stages import CompactCoarse, CompactFine
from panosmith.networks.compact_tokenizer import CompactTokenizer
from panosmith.networks.paper_stages import PaperCoarse, PaperFine
from panosmith.networks.stage import Stage
from panosmith.networks.tokenizer import Tokenizer
from panosmith.networks.vqgan import Vqgan

TOKENIZERS: tuple[type[Tokenizer], ...] = (CompactTokenizer, Vqgan)
STAGES: dict[str, tuple[type[Stage], ...]] = {
    "coarse": (CompactCoarse, PaperCoarse),
    "fine": (CompactFine, PaperFine),
}
