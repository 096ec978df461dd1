"""Headless Chromium. Import the `browser` fixture, and mark the tests `asyncio(loop_scope="module")`."""

import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("no chromium on PATH: install it to run the browser tests")
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield launched
        await launched.close()
