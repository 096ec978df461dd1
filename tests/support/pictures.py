"""Small pictures of text, which take little time to read."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont


def picture(*lines, kind="PNG", spacing=50):
    page = Image.new("RGB", (384, 40 + spacing * len(lines)), "white")
    for number, line in enumerate(lines):
        ImageDraw.Draw(page).text((20, 20 + spacing * number), line, "black", ImageFont.load_default(24))
    content = BytesIO()
    page.save(content, kind)
    return content.getvalue()
