import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.manual import PAGES, ROOT, inline, tokens


def targets(page):
    """Each relative link and image, as a path and an anchor."""
    written = [link.attrs["href"] for link in inline(page, "link_open")]
    written += [image.attrs["src"] for image in inline(page, "image")]
    written += re.findall(r'src="(.*?)"', " ".join(html.content for html in inline(page, "html_inline")))
    here = ROOT / page
    for url in (url for url in map(urlsplit, written) if not url.scheme):
        yield (here.parent / unquote(url.path) if url.path else here).resolve(), unquote(url.fragment)


def anchors(file):
    """As GitHub makes them."""
    titles = [title.content for opening, title in pairwise(tokens(file)) if opening.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES)
def test_links_anchors_and_images_resolve(page):
    assert not [
        f"{file.name}#{anchor}"
        for file, anchor in targets(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("readme", ["README.md", "README.zh-CN.md"])
def test_every_page_is_in_the_readmes_table(readme):
    rows = [line for line in (ROOT / readme).read_text(encoding="utf-8").splitlines() if line.startswith("|")]
    listed = re.findall(r"\]\((.*?)\)", "\n".join(rows))
    assert not [page for page in PAGES if page not in listed and not page.startswith("README")]
