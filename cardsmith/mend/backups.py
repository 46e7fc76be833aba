"""Replacing an editor's files safely, and stepping back.

A backup lies beside its file, as `quiz.xlsx.2-3fa2c19b0d12.bak`: its step, then a digest of what
took its place. The name is all the record there is, so no kill can leave a record that is wrong.
"""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cardsmith.model.errors import CardsmithError
from cardsmith.storage.files import LockedFileError, read_bytes, staged_files, write_files
from cardsmith.storage.temporary import remove
from cardsmith.words.catalogue import sentence

_MARKERS = {"Excel": "~${}", "LibreOffice": ".~lock.{}#"}


class Backup(NamedTuple):
    step: int
    file: Path
    digest: str


def refuse_if_open(path: Path) -> None:
    """Excel and LibreOffice would save their own version over the change."""
    for place in dict.fromkeys((path, _real(path))):
        for program, name in _MARKERS.items():
            if os.path.lexists(marker := place.with_name(name.format(place.name))):
                message = sentence("mend.open", file=path, program=program, marker=marker)
                raise LockedFileError(message)


def replace_keeping(files: Mapping[Path, bytes], together: Iterable[Path] = ()) -> list[Path]:
    """Write the files, all or none, and give the backups of those that were there.

    The step is counted with the files that belong `together`, so that one undo takes one run back.
    """
    step = 1 + max((b.step for path in (*files, *together) for b in _backups_of(path)), default=0)
    kept = []
    with staged_files() as stage:
        for path, data in files.items():
            refuse_if_open(path)
            if path.is_file() and (old := read_bytes(path)) != data:
                real = _real(path)
                kept.append(real.with_name(f"{real.name}.{step}-{_digest(data)}.bak"))
                stage.add(kept[-1], old, like=path)
        for path, data in files.items():  # put in place after every backup
            stage.add(path, data)
    return kept


def undo(paths: Iterable[Path]) -> dict[Path, Path]:
    """Take the last step back, and give the backup that each file was restored from."""
    last: dict[Path, tuple[Backup, bytes, bytes]] = {}
    spent = []
    for path in (paths := list(paths)):
        now = read_bytes(path)
        for backup in reversed(_backups_of(path)):
            if (old := read_bytes(backup.file)) != now:
                last[path] = backup, old, now
                break
            spent.append(backup.file)  # a run was killed between its two writes
    if not last:
        raise CardsmithError(sentence("mend.nothing_to_undo", files=paths))
    step = max(backup.step for backup, _, _ in last.values())
    last = {path: found for path, found in last.items() if found[0].step == step}
    for path, (backup, _, now) in last.items():
        refuse_if_open(path)
        if _digest(now) != backup.digest:
            raise CardsmithError(sentence("mend.edited_since", file=path, backup=backup.file))
    write_files({path: old for path, (_, old, _) in last.items()})
    restored = {path: backup.file for path, (backup, _, _) in last.items()}
    remove([*restored.values(), *spent])
    return restored


def _backups_of(path: Path) -> list[Backup]:
    real, found = _real(path), []
    name = re.compile(re.escape(real.name) + r"\.([0-9]{1,9})-([0-9a-f]{12})\.bak")
    with suppress(OSError, ValueError):
        for other in real.parent.iterdir():
            if parts := name.fullmatch(other.name):
                found.append(Backup(int(parts[1]), other, parts[2]))
    return sorted(found)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path)) if path.is_symlink() else path


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
