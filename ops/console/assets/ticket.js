// Keeps what staff type on a ticket until it is sent, and puts saved and suggested replies into the reply box.

const DRAFT = "frontdesk-draft/";
const DRAFT_LASTS_MS = 3 * 24 * 3600 * 1000;

const [composer, suggest, suggestions] = ["composer", "suggest", "suggestions"].map((id) => document.getElementById(id));
const box = composer.elements.text;
const keyOf = (area) => `${DRAFT}${area.closest("[data-drafts]").dataset.drafts}/${area.dataset.draft}`;

function keepDraft(area) {
  if (area.value) localStorage.setItem(keyOf(area), JSON.stringify({ text: area.value, at: Date.now() }));
  else localStorage.removeItem(keyOf(area));
}

function restoreDraft(area) {
  const text = JSON.parse(localStorage.getItem(keyOf(area)))?.text ?? "";
  // The draft is dropped only once the thread shows it, so no failure on the way can lose it.
  if (text.trim() === area.dataset.sent) localStorage.removeItem(keyOf(area));
  else area.value ||= text;
}

function dropOldDrafts() {
  for (const [key, draft] of Object.entries(localStorage)) {
    if (key.startsWith(DRAFT) && JSON.parse(draft).at < Date.now() - DRAFT_LASTS_MS) localStorage.removeItem(key);
  }
}

// It goes after whatever is typed already.
function insert(text) {
  box.value = [box.value.trimEnd(), text].filter(Boolean).join("\n\n");
  box.focus();
  keepDraft(box);
}

document.getElementById("aids").hidden = false;

document.getElementById("saved")?.addEventListener("change", ({ target }) => {
  insert(target.value);
  target.value = "";
});

suggest.onclick = async () => {
  suggest.disabled = true;
  const response = await fetch(suggest.dataset.from).catch(() => null);
  if (response?.ok && !response.redirected) suggestions.innerHTML = await response.text();
  else suggestions.textContent = suggest.dataset.failed;
  suggest.disabled = false;
};

suggestions.onclick = ({ target }) => {
  if (!target.matches("button")) return;
  insert(target.closest("article").querySelector("[data-text]").textContent);
  suggestions.replaceChildren();
};

// The thread on the screen says how much has been seen. Every form sends that, without being redrawn for each message.
addEventListener("formdata", ({ formData }) => formData.set("seen", composer.elements.seen.value), true);
addEventListener("input", ({ target }) => target.dataset.draft && keepDraft(target));

// A refused post is answered with this page. Reloading it must not post again.
history.replaceState(null, "", location.href);

const approvals = document.getElementById("approvals");
new MutationObserver(() => approvals.querySelectorAll("[data-draft]").forEach(restoreDraft)).observe(approvals, { childList: true });
dropOldDrafts();
document.querySelectorAll("[data-draft]").forEach(restoreDraft);
