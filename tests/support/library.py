"""A small desk with one flow, on a scripted back end."""

import textwrap
from contextlib import asynccontextmanager

from tests.support.demo import talking, write
from tests.support.tools import back_end

FILES = {
    "desk.yaml": "languages: [en]\nencoder: {model: none}\nautonomy: {approval_above: 100}",
    "intents/a.yaml": "go: {flow: go, patterns: '^go\\b'}",
    "flows/values.yaml": """
values:
  card: {type: code, pattern: '\\d{8}', ask: 'Which card?'}
  count: {type: number, cues: books, ask: 'How many?'}
""",
    "tools/api.yaml": """
loans:
  description: Loans.
  risk: read
  arguments: {card: text}
  http: {url: "{{ env.API }}/loans/{{ card }}"}
  retry: {attempts: 1}
news: {description: News., risk: read, http: {url: "{{ env.API }}/news"}, retry: {attempts: 1}, cache_seconds: 5}
pay:
  description: Pay a fine.
  risk: change
  arguments: {sum: number}
  amount: sum
  http: {method: POST, url: "{{ env.API }}/pay"}
  seconds: 0.5
""",
}


def flow(steps):
    return {"flows/go.yaml": f"steps:\n{textwrap.dedent(steps)}"}


@asynccontextmanager
async def library(folder, steps, files=None, env=None):
    """Gives the chat and the back end. The message "go" starts the flow."""
    async with back_end() as api:
        variables = "".join(f"{name}={value}\n" for name, value in {"API": api.url, **(env or {})}.items())
        async with talking(write(folder, FILES | flow(steps) | {".env": variables} | (files or {}))) as chat:
            yield chat, api
