"""The smallest PDF, Word and Excel files that their readers accept."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

_OFFICE = "http://schemas.openxmlformats.org"


def pdf(*pages, encrypted=False):
    """Each page is a list of lines: a text, or a text and its size in points."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for page in pages:
        lines = [(line, 10) if isinstance(line, str) else line for line in page]
        drawn = "".join(
            f"BT /F {size} Tf 50 {780 - 30 * at} Td ({text}) Tj ET\n" for at, (text, size) in enumerate(lines)
        )
        resources = "/MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >>"
        objects.append(f"<< /Type /Page /Parent 2 0 R {resources} /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(drawn)} >>\nstream\n{drawn}\nendstream")
    lock = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O <{'11' * 32}> /U <{'22' * 32}> >>" if encrypted else ""
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R {lock} >>\n%%EOF".encode()


def docx(*blocks):
    """Each block is a paragraph's text, a style and a text, or a table as a list of rows."""

    def written(block):
        if isinstance(block, list):
            rows = ("".join(f"<w:tc>{written(cell)}</w:tc>" for cell in row) for row in block)
            return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>"
        style, text = ("Normal", block) if isinstance(block, str) else block
        bold = "<w:rPr><w:b/></w:rPr>" if style == "Bold" else ""
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r>{bold}<w:t>{escape(text)}</w:t></w:r></w:p>'

    body = f"<w:body>{''.join(map(written, blocks))}</w:body>"
    return zipped(
        {"word/document.xml": f'<w:document xmlns:w="{_OFFICE}/wordprocessingml/2006/main">{body}</w:document>'}
    )


def xlsx(sheets, *, hidden=(), merged=(), edit=lambda sheet: None):
    """`edit` is given the first sheet, for whatever else a test needs of it."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    edit(book.worksheets[0])
    book.save(content := BytesIO())
    return content.getvalue()


def zipped(parts):
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as package:
        for name, text in parts.items():
            package.writestr(name, text)
    return content.getvalue()
