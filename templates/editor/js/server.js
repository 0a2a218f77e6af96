// Asks the server, with the key that it made at launch.

// The key comes in the address that the terminal shows. Storing it lets other tabs write too, and
// lets a tab that outlived its server carry on with the next one.
export function takeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  localStorage.launchKey = key;
  history.replaceState(null, "", location.pathname + location.search);
}

// Gives the answer with its `status`, which is 0 if the server has stopped.
export async function ask(address, options = {}) {
  const headers = { "X-Kitbag-Key": localStorage.launchKey ?? "" };
  let response;
  try {
    response = await fetch(`/editor/${address}`, { headers, ...options });
  } catch {
    return { status: 0, message: "Kitbag has stopped, so that was not done." };
  }
  const name = response.headers.get("X-File-Name");
  if (name) return { ok: true, download: new File([await response.blob()], decodeURIComponent(name), { type: "application/pdf" }) };
  const bug = { message: "That failed, by a fault in Kitbag. The terminal has the details." };
  return { ...(await response.json().catch(() => bug)), status: response.status, ok: response.ok };
}

export function post(address, value) {
  return ask(address, { method: "POST", body: value instanceof Blob ? value : JSON.stringify(value) });
}
