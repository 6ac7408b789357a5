import sqlite3
from contextlib import closing

from pergamum.reading.activity.harvest import Harvest
from pergamum.reading.activity.store.contents import read_store
from pergamum.reading.activity.times import Clock


def test_an_infinite_count_costs_only_its_row(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "index.db")) as store:
        store.executescript(
            "CREATE TABLE timeline_blocks (start_time, end_time, capture_count);"
            "INSERT INTO timeline_blocks VALUES ('2026-03-02T09:00Z', '2026-03-02T09:01Z', 1e999),"
            " ('2026-03-02T09:01Z', '2026-03-02T09:02Z', 3);"
        )
    blocks = read_store(file, harvest := Harvest(Clock())).records["blocks"]
    assert [one.captures for one in blocks] == [3]
    assert [x.message for x in harvest.problems] == ["record 1: its capture_count is not a number"]
