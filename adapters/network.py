"""The proxy and model hub settings, which HTTP libraries and child processes read from the process's environment."""

import os
from collections.abc import Mapping
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from core.base.errors import ConfigError

_SCHEMES = ("http", "https", "all")
_PROXY_VARIABLES = {f"{scheme}_proxy" for scheme in (*_SCHEMES, "no")}
_DEFAULT_PORTS = {"http": 80, "https": 443, "socks5": 1080}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def configure_network(variables: Mapping[str, str]) -> None:
    """Puts a desk's proxy and `HF_*` variables into the process's environment, in a form that every library accepts.

    Addresses on this machine are added to `NO_PROXY`, because a proxy elsewhere can't reach them.
    """
    already_set = {name.lower() for name in os.environ}
    for name, value in variables.items():
        if (name.startswith("HF_") or name.lower() in _PROXY_VARIABLES) and name.lower() not in already_set:
            os.environ[name] = value
    found = getproxies()
    if proxies := {scheme: _normalised(scheme, found[scheme]) for scheme in _SCHEMES if scheme in found}:
        direct = dict.fromkeys([*found.get("no", "").replace(",", " ").split(), *_THIS_MACHINE])
        for scheme, value in {**proxies, "no": "*" if "*" in direct else ",".join(direct)}.items():
            os.environ[f"{scheme}_proxy"] = os.environ[f"{scheme.upper()}_PROXY"] = value


def proxy_for(url: str) -> str | None:
    """Returns the proxy through which `url` is reached, for a library that doesn't look it up by itself."""
    target, proxies = urlsplit(url), getproxies()
    if proxy_bypass(target.netloc) or proxy_bypass(target.hostname or ""):
        return None
    return proxies.get(target.scheme) or proxies.get("all")


def _normalised(scheme: str, written: str) -> str:
    """Returns a proxy's address with a scheme and a port. Every SOCKS proxy is asked to resolve host names itself."""
    try:
        proxy = urlsplit(written if "://" in written else f"http://{written}")
        kind = "socks5" if proxy.scheme in ("socks", "socks5h") else proxy.scheme
        if proxy.hostname and kind in _DEFAULT_PORTS:
            return f"{kind}://{proxy.netloc}" + ("" if proxy.port else f":{_DEFAULT_PORTS[kind]}")
    except ValueError:
        pass
    # The message leaves the value out, since it may hold a password.
    fix = "Write it as http://127.0.0.1:7890 or socks5://user:password@127.0.0.1:1080."
    raise ConfigError(f"{scheme.upper()}_PROXY is not the address of an HTTP or SOCKS5 proxy", fix=fix)
