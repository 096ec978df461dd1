import json
import re
import shlex
import tomllib

import yaml

from core.desk.settings import Limits
from tests.docs.manual import ROOT
from tests.docs.test_commands import unknown_in

DOCKERFILE, COMPOSE, UNIT = (
    (ROOT / "ops/deploy" / name).read_text() for name in ("Dockerfile", "compose.yaml", "frontdesk.service")
)


def test_the_commands_that_they_start_exist():
    assert not unknown_in(json.loads(re.search(r"^CMD (.*)", DOCKERFILE, re.M)[1]))
    assert not unknown_in(shlex.split(re.search(r"^ExecStart=(.*)", UNIT, re.M)[1])[1:])


def test_they_wait_for_the_turns_under_way():
    grace = yaml.safe_load(COMPOSE)["services"]["desk"]["stop_grace_period"].removesuffix("s")
    assert min(int(grace), int(re.search(r"TimeoutStopSec=(\d+)", UNIT)[1])) > Limits().turn_seconds + 5


def test_the_image_is_given_all_that_the_package_is_built_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = {project["project"]["readme"], *project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]}
    assert needed <= set(re.findall("^!(.*)", (ROOT / ".dockerignore").read_text(), re.M))
