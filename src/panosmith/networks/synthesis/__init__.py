"""The networks of 2S-ODIS: tokenizers and stages, compact and as published."""
