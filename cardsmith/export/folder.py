"""Filling a folder with an export, in place of the last one and beside the user's own files.

Each file is sealed with a checksum of its name and content. One that has been edited or renamed
since no longer matches its seal, so is the user's, and is never replaced or removed.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.storage.files import staged_files
from cardsmith.storage.temporary import remove
from cardsmith.words.catalogue import sentence

_NAMES = {
    "png": re.compile(r"(front|back)-\d+\.png"),
    "tts": re.compile(
        r"(sheet|board|page|marker|token|chip)-\d+(-fronts|-backs)?-\w{8}\.png|saved-object\.json"
    ),
}
_PNG_END = 12  # bytes in the chunk that closes a PNG


def fill_folder(
    folder: Path, kind: str, files: Iterable[tuple[str, bytes]]
) -> tuple[list[Path], list[Finding]]:
    """Write all the files or none, then remove those left from an earlier export of this kind."""
    earlier = {path for path in folder.glob("*") if _NAMES[kind].fullmatch(path.name)}
    ours = {path for path in earlier if _is_sealed(path)}
    written = []
    with staged_files(folder) as stage:
        for name, data in files:
            path = folder / name
            if path not in ours and path.exists():
                raise CardsmithError(sentence("export.own_file_in_folder", path=path))
            stage.add(path, _sealed(name, data))
            written.append(path)
    stale = ours.difference(written)
    remove(stale)
    left = sorted(path.name for path in earlier.difference(written) if path.exists())
    findings = []
    if removed := sum(not path.exists() for path in stale):
        message = sentence("export.stale_files", count=removed, folder=folder)
        findings.append(Finding("stale-files", "info", message))
    if left:
        message = sentence("export.other_files", folder=folder, names=left)
        findings.append(Finding("other-files", "warning", message))
    return written, findings


def _sealed(name: str, data: bytes) -> bytes:
    """The seal is a text chunk at the end of a PNG, or the last key of a JSON object."""
    seal = b"Made by Cardsmith %08x" % crc32(data, crc32(name.encode()))
    if name.endswith(".json"):
        return data[:-2] + b',\n "Note": "' + seal + b'"' + data[-2:]
    chunk = b"tEXtComment\0" + seal
    framed = (len(chunk) - 4).to_bytes(4) + chunk + crc32(chunk).to_bytes(4)
    return data[:-_PNG_END] + framed + data[-_PNG_END:]


def _is_sealed(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size < 200 << 20:
            data = path.read_bytes()
            end = 2 if path.suffix == ".json" else _PNG_END
            seal_length = len(_sealed(path.name, b""))
            return data == _sealed(path.name, data[: -end - seal_length] + data[-end:])
    return False
