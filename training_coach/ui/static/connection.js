// Says when the server is out of reach or the sign-in has expired, and keeps the first tab's text.
// Gradio says nothing of a request outside its queue, and reloads the page after a broken stream.
(() => {
  const RESCUED = "training-coach-text";
  const page = document.documentElement.dataset;
  const coach = (window.trainingCoach = { queueWasFull: false });
  const plainFetch = window.fetch;
  let willReload = false;

  window.fetch = async (resource, options) => {
    const url = String(resource.url ?? resource);
    const isCall = /\/gradio_api\/(run\/|queue\/(join|data)|app_id|upload(\?|$))/.test(url);
    if (!isCall) return plainFetch(resource, options);
    willReload ||= url.endsWith("/app_id"); // Gradio asks this only after it has lost the server.
    let response;
    try {
      response = await plainFetch(resource, options);
    } catch (error) {
      if (error.name !== "AbortError") page.connection = "lost";
      throw error;
    }
    // Gradio's own errors are JSON. Any other comes from a proxy whose server has gone.
    const isOurs = response.headers.get("content-type")?.includes("json");
    if (response.status === 401) page.connection = "signed-out";
    else if (response.status >= 502 && !isOurs) page.connection = "lost";
    else if (!willReload && page.connection !== "rescued") delete page.connection;
    if (url.includes("/queue/join")) coach.queueWasFull = response.status === 503;
    return response;
  };

  // The text lies in the browser's storage only from one page to the next, and only after trouble.
  addEventListener("pagehide", () => {
    if (!willReload && !["lost", "signed-out"].includes(page.connection)) return;
    const boxes = ["message", "asked"].map((id) => coach.textIn(id) ?? "");
    if (boxes.some(Boolean)) sessionStorage.setItem(RESCUED, JSON.stringify(boxes));
  });

  coach.rescuedText = () => {
    const boxes = JSON.parse(sessionStorage.getItem(RESCUED));
    sessionStorage.removeItem(RESCUED);
    if (boxes) page.connection = "rescued";
    return boxes;
  };

  document.addEventListener("click", ({ target }) => {
    if (page.connection === "rescued") delete page.connection;
    if (target.closest("[data-reload]")) location.reload();
    if (target.closest("[data-sign-out]")) {
      willReload = false;
      delete page.connection;
      sessionStorage.clear();
    }
  });
})();
