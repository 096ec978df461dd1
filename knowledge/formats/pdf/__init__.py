"""PDFs and pictures. They hold only text at places, so columns, tables, paragraphs and headings are told from those."""
