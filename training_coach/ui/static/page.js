// Listeners are on the document, because Gradio replaces the elements as results arrive.
(() => {
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // Browsers offer the clipboard API only over HTTPS and on loopback.
      const area = document.createElement("textarea");
      area.value = text;
      area.style.cssText = "position: fixed; top: 0; opacity: 0";
      document.body.append(area);
      area.select();
      const copied = document.execCommand("copy");
      area.remove();
      return copied;
    }
  }

  document.addEventListener("click", async (event) => {
    const button = event.target.closest("button[data-copy]");
    if (!button) return;
    button.textContent = (await copy(button.dataset.copy)) ? "Copied" : "Not copied";
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });

  trainingCoach.textIn = (id) => document.querySelector(`#${id} :is(textarea, input)`)?.value;

  // In the browser, so that a result is marked at once, and also with the server gone.
  function markStaleResults() {
    const differs = ([id, text]) => (trainingCoach.textIn(id) ?? text).trim() !== text.trim();
    for (const block of document.querySelectorAll("[data-stale], .block:has([data-made-from])")) {
      const boxes = block.querySelector("[data-made-from]")?.dataset.madeFrom ?? "{}";
      block.toggleAttribute("data-stale", Object.entries(JSON.parse(boxes)).some(differs));
    }
  }
  document.addEventListener("input", markStaleResults);
  setInterval(markStaleResults, 200); // Gradio announces neither a new result nor a box it fills.

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    const button = [...document.querySelectorAll(".tc-shortcut")].find((b) => b.offsetParent);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
})();
