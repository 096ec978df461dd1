"""The smallest PDF, Word and Excel files that their readers accept."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

_OFFICE = "http://schemas.openxmlformats.org"
_RELATION = f"{_OFFICE}/officeDocument/2006/relationships"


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


def xlsx(sheets, *, hidden=(), merged=()):
    def cell(value, place):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    parts, names, relations = {}, "", ""
    merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in merged)
    for number, (name, rows) in enumerate(sheets.items(), 1):
        data = ""
        for at, row in enumerate(rows, 1):
            cells = "".join(cell(value, f"{'ABCDEF'[column]}{at}") for column, value in enumerate(row))
            data += f'<row r="{at}">{cells}</row>'
        sheet = f"<worksheet><sheetData>{data}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
        parts[f"xl/worksheets/{number}.xml"] = sheet
        state = "hidden" if name in hidden else "visible"
        names += f'<sheet name="{name}" sheetId="{number}" state="{state}" r:id="r{number}"/>'
        relations += f'<Relationship Id="r{number}" Type="{_RELATION}/worksheet" Target="worksheets/{number}.xml"/>'
    root = f'<Relationship Id="r" Type="{_RELATION}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f"<Relationships>{root}</Relationships>"
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="{_RELATION}"><sheets>{names}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{relations}</Relationships>"
    return zipped(parts)


def zipped(parts):
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as package:
        for name, text in parts.items():
            package.writestr(name, text)
    return content.getvalue()
