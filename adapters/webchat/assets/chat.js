// The server's store is the truth. A message sits in #unconfirmed until a reading brings it back.

const MESSAGES = "chat/messages";
const PAUSE_MS = { waiting: 50, idle: 3000, hidden: 20000, offline: 2000 };
const RESEND_AFTER_MS = [500, 2000];
const GIVE_UP_MS = 15000;

const [scroller, log, unconfirmed, typing, notice] = ["scroller", "log", "unconfirmed", "typing", "notice"].map((id) =>
  document.getElementById(id),
);
const form = document.querySelector("form");
const input = form.querySelector("textarea");

const buttonLabels = new Map();
const pending = new Map();
let posting = Promise.resolve();
let readNow = () => {};

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
const call = (url, options) => fetch(url, { ...options, signal: AbortSignal.timeout(GIVE_UP_MS) });
const isNearEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 120;
const scrollToEnd = () => (scroller.scrollTop = scroller.scrollHeight);

// crypto.randomUUID is missing on plain HTTP.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function visitorMessage({ text, press }) {
  const article = copyOf("visitor");
  const shown = text || buttonLabels.get(press) || "";
  article.querySelector(".bubble").textContent = shown;
  article.hidden = !shown;
  return article;
}

function citation(title, href) {
  const cite = element("cite", href ? "" : title);
  if (href) cite.append(Object.assign(element("a", title), { href, target: "_blank", rel: "noopener noreferrer" }));
  return cite;
}

function deskMessage({ html, details, more, sources, source_urls, sources_label, footer, buttons }) {
  const article = copyOf("desk");
  article.querySelector(".text").innerHTML = html;
  article.querySelector("details").hidden = !details;
  article.querySelector("details div").innerHTML = details;
  if (more) article.querySelector("summary").textContent = more;
  if (sources.length) {
    article.querySelector(".sources").append(sources_label, ...sources.map((title, at) => citation(title, source_urls[at])));
  }
  article.querySelector("footer").textContent = footer;
  for (const { id, label } of buttons) {
    buttonLabels.set(id, label);
    const button = element("button", label);
    button.onclick = (event) => event.detail < 2 && send({ press: id }); // a double click is one press
    article.querySelector(".buttons").append(button);
  }
  return article;
}

function show({ messages, waiting }) {
  const follow = isNearEnd();
  for (const message of messages) {
    pending.get(message.id)?.remove();
    pending.delete(message.id);
    log.append(message.by === "desk" ? deskMessage(message) : visitorMessage(message));
  }
  const changed = messages.length || typing.hidden === waiting;
  typing.hidden = !waiting;
  if (follow && changed) scrollToEnd();
}

async function keepReading() {
  let position = {};
  for (;;) {
    const woken = new Promise((resolve) => (readNow = resolve));
    let state = "offline";
    try {
      const response = await call(`${MESSAGES}?${new URLSearchParams(position)}`);
      if (response.status === 401) return (notice.textContent = notice.dataset.cookies);
      const news = await response.json();
      show(news);
      position = news.position;
      state = news.waiting ? "waiting" : document.hidden ? "hidden" : "idle";
      if (notice.textContent === notice.dataset.offline) notice.textContent = "";
    } catch {
      if (notice.textContent !== notice.dataset.offline) notice.textContent = notice.dataset.offline;
    }
    await Promise.race([woken, sleep(PAUSE_MS[state])]);
    log.ariaLive = "polite"; // only now, so that a screen reader doesn't recite the history
  }
}

async function wasAccepted(post) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(post) };
  for (const pause of [0, ...RESEND_AFTER_MS]) {
    await sleep(pause);
    const response = await call(MESSAGES, request).catch(() => null);
    if (response && response.status < 500) return response.ok;
  }
  return false;
}

function send(content) {
  const post = { id: newId(), ...content };
  const article = visitorMessage(post);
  const resend = article.querySelector(".resend");
  resend.onclick = () => {
    resend.hidden = true;
    // One at a time, so that messages arrive in the order they were written.
    posting = posting.then(async () => {
      resend.hidden = await wasAccepted(post);
      article.hidden &&= resend.hidden;
      readNow();
    });
  };
  pending.set(post.id, article);
  unconfirmed.append(article);
  resend.onclick();
  scrollToEnd();
}

async function sendFile(file) {
  const request = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: file };
  const query = new URLSearchParams({ id: newId(), name: file.name });
  const response = await fetch(`chat/files?${query}`, request).catch(() => null);
  notice.textContent = response?.ok ? "" : notice.dataset.fileRefused;
  readNow();
}

function fitInput() {
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight}px`;
}

form.onsubmit = (event) => {
  event.preventDefault();
  const text = input.value.trim();
  if (!text) return;
  if ([...text].length > Number(form.dataset.limit)) {
    notice.textContent = notice.dataset.tooLong;
    return;
  }
  if (notice.textContent === notice.dataset.tooLong) notice.textContent = "";
  send({ text });
  input.value = "";
  fitInput();
  input.focus();
};

const picker = document.getElementById("picker");
document.getElementById("attach").onclick = () => picker.click();
picker.onchange = async () => {
  for (const file of picker.files) await sendFile(file);
  picker.value = "";
};

input.oninput = fitInput;
input.onkeydown = (event) => {
  // Safari ends a composition before its Enter arrives, and only keyCode 229 tells.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  form.requestSubmit();
};

document.addEventListener("visibilitychange", () => readNow());
window.addEventListener("online", () => readNow());

const address = new URL(location);
const start = address.searchParams.get("start");
if (start !== null) {
  address.searchParams.delete("start");
  history.replaceState(null, "", address);
  send({ start });
}
keepReading();
