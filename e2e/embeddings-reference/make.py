"""Writes vectors.json: what sentence-transformers gives for the texts that the importer is tested on.

    pip install sentence-transformers && python e2e/embeddings-reference/make.py
"""

import base64
import json
from pathlib import Path

import sentence_transformers

MODELS = [
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",  # Unigram
    "sentence-transformers/all-MiniLM-L6-v2",  # WordPiece
]

PARAGRAPH = (
    "The ferry leaves the north pier at 7:45 and calls at three islands before noon. Passengers with bicycles "
    "board first, and dogs stay on the lower deck. In winter the last crossing is often cancelled, because the "
    "wind turns after dark and the harbour has no lights. Tickets bought on board cost $4.50 more. "
)
PARRAFO = (
    "El mercado abre a las seis de la mañana y los pescadores llegan antes que nadie. Las señoras del puesto "
    "de flores venden gardenias, nardos y cempasúchil según la temporada. Después del mediodía casi no queda pan. "
)

TEXTS = [
    "My parcel was left at the wrong door.",
    "ok",
    "Invoice #88-231 says $1,204.50 (VAT incl.), see https://example.com/a?b=c",
    "¿A qué hora cierran mañana?",
    "El pingüino ÑOÑO comió crème brûlée en São Paulo",
    "cafe\u0301 con azu\u0301car",
    "love it 😍🔥 thanks!! 👍🏽",
    "  two\tspaces\u00a0\u00a0and\r\n\r\nblank   lines\u200b \u3000",
    "ＦＵＬＬ width ﬁne ½ № 5",
    "荷物はいつ届きますか",
    PARAGRAPH,
    (PARAGRAPH + PARRAFO) * 2 + "Nobody has explained the missing lighthouse keeper.",
]


def vectors(name):
    model = sentence_transformers.SentenceTransformer(name, device="cpu")
    # The library would cut a text at the length that the model was trained on. The node reads all that fits.
    model.max_seq_length = 512
    rows = model.encode(TEXTS, normalize_embeddings=True)
    return [base64.b64encode(row.astype("<f2").tobytes()).decode() for row in rows]


reference = {
    "made_with": f"sentence-transformers {sentence_transformers.__version__}",
    "encoding": "base64 of little-endian float16",
    "texts": TEXTS,
    "models": {name: vectors(name) for name in MODELS},
}
Path(__file__).with_name("vectors.json").write_text(json.dumps(reference, indent=2) + "\n")
