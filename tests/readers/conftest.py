import pytest


@pytest.fixture(scope="session")
def profile(tmp_path_factory):
    """LibreOffice's settings, made once and kept apart from the user's."""
    return tmp_path_factory.mktemp("libreoffice")
