"""The sentence model behind `audit --deep`. Its libraries are the optional extra `deep`."""

from collections.abc import Callable, Sequence
from pathlib import Path

from cardsmith.deck.errors import CardsmithError
from cardsmith.deck.progress import Progress

Embedder = Callable[[Sequence[str], Progress], Sequence[Sequence[float]]]
"""Turns each text into a vector of length 1; texts of like meaning get vectors that lie close."""

MODEL = "Xenova/all-MiniLM-L6-v2"
_FILES = ("tokenizer.json", "onnx/model.onnx")
_MOST_TOKENS = 128
_BATCH = 32


def load_embedder(notify: Callable[[str], None]) -> Embedder:
    """The model, ready for use. The first call on a computer fetches it, and tells `notify`."""
    try:
        import huggingface_hub  # noqa: F401
        import numpy
        import onnxruntime
        import tokenizers
    except ImportError:
        raise CardsmithError(
            "--deep needs an optional part of Cardsmith that is not installed. "
            'In the Cardsmith folder, run: pip install ".[deep]"'
        ) from None

    vocabulary, weights = _model_files(notify)
    tokenizer = tokenizers.Tokenizer.from_file(str(vocabulary))
    session = onnxruntime.InferenceSession(str(weights), providers=["CPUExecutionProvider"])

    def embed(texts: Sequence[str], progress: Progress) -> Sequence[Sequence[float]]:
        vectors = []
        for done, text in enumerate(texts):
            progress("Reading for meaning", done, len(texts))
            ids = numpy.array([tokenizer.encode(text).ids[:_MOST_TOKENS]], dtype=numpy.int64)
            ids = ids[:, ids[0] != 0]
            feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            mean = session.run(None, feed)[0][0].mean(axis=0)
            vectors.append(mean / numpy.linalg.norm(mean))
        return vectors

    return embed


def _model_files(notify: Callable[[str], None]) -> list[Path]:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = [try_to_load_from_cache(MODEL, name) for name in _FILES]
    if all(isinstance(path, str) for path in cached):
        return [Path(str(path)) for path in cached]
    notify(f"Fetching the sentence model {MODEL} (90 MB) from Hugging Face. This happens once.")
    return [Path(hf_hub_download(MODEL, name)) for name in _FILES]
