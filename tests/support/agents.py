"""What a scripted model says when it plays an agent."""

import textwrap
from contextlib import asynccontextmanager

from tests.support.library import library
from tests.support.model import ModelServer


def move(**action):
    return {"thought": "a private thought", "action": action}


def use(tool, **arguments):
    return move(do="use", tool=tool, arguments=arguments)


def ask(question):
    return move(do="ask", question=question)


def answer(text, *quotes):
    return move(do="answer", answer=text, quotes=quotes)


def decline(reason="not_my_job", can_offer=""):
    return move(do="decline", reason=reason, can_offer=can_offer)


def plan(*steps):
    return {"thought": "", "steps": [{"goal": goal, "needs": needs} for goal, *needs in steps]}


def by_prompt(script):
    """For work that runs in parallel: the reply is that of the first key whose words are all in the prompt."""
    return lambda request: next(said for words, said in script.items() if all(w in request.prompt for w in words))


AGENT_FILES = {
    "tools/more.yaml": """
hold:
  description: Holds a book.
  risk: change
  arguments: {title: text}
  http: {method: POST, url: "{{ env.API }}/holds"}
  done: "{{ title }} is on hold."
""",
    "docs/rules.md": "# Fines\n\nA late book costs 2 dollars a week.\n",
}


@asynccontextmanager
async def with_agents(folder, agents, *script, steps="- agent: clerk", files=None):
    """Gives the chat, the back end and the model. A message that begins with "go" reaches the agent `clerk`."""
    files = AGENT_FILES | {"agents/a.yaml": textwrap.dedent(agents)} | (files or {})
    async with ModelServer(*script) as model, library(folder, steps, files, model.env) as (chat, api):
        api.usual = (200, {"title": "Poetry night", "seats": 40})
        yield chat, api, model
