import pytest

from tests.support.tools import desk_with

FILES = {
    ".env": "FRONTDESK_LINK_SECRET=a-secret-for-these-tests",
    "desk.yaml": "identity: {record: card, proof: pin, verify: check_pin, owner: holder}",
    "tools/library.yaml": """
        check_pin:
          description: Whether the PIN is the card's.
          risk: read
          arguments: {card: text, pin: text}
          http: {method: POST, url: "{{ env.API }}/{{ card }}"}
          retry: {attempts: 1}
        holder:
          description: The card's holder.
          risk: read
          arguments: {card: text}
          http: {url: "{{ env.API }}/{{ card }}"}
        loans:
          description: A card's loans.
          risk: read
          arguments: {card: text}
          http: {url: "{{ env.API }}/{{ card }}"}
        my_cards:
          description: The reader's cards.
          risk: read
          http: {url: "{{ env.API }}/a", query: {reader: "{{ customer_id }}"}}
        card_design:
          description: What a card looks like.
          risk: read
          public: true
          arguments: {card: text}
          http: {url: "{{ env.API }}/{{ card }}"}
    """,
}
CARDS = {"a": ("7311", "R1"), "b": ("9054", "R2")}


@pytest.fixture
async def library(tmp_path):
    async def answer(request):
        if not (card := CARDS.get(request.path.strip("/").lower())):
            return 404, {}
        return 200, (await request.json())["pin"] == card[0] if request.method == "POST" else card[1]

    async with desk_with(tmp_path, FILES) as (harness, api):
        api.usual, harness.api = answer, api
        yield harness
