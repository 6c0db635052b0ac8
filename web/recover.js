// Gets the page going again when the browser has kept a host's error page in place
// of one of its files. cmd/site writes this into index.html, because any other
// file may be the bad one. See docs/maintaining/site.md#recovery.
(() => {
  "use strict";

  const { release, digests } = JSON.parse(document.getElementById("release").text);
  const folder = new URL(release, location.href).href;

  // The history's entry, which needs no storage, says whether this page is itself
  // the result of a recovery. If so there is no other, so that nothing can loop.
  const recovered = history.state?.recovered === true;
  if (recovered) history.replaceState(history.state.before, "");

  // Reports whether a file is right, after asking the host again if it was not.
  async function refresh(name) {
    const isRight = (cache) => fetch(folder + name, { cache, integrity: digests[name] }).then(({ ok }) => ok, () => false);
    if (await isRight("force-cache")) return true;
    await dropSavedIfBad(name).catch(() => {}); // There is no such cache, or no telling.
    return isRight("reload");
  }

  const refreshAll = async (names) => (await Promise.all(names.map(refresh))).every(Boolean);

  // The service worker would go on answering from a saved release that cannot start.
  async function dropSavedIfBad(name) {
    const saved = await caches.match(folder + name, { cacheName: folder });
    const hash = saved && new Uint8Array(await crypto.subtle.digest("SHA-256", await saved.arrayBuffer()));
    if (!hash || `sha256-${btoa(String.fromCharCode(...hash))}` !== digests[name]) await caches.delete(folder);
  }

  async function hostHasMovedOn() {
    const page = await fetch("./", { cache: "reload" }).then((response) => response.text(), () => "");
    return page.includes('id="release"') && !page.includes(release);
  }

  // Reloads once that will help. If it will not help yet, this resolves and keeps trying.
  async function recover(delay = 5000) {
    const helps = (await refreshAll(["boot.js", "wasm_exec.js", "messages.js", "app.css", "app.wasm"])) || (await hostHasMovedOn());
    if (recovered) return;
    if (!helps) return void setTimeout(recover, delay, Math.min(2 * delay, 60 * 1000));
    history.replaceState({ recovered: true, before: history.state }, "");
    location.reload();
    await new Promise(() => {});
  }

  window.sanqiFiles = { recover, refresh: () => refreshAll(Object.keys(digests)) };

  // boot.js calls recover for the other files. This is for boot.js itself.
  addEventListener("DOMContentLoaded", async () => {
    const find = (selector) => document.querySelector(selector);
    if (window.sanqi || find("#boot-too-old").offsetHeight) return;
    await recover();
    find("#boot-loading").hidden = find('[data-action="restart"]').hidden = true;
    find("#boot-failed").hidden = find('[data-failure="load"]').hidden = false;
    find("pre").textContent = `${folder}boot.js did not run.`;
    find('[data-action="reload"]').onclick = () => location.reload();
  });
})();
