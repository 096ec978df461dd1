import shutil

import pytest

from core.base.encoder import EncoderFailed
from knowledge import embedding
from tests.support.demo import write
from tests.support.documents import pdf
from tests.support.encoder import real_encoder
from tests.support.knowledge import changes, library_of, texts

DOCS = {
    "docs/water.md": "# Water\nUse soft water.",
    "docs/help/tins.md": "# Tins\nKeep tins shut.\n# Light\nAvoid sun.",
}


class Watched:
    def __init__(self, name="watched"):
        self.name, self.texts, self.down = name, [], False

    async def encode(self, texts):
        if self.down:
            raise EncoderFailed("it is down")
        self.texts += texts
        return await real_encoder().encode(texts)


async def test_an_empty_desk_has_knowledge_that_answers_nothing(tmp_path):
    async with library_of(tmp_path, encoder=real_encoder()) as library:
        assert await library.sync() == []
        findings = await library.current.search("Is it fresh?")
        assert (findings.hits, findings.answerable) == ((), False)


@pytest.mark.usefixtures("on_each_database")
async def test_only_what_changed_is_read_and_embedded_and_deleted_text_is_gone(tmp_path):
    encoder = Watched()
    async with library_of(tmp_path, DOCS, encoder=encoder) as library:
        assert changes(await library.sync()) == {"help/tins.md": "added", "water.md": "added"}
        before = library.current
        encoder.texts.clear()
        write(tmp_path, {"docs/help/tins.md": "# Tins\nKeep tins shut.\n# Light\nAvoid lamps."})
        assert changes(await library.sync()) == {"help/tins.md": "updated", "water.md": "unchanged"}
        assert (encoder.texts, library.reader.sandbox.calls) == (["light: avoid lamps."], 3)
        (tmp_path / "docs/water.md").unlink()
        assert changes(await library.sync())["water.md"] == "removed"
        assert texts(library) == ["Keep tins shut.", "Avoid lamps."]
        assert library.current.version != before.version
        assert (await before.search("soft water")).hits[0].text == "Use soft water."


@pytest.mark.parametrize("cache", ["kept", "broken"])
async def test_a_desk_copied_with_its_data_reads_and_encodes_nothing(tmp_path, cache):
    async with library_of(tmp_path / "old", DOCS, encoder=Watched()) as library:
        await library.sync()
        version, findings = library.current.version, await library.current.search("sunlight")
    shutil.copytree(tmp_path / "old", tmp_path / "new", copy_function=shutil.copyfile)
    encoder = Watched()
    async with library_of(
        tmp_path / "new", {"data/knowledge.npz": b"PK"} if cache == "broken" else {}, encoder=encoder
    ) as copy:
        await copy.sync(thorough=False)
        assert (copy.current.version, copy.reader.sandbox.calls, encoder.texts) == (version, 0, [])
        assert (await copy.current.search("sunlight")).confidence == pytest.approx(findings.confidence, abs=0.01)


async def test_another_encoder_embeds_it_all_again_and_old_vectors_are_dropped_in_time(tmp_path, monkeypatch):
    monkeypatch.setattr(embedding, "_SPARE", 0)
    for name, stored in (("first", 6), ("second", 12), ("third", 6)):
        encoder = Watched(name)
        async with library_of(tmp_path, DOCS, encoder=encoder) as library:
            await library.sync()
            assert (len(encoder.texts), await library.indexer.vectors.count()) == (6, stored)


async def test_words_alone_serve_while_the_encoder_is_down(tmp_path):
    encoder = Watched()
    async with library_of(tmp_path, DOCS, encoder=encoder) as library:
        for down_at_sync in (True, False):
            encoder.down = down_at_sync
            await library.sync()
            assert (await library.status()).encoder == (None if down_at_sync else "watched")
            encoder.down = True
            assert (await library.current.search("soft water")).hits[0].id == "water.md"


async def test_a_file_that_breaks_keeps_its_last_good_version_and_raises_an_alert(tmp_path):
    async with library_of(tmp_path, {"docs/guide.pdf": pdf(["Use soft water."])}, sandboxed=True) as library:
        await library.sync()
        write(tmp_path, {"docs/guide.pdf": pdf([]), "docs/new.md": "Avoid sun.", "docs/logo.svg": b"<svg/>"})
        assert changes(await library.sync()) == {"guide.pdf": "failed", "logo.svg": "skipped", "new.md": "added"}
        assert texts(library) == ["Use soft water.", "Avoid sun."]
        assert [(alert.subject, "last good version" in alert.text) for alert in library.alerts] == [("guide.pdf", True)]
        write(tmp_path, {"docs/guide.pdf": pdf(["Use soft water."])})
        assert changes(await library.sync())["guide.pdf"] == "unchanged"
        assert [source.problem for source in (await library.status()).sources] == [None, None]


async def test_a_file_past_the_size_or_the_time_limit_is_named_with_its_setting(tmp_path):
    limits = "knowledge: {max_megabytes: 2, parse_seconds: 0.01}"
    files = {"desk.yaml": limits, "docs/big.md": "x" * 2**22, "docs/slow.md": "# a\nb\n" * 300_000}
    async with library_of(tmp_path, files, sandboxed=True) as library:
        big, slow = await library.sync()
        assert "max_megabytes" in big.problem
        assert "parse_seconds" in slow.problem


async def test_a_start_does_not_try_a_broken_file_again_but_a_sync_does(tmp_path):
    async with library_of(tmp_path, {"docs/scan.pdf": pdf([])}) as library:
        for thorough, calls in ((False, 1), (False, 1), (True, 2)):
            assert changes(await library.sync(thorough=thorough)) == {"scan.pdf": "failed"}
            assert library.reader.sandbox.calls == calls


async def test_a_library_follows_what_another_has_synced_without_encoding_it_again(tmp_path):
    encoder = Watched()
    async with library_of(tmp_path, DOCS, encoder=Watched()) as leader, library_of(tmp_path, encoder=encoder) as other:
        await leader.sync()
        await other.sync()
        for change in (
            {"docs/water.md": "Use rain."},
            {"calibration/retrieval.jsonl": '{"text": "tins", "relevant": []}'},
        ):
            before = other.current
            await other.follow()
            assert other.current is before
            write(tmp_path, change)
            await leader.sync()
            (tmp_path / "data/knowledge.npz").unlink()  # another machine would not have it
            await other.follow()
            assert other.current.version == leader.current.version != before.version
        assert ("Use rain." in texts(other), encoder.texts) == (True, [])
