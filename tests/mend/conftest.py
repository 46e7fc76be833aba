from tests.readers.conftest import profile  # noqa: F401
