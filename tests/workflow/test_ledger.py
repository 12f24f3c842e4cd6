from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.acquire.document import Document
from pincite.incremental.shards import pack_documents


def pack(numbers, folder, size):
    return pack_documents([Document(str(n), "a.xml", str(n).encode()) for n in numbers], folder, size)


@settings(max_examples=25)
@given(st.lists(st.sets(st.integers(0, 20)), min_size=1, max_size=4), st.integers(1, 5))
def test_every_wanted_document_is_in_exactly_one_shard_and_waste_is_bounded(corpora, size):
    with TemporaryDirectory() as folder:
        for numbers in corpora:
            _, shards = pack(numbers, Path(folder), size)
            held = [pl.read_parquet(Path(folder, f"{shard}.parquet"))["data"].to_list() for shard in shards]
            everything = [int(data) for shard in held for data in shard]
            assert sorted(n for n in everything if n in numbers) == sorted(numbers)
            assert len(everything) <= 2 * len(numbers)
            assert all(len(shard) <= size for shard in held)


def test_changes_spread_over_every_shard_make_one_new_shard(tmp_path):
    _, before = pack(range(50), tmp_path, 10)
    _, after = pack([n + 100 if n % 10 == 0 else n for n in range(50)], tmp_path, 10)
    assert len(before) == 5 and len(set(after) - set(before)) == 1 and set(before) < set(after)
