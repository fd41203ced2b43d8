// Runs once for each live view; Gradio supplies `element`, `props`, `trigger` and `watch`.
const root = element.firstElementChild;
const downloaded = new Set();
const AFTER_CLICK_MS = 700, AFTER_DRAW_MS = 350;
// One for all views: when the preview closes, the list moves under the pointer.
const guard = (window.tcClickGuard ??= { clicked: -Infinity, heldUntil: 0 });
root.dataset.live = "";

// An action moves the rows, so the second half of a double click would land on the next athlete.
function hold(ms) {
  const point = (how) => document.querySelectorAll("[data-live]").forEach((view) => (view.style.pointerEvents = how));
  guard.heldUntil = Math.max(guard.heldUntil, performance.now() + ms);
  point("none");
  clearTimeout(guard.release);
  guard.release = setTimeout(() => point(""), guard.heldUntil - performance.now());
}

function remember(token) {
  try {
    sessionStorage.setItem("tc-squad", token);
  } catch {} // A browser may refuse storage to a page inside another.
}

// Gradio's own update patches elements by position, which would leave one athlete's open row,
// or half-typed correction, on whoever moves into that place.
function draw() {
  const open = new Set([...root.querySelectorAll("details[open]")].map((d) => d.dataset.key));
  const editor = root.querySelector("[data-keep]");
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  root.innerHTML = props.value || "";
  for (const details of root.querySelectorAll("details")) details.open = open.has(details.dataset.key);
  if (editor) root.querySelector(`[data-keep="${editor.dataset.keep}"]`)?.replaceWith(editor);
  if (focused) refocus(focused);
  if (performance.now() - guard.clicked < 5000) hold(AFTER_DRAW_MS);
  const token = root.querySelector("[data-token]")?.dataset.token;
  if (token) remember(token);
  const file = root.querySelector("a[data-gzip]");
  if (file && !downloaded.has(file.id)) download(file);
}

function refocus(old) {
  const same = (control) =>
    control.name === old.name && control.value === old.value &&
    control.dataset.action === old.dataset.action && control.title === old.title &&
    (old.title || control.dataset.values === old.dataset.values);
  const controls = [...root.querySelectorAll("button, input, select")];
  (old.isConnected ? old : controls.find(same))?.focus({ preventScroll: true });
}

async function download(link) {
  downloaded.add(link.id);
  const packed = await (await fetch(`data:application/gzip;base64,${link.dataset.gzip}`)).blob();
  const file = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  const saver = Object.assign(document.createElement("a"), { download: link.download });
  saver.href = URL.createObjectURL(file);
  saver.click();
  setTimeout(() => URL.revokeObjectURL(saver.href), 60000);
}

function send(action, form, values = [], forModel = false) {
  const fields = [...values, ...(form ? new FormData(form) : [])];
  trigger(forModel ? "apply" : "submit", { action, fields, squad: root.firstElementChild.dataset.squad });
}

root.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { action, values, confirm: question } = button.dataset;
  if ("remove" in button.dataset) button.parentElement.remove();
  if ("add" in button.dataset) {
    const template = button.closest(".sq-items").querySelector("template");
    template.before(template.content.cloneNode(true));
  }
  if (!action) return;
  const choice = button.form?.querySelector("select");
  const ask = question?.replace("{chosen}", () => choice.selectedOptions[0].text);
  const unchosen = ask !== question && !choice.value; // The server will say so.
  if (ask && !unchosen && !confirm(ask)) return;
  clearTimeout(typing);
  guard.clicked = action === "day" ? -Infinity : performance.now();
  if (action !== "day") hold(AFTER_CLICK_MS);
  if (action === "athlete") window.scrollTo(0, 0); // Another tab is about to open.
  const pairs = Object.entries(JSON.parse(values)).flatMap(([name, all]) => [all].flat().map((one) => [name, one]));
  if (action === "save") pairs.push(["on_screen", document.querySelector("#message textarea").value]);
  send(action, button.form, pairs, "model" in button.dataset);
});

let typing;
root.addEventListener("change", ({ target }) => {
  const action = target.form?.dataset.change;
  if (!action) return;
  clearTimeout(typing);
  // A date field reports each digit as it is typed, with years such as 0002 on the way.
  if (target.type !== "date") send(action, target.form);
  else if (target.value >= "1900") typing = setTimeout(() => send(action, target.form), 700);
});

root.addEventListener("submit", (event) => event.preventDefault());
root.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("form[data-enter] input") && !event.isComposing) {
    event.target.form.querySelector("[data-action]").click();
  }
});

watch("value", draw);
draw();
