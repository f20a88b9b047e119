"""The sentence encoders that the table is distilled from, with their answers cached."""

import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Matrix: TypeAlias = NDArray[np.float32]
Value = TypeVar("Value")

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LABSE = "sentence-transformers/LaBSE"
CACHE = Path(__file__).parents[2] / ".cache" / "training"
BATCH = 128


def encode(model: str, texts: Sequence[str]) -> Matrix:
    """One unit vector for each text."""
    file = CACHE / f"{Path(model).name}.pickle"
    known: dict[str, Matrix] = pickle.loads(file.read_bytes()) if file.exists() else {}
    if missing := sorted(set(texts) - set(known)):
        known |= _run(model, missing)
        CACHE.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(known))
    return unit(np.stack([known[text] for text in texts]))


def cached(name: str, compute: Callable[[], Value]) -> Value:
    file = CACHE / f"{name}.pickle"
    if not file.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(compute()))
    value: Value = pickle.loads(file.read_bytes())
    return value


def unit(vectors: Matrix) -> Matrix:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


def _run(model: str, texts: list[str]) -> dict[str, Matrix]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(model)
    encoder = AutoModel.from_pretrained(model).eval()
    if model == LABSE:  # Four times the size of the others; in 8 bits it runs in minutes.
        torch.ao.quantization.quantize_dynamic(encoder, {torch.nn.Linear}, inplace=True)
    # Texts of one length need no padding.
    texts = sorted(texts, key=lambda text: len(tokenizer.tokenize(text)))
    vectors: dict[str, Matrix] = {}
    for start in range(0, len(texts), BATCH):
        batch = texts[start : start + BATCH]
        tokens = tokenizer(batch, padding=True, return_tensors="pt")
        with torch.inference_mode():
            output = encoder(**tokens)
        summed = (output.last_hidden_state * tokens["attention_mask"][..., None]).sum(1)
        pooled = output.pooler_output if model == LABSE else summed
        vectors.update(zip(batch, pooled.numpy(), strict=True))
    return vectors
