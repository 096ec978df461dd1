import gzip

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from core.desk.knowledge import KnowledgeSettings
from tests.support.documents import pdf
from tests.support.knowledge import library_of, texts


class Site:
    """Serves `pages` by path: HTML, a status, a redirect as `("to", url)`, or a media type and its bytes."""

    def __init__(self):
        self.pages, self.served = {}, []
        application = web.Application()
        application.router.add_get("/{path:.*}", self._serve)
        self.server = TestServer(application)

    def url(self, path):
        return str(self.server.make_url(path))

    def sitemap(self, *urls, kind="url"):
        root = "urlset" if kind == "url" else "sitemapindex"
        entries = "".join(f"<{kind}><loc> {url} </loc></{kind}>" for url in urls)
        return f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'

    async def _serve(self, request):
        page = self.pages.get(request.path, 404)
        kind, body = ("text/html", page) if isinstance(page, str | int) else page
        tag = f'"{hash(page)}"'
        status = body if isinstance(body, int) else 304 if request.headers.get("If-None-Match") == tag else 200
        self.served.append((request.path, status))
        if kind == "to":
            raise web.HTTPFound(body)
        return web.Response(
            status=status, body=body if status == 200 else None, content_type=kind, headers={"ETag": tag}
        )


@pytest.fixture
async def site():
    site = Site()
    async with site.server:
        yield site


def outcomes(results):
    return {result.source.rpartition("/")[2]: result.change for result in results}


async def test_a_page_is_asked_for_conditionally_and_outlives_its_server(tmp_path, site):
    site.pages["/water"] = "<p>Use soft water.</p>"
    async with library_of(tmp_path, {"desk.yaml": f"knowledge:\n  pages: {site.url('/water')}"}) as library:
        assert outcomes(await library.sync(thorough=False)) == {"water": "added"}
        await library.sync(thorough=False)
        assert outcomes(await library.sync()) == {"water": "unchanged"}
        assert site.served == [("/water", 200), ("/water", 304)]
        site.pages["/water"] = "<p>Use rain.</p>"
        assert outcomes(await library.sync()) == {"water": "updated"}
        for fault in (503, "<div id=app></div>", ("image/png", b"png")):
            site.pages["/water"] = fault
            assert outcomes(await library.sync()) == {"water": "failed"}
            assert texts(library) == ["Use rain."]
        assert "503" in library.alerts[0].text
        assert library.current.passages()[0].id == site.url("/water")


async def test_sitemaps_say_which_pages_there_are_and_a_broken_one_removes_none(tmp_path, site):
    site.pages = {
        "/index.xml": site.sitemap(site.url("/index.xml"), site.url("/help.gz"), kind="sitemap"),
        "/help.gz": ("application/gzip", gzip.compress(site.sitemap(site.url("/a"), site.url("/b")).encode())),
        "/a": ("to", "/moved"),
        "/moved": "Use soft water.",
        "/b": ("application/pdf", pdf(["Avoid sun."])),
    }
    async with library_of(tmp_path, {"desk.yaml": f"knowledge:\n  sitemaps: {site.url('/index.xml')}"}) as library:
        await library.sync()
        site.pages["/help.gz"] = "<html><body>Please sign in</body></html>"
        assert outcomes(await library.sync())["help.gz"] == "failed"
        assert texts(library) == ["Use soft water.", "Avoid sun."]
        site.pages["/help.gz"] = site.sitemap(site.url("/a"))
        assert outcomes(await library.sync())["b"] == "removed"
        assert texts(library) == ["Use soft water."]


async def test_nothing_is_fetched_from_an_unlisted_host_or_past_the_limits(tmp_path, site):
    other = Site()
    async with other.server:
        listed = [other.url("/listed"), *map(site.url, ("/away", "/loop", "/huge", "/extra"))]
        site.pages = {"/map": site.sitemap(*listed), "/away": ("to", other.url("/a")), "/loop": ("to", "/loop")}
        site.pages["/huge"] = "x" * 20_000
        settings = f"knowledge:\n  sitemaps: {site.url('/map')}\n  max_pages: 3\n  max_megabytes: 0.01"
        async with library_of(tmp_path, {"desk.yaml": settings}) as library:
            problems = {result.source.rpartition("/")[2]: result.problem for result in await library.sync()}
    assert other.served == []
    for name, reason in {
        "listed": "host",
        "away": "host",
        "loop": "redirects",
        "huge": "MB",
        "extra": "max_pages",
    }.items():
        assert reason in problems[name]


def test_an_address_with_a_password_is_refused_as_it_would_be_cited():
    with pytest.raises(ValueError, match="password"):
        KnowledgeSettings(pages="https://me:hush@teas.example/help")
