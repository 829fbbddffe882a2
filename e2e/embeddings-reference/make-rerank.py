"""Writes rerank.json: the scores that sentence-transformers gives, before any activation.

    pip install sentence-transformers && python e2e/embeddings-reference/make-rerank.py
"""

import json
from pathlib import Path

import sentence_transformers
import torch

MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
QUERY = "When does the last ferry leave?"
DOCUMENTS = [
    "Passengers with bicycles board the ferry first.",
    "The last crossing of the day departs at 19:30.",
    "The market opens at six in the morning.",
    "The last ferry leaves the north pier at half past seven in the evening.",
    "In winter the last ferry is often cancelled.",
    "When does the last train leave?",
]

model = sentence_transformers.CrossEncoder(MODEL, device="cpu")
scores = model.predict([(QUERY, document) for document in DOCUMENTS], activation_fn=torch.nn.Identity())
reference = {
    "made_with": f"sentence-transformers {sentence_transformers.__version__}",
    "model": MODEL,
    "query": QUERY,
    "documents": DOCUMENTS,
    "scores": [round(float(score), 3) for score in scores],
}
Path(__file__).with_name("rerank.json").write_text(json.dumps(reference, indent=2) + "\n")
