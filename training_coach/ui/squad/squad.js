// Runs once for each live view; Gradio supplies `element`, `props`, `trigger` and `watch`.
const root = element.firstElementChild;
const downloaded = new Set();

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
  if (action && (!question || confirm(question))) {
    clearTimeout(typing);
    if (action === "athlete") window.scrollTo(0, 0); // Another tab is about to open.
    send(action, button.form, JSON.parse(values), "model" in button.dataset);
  }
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
  if (event.key === "Enter" && event.target.matches(".sq-editor input")) {
    event.target.form.querySelector(".primary").click();
  }
});

watch("value", draw);
draw();
