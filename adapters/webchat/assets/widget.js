// Adds a launcher and the chat to a site that the desk lists under `web_origins`.
(async () => {
  const script = document.currentScript;
  const base = new URL("..", script.src);
  const response = await fetch(new URL("chat/widget.json", base)).catch(() => null);
  if (!response?.ok) return console.warn(`Frontdesk: add ${location.origin} to web_origins in desk.yaml.`);
  const labels = await response.json();

  const RELINK_MS = 24 * 3600 * 1000;
  const ICONS = { open: "M4 5h16v11H9l-5 4z", close: "M6 6l12 12M18 6L6 18" };
  const narrow = matchMedia("(max-width: 30rem), (max-height: 30rem)");
  const token = script.dataset.token;
  // Each signed-in customer has a chat of their own, so that the next user of a browser doesn't see it.
  const storageKey = `frontdesk:${base}:${token ? token.split("-").slice(0, -2).join("-") : ""}`;
  let frame;

  // The secret is kept in the site's own storage, which works where third-party cookies are blocked.
  function frameAddress() {
    const bytes = crypto.getRandomValues(new Uint8Array(32));
    let visitor = { secret: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""), linkedAt: 0 };
    const given = new URLSearchParams();
    try {
      visitor = JSON.parse(localStorage.getItem(storageKey)) ?? visitor;
    } catch {} // Without storage, the chat lasts as long as the page.
    if (token && Date.now() - visitor.linkedAt > RELINK_MS) {
      given.set("start", token);
      visitor.linkedAt = Date.now();
    }
    try {
      localStorage.setItem(storageKey, JSON.stringify(visitor));
    } catch {}
    given.set("visitor", visitor.secret);
    return new URL(`embed#${given}`, base);
  }

  const launcher = document.createElement("button");
  const icon = launcher.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  const path = icon.appendChild(document.createElementNS(icon.namespaceURI, "path"));
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.style.cssText = "width:26px;height:26px;fill:none;stroke:#fff;stroke-width:2;stroke-linecap:round;stroke-linejoin:round";

  function show(isOpen) {
    const state = isOpen ? "close" : "open";
    const place = isOpen && narrow.matches ? "top:12px;right:12px;width:44px;height:44px" : "right:20px;bottom:20px;width:56px;height:56px";
    launcher.style.cssText = `all:initial;position:fixed;z-index:2147483647;${place};display:grid;place-items:center;
      border-radius:50%;background:#0f766e;box-shadow:0 4px 16px #0004;cursor:pointer;outline:revert`;
    launcher.ariaLabel = launcher.title = labels[state];
    launcher.ariaExpanded = String(isOpen);
    path.setAttribute("d", ICONS[state]);
    if (isOpen && !frame) {
      frame = Object.assign(document.createElement("iframe"), { src: frameAddress(), title: labels.open });
      launcher.before(frame);
    }
    const size = narrow.matches
      ? "inset:0;width:100%;height:100%"
      : "right:20px;bottom:88px;width:390px;height:min(640px,100vh - 108px);border-radius:16px;box-shadow:0 8px 40px #0004";
    if (frame) frame.style.cssText = `position:fixed;z-index:2147483646;border:0;${size};display:${isOpen ? "block" : "none"}`;
  }

  const isOpen = () => launcher.ariaExpanded === "true";
  launcher.onclick = () => show(!isOpen());
  narrow.addEventListener("change", () => show(isOpen()));
  show(false);
  if (!document.body) await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  document.body.append(launcher);
})();
