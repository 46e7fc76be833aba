"""The sentence model behind `audit --deep`. Its libraries are the optional extra `deep`."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from cardsmith.model.errors import CardsmithError
from cardsmith.model.progress import Progress
from cardsmith.words.catalogue import sentence

Embedder = Callable[[Sequence[tuple[str, str]], Progress], Sequence[float]]
"""Says of each pair of texts how close their meanings are: the cosine, at most 1."""

MODEL = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_LIBRARIES = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")
_FILES = ("tokenizer.json", "onnx/model.onnx")
_MOST_CHARACTERS = 1000
_MOST_TOKENS = 128
_BATCH = 32


def load_embedder(notify: Callable[[str], None]) -> Embedder:
    """The model, ready for use. The first call on a computer fetches it, and tells `notify`."""
    for switch in ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY"):
        os.environ.setdefault(switch, "1")  # each library reads its own once, as it is imported
    try:
        for library in _LIBRARIES:
            import_module(library)
    except ImportError:
        raise CardsmithError(sentence("audit.deep_not_installed")) from None
    vocabulary, weights = _kept_files() or _fetch_files(notify)
    try:
        return _SentenceModel(vocabulary, weights).closeness
    except Exception as error:  # both libraries raise a bare Exception for a bad file
        raise CardsmithError(
            sentence("audit.deep_damaged", folder=vocabulary.parents[2])
        ) from error


def _kept_files() -> list[Path]:
    from huggingface_hub import try_to_load_from_cache

    found = [try_to_load_from_cache(MODEL, name, revision=_REVISION) for name in _FILES]
    paths = [Path(path) for path in found if isinstance(path, str)]
    return paths if len(paths) == len(_FILES) else []


def _fetch_files(notify: Callable[[str], None]) -> list[Path]:
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

    notify(sentence("audit.deep_fetching", model=MODEL))
    try:
        # With no network this fails at once, where a download would keep trying for half a minute.
        for name in _FILES:
            url = hf_hub_url(MODEL, name, revision=_REVISION)
            get_hf_file_metadata(url, token=False, timeout=constants.HF_HUB_ETAG_TIMEOUT)
        return [Path(hf_hub_download(MODEL, f, revision=_REVISION, token=False)) for f in _FILES]
    except Exception as error:  # the hub's client passes on those of its own libraries
        raise CardsmithError(_why_not_fetched(error, constants.HF_HUB_CACHE)) from error


def _why_not_fetched(error: BaseException, folder: str) -> str:
    if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
        return sentence("audit.deep_not_saved", folder=folder, reason=error.strerror)
    for cause in (error, error.__cause__):  # a download wraps the server's answer
        status = getattr(getattr(cause, "response", None), "status_code", None)
        if status in (404, 410):
            return sentence("audit.deep_gone", model=MODEL, status=status)
        if status or type(cause).__name__ == "ProxyError":  # the hub's HTTP library varies
            return sentence("audit.deep_refused", reason=f"HTTP {status}" if status else str(cause))
    return sentence("audit.deep_not_fetched")


class _SentenceModel:
    def __init__(self, vocabulary: Path, weights: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        tokenizer: Any = Tokenizer.from_file(str(vocabulary))
        # From version 1.0 a tokenizer must be compiled before it can encode.
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        onnxruntime.disable_telemetry_events()  # in case the calling program imported it first
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            str(weights), options, providers=["CPUExecutionProvider"]
        )

    def closeness(self, pairs: Sequence[tuple[str, str]], progress: Progress) -> list[float]:
        vectors = self._vectors(list(dict.fromkeys(text for p in pairs for text in p)), progress)
        return [float(vectors[a] @ vectors[b]) for a, b in pairs]

    def _vectors(self, texts: Sequence[str], progress: Progress) -> dict[str, Any]:
        """The mean of each text's token vectors, scaled to length 1. A batch needs no padding."""
        import numpy

        by_length: dict[int, list[tuple[str, list[int]]]] = defaultdict(list)
        for text in texts:
            encoded = self._tokenizer.encode(text[:_MOST_CHARACTERS])
            ids = list(encoded.ids)[: min(sum(encoded.attention_mask), _MOST_TOKENS)]
            by_length[len(ids)].append((text, ids))
        vectors: dict[str, Any] = {}
        for alike in by_length.values():
            for start in range(0, len(alike), _BATCH):
                progress(sentence("audit.comparing_meanings"), len(vectors), len(texts))
                batch = dict(alike[start : start + _BATCH])
                tokens = numpy.array(list(batch.values()), dtype=numpy.int64)
                feed = {
                    "input_ids": tokens,
                    "attention_mask": numpy.ones_like(tokens),
                    "token_type_ids": numpy.zeros_like(tokens),
                }
                means = self._session.run(None, feed)[0].mean(axis=1)
                means /= numpy.linalg.norm(means, axis=1, keepdims=True)
                vectors.update(zip(batch, means, strict=True))
        return vectors
