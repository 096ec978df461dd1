from pydantic import HttpUrl, ValidationError


def is_web_address(written: str) -> bool:
    try:
        HttpUrl(written)
    except ValidationError:
        return False
    return written.startswith(("http://", "https://"))  # pydantic also takes `http:host`
