"""Results as JUnit XML, which every CI system shows."""

import re
from collections.abc import Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ops.scenarios.running import Result

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit(results: Sequence[Result]) -> bytes:
    """Returns the results as JUnit XML, with one suite per file. A known miss is reported as skipped."""
    root = Element("testsuites", _totals(results))
    for file, grouped in groupby(results, key=lambda result: result.file):
        own = list(grouped)
        suite = SubElement(root, "testsuite", _totals(own), name=file.stem)
        for result in own:
            place = {"classname": file.stem, "file": str(file), "line": str(result.line)}
            case = SubElement(suite, "testcase", place, name=result.name, time=str(result.seconds))
            if result.miss:
                tag = "failure" if result.status == "failed" else "skipped"
                SubElement(case, tag, message=result.miss.differences[0]).text = str(result.miss)
    indent(root)
    return _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode")).encode()


def _totals(results: Sequence[Result]) -> dict[str, str]:
    return {
        "tests": str(len(results)),
        "failures": str(sum(result.status == "failed" for result in results)),
        "skipped": str(sum(result.status == "known_miss" for result in results)),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
