"""Reads and checks the request of an API operation, and runs its handler."""

from aiohttp import web
from pydantic import BaseModel, ValidationError

from adapters.request_bodies import MAX_BYTES, read_body
from core.base.ids import fingerprint
from ops.console.forms import MEGABYTE
from ops.console.page import Body, Operation
from ops.console.visit import Refusal, Visit

KEY_HEADER, LONGEST_KEY = "Idempotency-Key", 255


async def run_operation(operation: Operation[Body], visit: Visit) -> BaseModel:
    request = visit.request
    given = request.headers.get(KEY_HEADER, "").strip()
    if len(given) > LONGEST_KEY or (operation.needs_key and not given):
        raise Refusal(400, "problem.idempotency_key", most=LONGEST_KEY)
    try:
        body = operation.body.model_validate_json(await read_body(request) or b"{}")
    except web.HTTPRequestEntityTooLarge:
        raise Refusal(413, "problem.too_big", megabytes=MAX_BYTES // MEGABYTE) from None
    except ValidationError as error:
        first = error.errors()[0]
        name, why = next(iter(first["loc"]), "body"), first["msg"].removeprefix("Value error, ")
        raise Refusal(400, "problem.parameter", name=name, why=why) from None
    return await operation.handle(visit, body, fingerprint(visit.staff, request.path, given) if given else None)
