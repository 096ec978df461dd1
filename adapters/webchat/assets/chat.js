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

// The widget gives the visitor's secret and any start token in the fragment, which no server sees.
const given = new URLSearchParams(location.hash.slice(1));
const identity = given.has("visitor") ? { "X-Visitor": given.get("visitor") } : {};
const buttonLabels = new Map();
const pending = new Map();
let posting = Promise.resolve();
let readNow = () => {};

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
const request = (url, options = {}) => fetch(url, { ...options, headers: { ...options.headers, ...identity } });
const call = (url, options) => request(url, { ...options, signal: AbortSignal.timeout(GIVE_UP_MS) });
const isNearEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 120;
const scrollToEnd = () => (scroller.scrollTop = scroller.scrollHeight);

// crypto.randomUUID is missing on plain HTTP.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Files are fetched by script, since a link or an image could not send the embedded page's secret.
async function addressOf(file) {
  const response = await request(file).catch(() => null);
  return response?.ok ? URL.createObjectURL(await response.blob()) : "";
}

async function addPicture(article, picture) {
  const src = await addressOf(picture);
  const image = Object.assign(new Image(), { src, alt: "", className: "picture" });
  image.onload = () => {
    const follow = isNearEnd();
    article.querySelector(".bubble").before(image);
    if (follow) scrollToEnd();
  };
}

function addTime(article, at) {
  const when = new Date(at);
  const day = when.toDateString() === new Date().toDateString() ? {} : { dateStyle: "medium" };
  const time = element("time", when.toLocaleString(document.documentElement.lang, { ...day, timeStyle: "short" }));
  article.querySelector("footer").prepend(Object.assign(time, { dateTime: at }));
}

// Of a question's yes and no, one press uses both. The other buttons beside a pressed one still work.
function disableUsed(press) {
  const button = [...log.querySelectorAll(".buttons button")].findLast((each) => each.value === press);
  const group = button?.parentElement;
  for (const used of group?.dataset.isOneChoice ? group.children : button ? [button] : []) used.disabled = true;
}

function visitorMessage({ text, press }) {
  disableUsed(press);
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

function deskMessage({ html, details, more, sources, source_urls, sources_label, footer, buttons, is_one_choice }) {
  const article = copyOf("desk");
  article.querySelector(".text").innerHTML = html;
  article.querySelector("details").hidden = !details;
  article.querySelector("details div").innerHTML = details;
  if (more) article.querySelector("summary").textContent = more;
  if (sources.length) {
    article.querySelector(".sources").append(sources_label, ...sources.map((title, at) => citation(title, source_urls[at])));
  }
  article.querySelector("footer").textContent = footer;
  if (is_one_choice) article.querySelector(".buttons").dataset.isOneChoice = "true";
  for (const { id, label } of buttons) {
    buttonLabels.set(id, label);
    const button = Object.assign(element("button", label), { value: id });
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
    const article = log.appendChild(message.by === "desk" ? deskMessage(message) : visitorMessage(message));
    addTime(article, message.at);
    if (message.picture) addPicture(article, message.picture);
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
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(post) };
  for (const pause of [0, ...RESEND_AFTER_MS]) {
    await sleep(pause);
    const response = await call(MESSAGES, options).catch(() => null);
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

// Returns why the file was refused, or nothing if it was sent.
async function sendFile(file) {
  const options = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: file };
  const query = new URLSearchParams({ id: newId(), name: file.name });
  const isTooBig = file.size > Number(form.dataset.fileLimit);
  const response = isTooBig ? null : await request(`chat/files?${query}`, options).catch(() => null);
  readNow();
  if (response?.ok) return "";
  const refusal = response?.status === 403 ? (response.headers.get("X-Refusal") ?? "fileRefused") : "fileLost";
  const why = isTooBig ? "fileTooBig" : refusal;
  return `${file.name}: ${notice.dataset[why]}`;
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
  const refusals = [];
  for (const file of picker.files) refusals.push(await sendFile(file));
  notice.textContent = refusals.filter(Boolean).join("\n");
  picker.value = "";
};

log.onclick = async (event) => {
  const link = event.target.closest("a[download]");
  if (!link || !given.has("visitor")) return;
  event.preventDefault();
  const href = await addressOf(link.href);
  if (href) Object.assign(document.createElement("a"), { href, download: link.textContent }).click();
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
const start = address.searchParams.get("start") ?? given.get("start");
if (start !== null) {
  address.searchParams.delete("start");
  history.replaceState(null, "", address);
  send({ start });
}
keepReading();
