"""The networks that may play each role in a 2S-ODIS model."""

from panosmith.networks.synthesis.compact_stages import CompactCoarse, CompactFine
from panosmith.networks.synthesis.compact_tokenizer import CompactTokenizer
from panosmith.networks.synthesis.paper_stages import PaperCoarse, PaperFine
from panosmith.networks.synthesis.stage import Stage
from panosmith.networks.synthesis.tokenizer import Tokenizer
from panosmith.networks.synthesis.vqgan import Vqgan

TOKENIZERS: tuple[type[Tokenizer], ...] = (CompactTokenizer, Vqgan)
STAGES: dict[str, tuple[type[Stage], ...]] = {
    "coarse": (CompactCoarse, PaperCoarse),
    "fine": (CompactFine, PaperFine),
}
