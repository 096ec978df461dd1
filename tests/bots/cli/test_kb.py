import asyncio
import json

from bots.cli.eval_retrieval import retrieval
from bots.wiring.engine import open_engine
from core.desk.desk import read_desk
from tests.support.commands import frontdesk, small_desk
from tests.support.demo import write


async def test_sync_names_each_file_and_search_and_status_show_what_it_indexed(tmp_path):
    write(small_desk(tmp_path), {"docs/cut.pdf": b"%PDF"})
    synced = await frontdesk("kb", "sync", "--desk", tmp_path)
    assert (synced.code, [line.split()[:2] for line in synced.out.splitlines()]) == (
        0,
        [["failed", "cut.pdf"], ["added", "hours.md"]],
    )
    questions = '{"text": "When does the bakery open?"}\n{"text": "dogs"}\n'
    searched, status = await asyncio.gather(
        frontdesk("kb", "search", "--json", "--desk", tmp_path, stdin=questions),
        frontdesk("kb", "status", "--json", "--desk", tmp_path),
    )
    assert [(row["hits"][0]["id"], row["answerable"], row["ms"] > 0) for row in searched.rows] == [
        ("hours.md", True, True),
        ("hours.md", False, True),
    ]
    assert [source["passages"] for source in status.rows[0]["sources"]] == [0, 1]


async def test_a_refresh_by_another_process_goes_live_and_leaves_earlier_snapshots_alone(tmp_path):
    async with open_engine(read_desk(small_desk(tmp_path))) as engine:
        before = engine.desk()
        write(tmp_path, {"docs/hours.md": "We now open at 07:00."})
        assert "1 updated" in (await frontdesk("jobs", "run", "refresh", "--desk", tmp_path)).out
        for _ in range(600):
            if engine.desk() is not before:
                break
            await asyncio.sleep(0.1)
        assert "07:00" in engine.desk().knowledge.passages()[0].text
        assert "06:45" in before.knowledge.passages()[0].text


def test_eval_measures_a_file_of_rows_or_cross_validates_the_calibration(tmp_path, capfd):
    rows = "question;relevant\nWhen does the bakery open?;hours.md\nopening hours;\nDo you like dogs?;\n"
    write(small_desk(tmp_path), {"rows.csv": rows})
    retrieval(tmp_path / "rows.csv", tmp_path, json=True)
    measured = json.loads(capfd.readouterr().out)
    assert [measured[name] for name in ("rows", "hit1", "precision", "answered", "declined")] == [3, 1, 0.5, 1, 0.5]
    assert measured["confusions"] == [
        {"wanted": None, "got": "hours.md#Opening hours", "rows": 1, "example": "opening hours"}
    ]
    write(tmp_path, {"calibration/retrieval.csv": rows})
    retrieval(None, tmp_path)
    assert "3 rows" in capfd.readouterr().out


async def test_show_prints_a_sources_passages_and_what_was_left_out(tmp_path):
    write(small_desk(tmp_path), {"docs/faq.csv": "Question,Answer,Notes\nRye?,On Fridays.,ask the baker\n"})
    shown = await frontdesk("kb", "show", "docs/faq.csv", "--desk", tmp_path)
    assert [part in shown.out for part in ("read as an FAQ", "Private columns: Notes", "On Fridays.")] == [True] * 3
    unknown = await frontdesk("kb", "show", "faq.cvs", "--desk", tmp_path)
    assert ("ask the baker" in shown.out, unknown.code, "Did you mean `faq.csv`?" in unknown.err) == (False, 2, True)
