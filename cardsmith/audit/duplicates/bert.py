"""Runs a small BERT that rates how well a passage answers a question. Only `--deep` imports this.

PyTorch would be a download of gigabytes, and the model's ONNX export gives only the rating, where
the state that it is read from tells more. The arithmetic is short, so NumPy does it.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy
from tokenizers import Tokenizer

from cardsmith.audit.duplicates.rating import Rating
from cardsmith.model.progress import Progress
from cardsmith.words.catalogue import sentence

_LAYERS, _HEADS = 6, 12
_ON_THE_WAY = 3  # the layer whose mean added most, in cross-validation
_MOST_CHARACTERS = 1000
_MOST_TOKENS = 96  # of each text
_BATCH = 16


class Bert:
    def __init__(self, vocabulary: Path, weights: bytes) -> None:
        tokenizer: Any = Tokenizer.from_file(str(vocabulary))
        # From version 1.0 a tokenizer must be compiled before it can encode.
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        self._weights = _arrays(weights)

    def rate(self, pairs: Sequence[tuple[str, str]], progress: Progress) -> list[Rating]:
        """A batch holds pairs of one length, so it needs no padding."""
        by_length = defaultdict(list)
        for pair in dict.fromkeys(pairs):
            asked, passage = self._tokens(pair[0]), self._tokens(pair[1])[1:]
            sides = [0] * len(asked) + [1] * len(passage)
            by_length[len(sides)].append((pair, asked + passage, sides))
        ratings: dict[tuple[str, str], Rating] = {}
        for alike in by_length.values():
            for start in range(0, len(alike), _BATCH):
                progress(sentence("audit.comparing_meanings"), len(ratings), len(pairs))
                batch, tokens, side = zip(*alike[start : start + _BATCH], strict=True)
                rated = self._ratings(numpy.array(tokens), numpy.array(side))
                ratings.update(zip(batch, rated, strict=True))
        return [ratings[pair] for pair in pairs]

    def _tokens(self, text: str) -> list[int]:
        """With the marks of its start and its end. A long text keeps its last words, which ask."""
        start, *rest = self._tokenizer.encode(text[-_MOST_CHARACTERS:]).ids
        return [start, *rest[-_MOST_TOKENS:]]

    def _ratings(self, tokens: Any, sides: Any) -> Iterator[Rating]:
        """A pair's state is its first token's at the end, then its tokens' mean on the way."""
        word, side, place = (
            self._weights[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "token_type", "position")
        )
        x = self._normal(word[tokens] + side[sides] + place[: tokens.shape[1]], "embeddings")
        for number in range(_LAYERS):
            layer = f"encoder.layer.{number}"
            wanted = x[:, :1] if number == _LAYERS - 1 else x
            seen = self._attention(wanted, x, f"{layer}.attention.self")
            x = self._added(wanted, seen, f"{layer}.attention.output")
            wide = self._linear(x, f"{layer}.intermediate.dense")
            wide *= 0.5 + 0.5 * numpy.tanh(wide * (0.79788 + 0.035677 * wide * wide))  # GELU
            x = self._added(x, wide, f"{layer}.output")
            if number == _ON_THE_WAY:
                mean = x.mean(1)
        scores = self._linear(numpy.tanh(self._linear(x, "pooler.dense")), "classifier")
        return map(Rating, scores.ravel().tolist(), numpy.hstack([x[:, 0], mean]))

    def _attention(self, asking: Any, x: Any, name: str) -> Any:
        query, key, value = (
            self._linear(each, f"{name}.{part}").reshape(*each.shape[:2], _HEADS, -1).swapaxes(1, 2)
            for each, part in ((asking, "query"), (x, "key"), (x, "value"))
        )
        shares = query @ key.swapaxes(2, 3) / key.shape[3] ** 0.5
        shares = numpy.exp(shares - shares.max(3, keepdims=True))
        return (shares @ value / shares.sum(3, keepdims=True)).swapaxes(1, 2).reshape(asking.shape)

    def _added(self, x: Any, change: Any, name: str) -> Any:
        return self._normal(x + self._linear(change, f"{name}.dense"), name)

    def _linear(self, x: Any, name: str) -> Any:
        rows = x.reshape(-1, x.shape[-1]) @ self._weights[f"{name}.weight"].T
        return (rows + self._weights[f"{name}.bias"]).reshape(*x.shape[:-1], -1)

    def _normal(self, x: Any, name: str) -> Any:
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return (x - x.mean(2, keepdims=True)) / x.std(2, keepdims=True) * scale + shift


def _arrays(data: bytes) -> dict[str, Any]:
    """Those of a safetensors file: the length of a JSON index, the index, then the numbers."""
    start = 8 + int.from_bytes(data[:8], "little")
    arrays = {}
    for name, entry in json.loads(data[8:start]).items():
        if entry.get("dtype") == "F32":
            first, last = entry["data_offsets"]
            numbers = numpy.frombuffer(data, "<f4", (last - first) // 4, start + first)
            arrays[name.removeprefix("bert.")] = numbers.reshape(entry["shape"]).copy()  # aligned
    return arrays
