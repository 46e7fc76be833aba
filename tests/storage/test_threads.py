"""Threads that share files never see or leave a mixture."""

from concurrent.futures import ThreadPoolExecutor

from cardsmith.storage.files import make_folder, read_bytes, write_files


def test_files_written_together_come_from_one_writer(tmp_path):
    folder = tmp_path / "out"
    paths = [folder / f"{number}.pdf" for number in range(6)]

    def write_and_read(writer):
        make_folder(folder)
        write_files(dict.fromkeys(paths, bytes([writer]) * 50_000))
        return read_bytes(paths[0])

    with ThreadPoolExecutor(8) as pool:
        seen = list(pool.map(write_and_read, range(24)))
    assert all(data == data[:1] * 50_000 for data in seen)
    assert len({path.read_bytes() for path in paths}) == 1
    assert sorted(folder.iterdir()) == paths
