"""The two ways in which a job refuses."""

from collections.abc import Iterable

from cardsmith.model.findings import Finding


class CardsmithError(Exception):
    """The input cannot be used. The message gives the cause and the cure."""

    several_files = False  # whether a finding's cell needs its file's name

    def __init__(self, message: str, findings: Iterable[Finding] = ()) -> None:
        super().__init__(message)
        self.findings = tuple(findings)


class UsageError(CardsmithError):
    """The call itself is wrong, whatever the files hold."""
