"""Fetches the sentence model behind `audit --deep`. Its libraries are the optional extra `deep`."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from cardsmith.audit.duplicates.rating import Rater
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence

MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
_REVISION = "233902d25c440f23af6f7d6e94d2946bac0bee0a"
_LIBRARIES = ("huggingface_hub", "numpy", "tokenizers")
_FILES = {  # with their SHA-256: damaged weights can load, and then find nothing
    "tokenizer.json": "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
    "model.safetensors": "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
}


def load_rater(notify: Callable[[str], None]) -> Rater:
    """The model, ready for use. The first call on a computer fetches it, and tells `notify`."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # read once, as the hub is imported
    try:
        for library in _LIBRARIES:
            import_module(library)
    except ImportError:
        raise CardsmithError(sentence("audit.deep_not_installed")) from None
    from cardsmith.audit.duplicates.bert import Bert

    files = _kept_files() or _fetch_files(notify)
    with suppress(OSError):
        contents = [file.read_bytes() for file in files]
        if [sha256(data).hexdigest() for data in contents] == [*_FILES.values()]:
            return Bert(files[0], contents[1]).rate
    raise CardsmithError(sentence("audit.deep_damaged", folder=files[0].parents[2]))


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
