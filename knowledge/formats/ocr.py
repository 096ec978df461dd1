"""Reads the Chinese and English text in a picture. It needs the `ocr` extra, whose wheel holds its models.

A picture takes seconds of CPU and about 500 MB, so call these functions in the sandbox.
"""

from functools import cache
from importlib.util import find_spec
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

from knowledge.notices import Unreadable

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGAPIXELS = 50
_KINDS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF")
_LONGEST_SIDE = 2000
"""A picture is read in strips of at most this many pixels a side, since the models would shrink a larger one."""
_OVERLAP = 200


class OcrLine(NamedTuple):
    """A run of text, and its place in pixels from the top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


def is_installed() -> bool:
    return all(map(find_spec, ("rapidocr", "onnxruntime")))


def text_in(content: bytes) -> str:
    """Returns a picture's lines from top to bottom. Raises `Unreadable` if it can't, or the extra is missing."""
    return "\n".join(line.text for line in lines_in(open_picture(content)))


def as_small_jpeg(content: bytes) -> bytes:
    """Returns a picture at a size that language models take. It needs no extra."""
    page = _upright_on_white(open_picture(content))
    page.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    page.save(smaller := BytesIO(), "JPEG", quality=85)
    return smaller.getvalue()


def open_picture(content: bytes, page: int = 0) -> "Image":
    """Raises `Unreadable` if the picture is broken, of another kind or too large."""
    from PIL import Image

    try:
        picture = Image.open(BytesIO(content), formats=_KINDS)
        picture.seek(page)
        if picture.width * picture.height > MAX_MEGAPIXELS * 10**6:
            raise Image.DecompressionBombError
        picture.load()
    except Image.DecompressionBombError:
        raise Unreadable("too_many_pixels", megapixels=MAX_MEGAPIXELS) from None
    except (OSError, SyntaxError, ValueError):
        raise Unreadable("broken", kind="PNG / JPEG") from None
    return picture


def lines_in(picture: "Image") -> list[OcrLine]:
    if not is_installed():
        raise Unreadable("needs_ocr")
    page = _upright_on_white(picture)
    page.thumbnail((_LONGEST_SIDE, 10 * _LONGEST_SIDE))
    lines = []
    for start in range(0, max(page.height - _OVERLAP, 1), _LONGEST_SIDE - _OVERLAP):
        end = min(start + _LONGEST_SIDE, page.height)
        # A line in the overlap of two strips is taken from the one whose edge is further away.
        first, last = start + _OVERLAP / 2 * (start > 0), end - _OVERLAP / 2 * (end < page.height)
        found = _engine()(page.crop((0, start, page.width, end)))
        for text, corners in zip(found.txts, found.boxes, strict=True) if found.txts else ():
            (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
            if first <= start + (top + bottom) / 2 < last:
                lines.append(OcrLine(text, left, start + top, right, start + bottom))
    return lines


def _upright_on_white(picture: "Image") -> "Image":
    from PIL import Image, ImageOps

    upright = ImageOps.exif_transpose(picture).convert("RGBA")
    page = Image.new("RGB", upright.size, "white")
    page.paste(upright, mask=upright)
    return page


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "error",
            "Det.limit_type": "max",  # By default a small picture is enlarged, which is slow and finds no more.
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,  # The other cores are for answering customers.
        }
    )
