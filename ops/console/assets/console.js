// Every page works without this. It keeps the parts marked `data-live` up to date, and smooths the forms.

const POLL_MS = 2000;
const HIDDEN_POLL_MS = 15000;
const served = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.innerHTML]));

async function refresh() {
  const response = await fetch(location.href, { headers: { "X-Visibility": document.visibilityState } });
  // A redirect means the session is over. Leaving would lose a reply that is being written.
  if (response.redirected && !document.querySelector("textarea")?.value) return location.assign(response.url);
  if (response.redirected || !response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = page.title;
  for (const [id, before] of served) {
    const [part, fresh] = [document.getElementById(id), page.getElementById(id)];
    if (!fresh || fresh.innerHTML === before) continue;
    const wasAtEnd = part.scrollHeight - part.scrollTop - part.clientHeight < 40;
    served.set(id, fresh.innerHTML);
    part.replaceChildren(...fresh.childNodes);
    if (wasAtEnd) part.scrollTop = part.scrollHeight;
  }
}

async function poll() {
  document.getElementById("offline").hidden = await refresh().then(() => true, () => false);
  setTimeout(poll, document.hidden ? HIDDEN_POLL_MS : POLL_MS);
}

for (const id of served.keys()) document.getElementById(id).scrollTop = 1e9;
// A part marked `along` is not worth a poll of its own, as some pages are slow to make.
if (document.querySelector('[data-live=""]')) setTimeout(poll, POLL_MS);

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (event.target.ariaBusy || (question && !confirm(question))) return event.preventDefault();
  event.target.ariaBusy = "true";
});

addEventListener("pageshow", () => document.querySelectorAll("form").forEach((form) => (form.ariaBusy = null)));

addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !(event.ctrlKey || event.metaKey)) return;
  event.target.form?.querySelector("button.primary")?.click();
});
