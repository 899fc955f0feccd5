// Sends an import, shows its progress, and leaves whatever was typed where it is.
const byId = (id) => document.getElementById(id);
const CUT_OFF = "The connection broke, or the file has changed. Choose it and import it again: no game is added twice.";

for (const form of document.querySelectorAll("main form")) {
  form.addEventListener("submit", async (submit) => {
    submit.preventDefault();
    byId("progress").removeAttribute("value");
    byId("progress").labels[0].textContent = "Sending…";
    show("working");
    const last = await send(new FormData(form)).catch(() => undefined);
    if (last?.report) {
      byId("report").textContent = last.report.join("\n");
      form.reset();
    } else {
      byId("fault").textContent = last?.error?.message ?? CUT_OFF;
      markLine(form.elements.text, byId("fault").textContent);
      // A browser will not send a file again once it has been mended, until it is chosen again.
      if (form.elements.file) form.reset();
    }
    show(last?.report ? "done" : "fault");
  });
}

function show(part) {
  for (const id of ["working", "done", "fault"]) byId(id).hidden = id !== part;
  for (const key of document.querySelectorAll("main form button")) key.disabled = part === "working";
  byId("outcome").hidden = false;
  byId("outcome").focus();
}

/** The reply is a line of JSON for each step. Returns the last. */
async function send(body) {
  const headers = { Accept: "application/x-ndjson", "HX-Request": "true" };
  const response = await fetch(location.pathname, { method: "POST", body, headers });
  if (!response.ok) return response.json();
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  let last;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
    unfinished = lines.pop();
    if (lines.length) last = JSON.parse(lines.pop());
    if (!last?.total) continue;
    Object.assign(byId("progress"), { max: last.total, value: last.done });
    byId("progress").labels[0].textContent = last.words;
  }
  return last;
}

/** A text box has no line numbers, so the line at fault is quoted and selected. */
function markLine(box, message) {
  const number = Number(message.match(/^Line (\d+):/)?.[1]);
  const lines = box?.value.split("\n") ?? [];
  const line = lines[number - 1];
  if (!line) return;
  const start = lines.slice(0, number).join("\n").length - line.length;
  box.setSelectionRange(start, start + line.length);
  byId("fault").append(` The line reads “${line.trim().slice(0, 80)}”.`);
}
