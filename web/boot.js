// Starts the Go program, says so if it fails, and gives it window.sanqi: the
// release that it belongs to, storage, offline use, updates and installing. See docs/maintaining/site.md.
(() => {
  "use strict";

  const html = document.documentElement;
  const script = document.currentScript;
  const { version, wasmBytes } = script.dataset;
  const url = (name) => new URL(name, script.src).href;

  // Storage.

  function openStorage(name) {
    try {
      return window[name];
    } catch {
      return null; // The browser blocks storage.
    }
  }
  const storages = { localStorage: openStorage("localStorage"), sessionStorage: openStorage("sessionStorage") };

  // At its start and every minute, go-app deletes from window.localStorage whatever looks like
  // an expired state of its own, and dies if storage is blocked. So Go finds an empty object
  // there, and Sanqi's own code takes the real storage from window.sanqi.
  let goIsRunning = false;
  Object.defineProperty(window, "localStorage", { get: () => (goIsRunning ? {} : storages.localStorage) });

  function enterGo(enter) {
    const wasRunning = goIsRunning; // Go may cause an event that it handles itself.
    goIsRunning = true;
    try {
      return enter();
    } finally {
      goIsRunning = wasRunning;
    }
  }

  // Firefox refuses a channel when it blocks storage. go-app dies of that, but can do without the class.
  try {
    new BroadcastChannel("").close();
  } catch {
    delete window.BroadcastChannel;
  }

  // Language and theme, until the Go program takes them over.

  function preference(key) {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return ""; // The browser blocks storage.
    }
  }

  // The page has a template for each language, which holds the home screen. This chooses as i18n.Match does.
  const languages = [...document.querySelectorAll("template[lang]")];
  const beginnings = (tag) => tag.toLowerCase().split("-").map((_, i, parts) => parts.slice(0, parts.length - i).join("-"));
  const withTag = (tag) => languages.find(({ dataset }) => dataset.tags.split(" ").includes(tag));
  const language = [preference("sanqi.lang"), ...navigator.languages].flatMap(beginnings).map(withTag).find(Boolean) ?? languages[0];
  html.lang = language.lang;

  const theme = preference("sanqi.theme");
  if (theme === "light" || theme === "dark") html.dataset.theme = theme;

  // Tells the stylesheet whether the page is dark, and gives the browser's own bars the page's colour.
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  function tint() {
    html.toggleAttribute("data-dark", html.dataset.theme ? html.dataset.theme === "dark" : darkSystem.matches);
    if (document.body) document.querySelector('meta[name="theme-color"]').content = getComputedStyle(document.body).backgroundColor;
  }
  tint();

  // Updates. The other end is sw.js.

  let registration;
  let outdated = false;
  const updateListeners = [];

  const ask = (worker, question) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = (event) => resolve(event.data);
      worker.postMessage(question, [port2]);
    });

  // Offers the release of a worker that has installed, unless this page is of it.
  async function consider(worker) {
    if (!worker) return;
    if ((await ask(worker, "version")) === version) {
      worker.postMessage("activate");
    } else if (!outdated) {
      outdated = true;
      updateListeners.forEach((listener) => listener());
    }
  }

  // Saving for offline use.

  const workers = navigator.serviceWorker; // Plain HTTP, other than on localhost, has none.
  let offline = "";

  function setOffline(state) {
    offline = state;
    dispatchEvent(new Event("sanqi-offline"));
  }

  async function isSaved() {
    if (!registration?.active) return false;
    const { digests } = JSON.parse(document.getElementById("release").text);
    const files = [registration.scope, ...Object.keys(digests).map(url)];
    return (await Promise.all(files.map((file) => caches.match(file, { cacheName: url(".") })))).every(Boolean);
  }

  // Resolves when a worker has installed, or has failed to.
  const installation = (worker) =>
    new Promise((resolve) => (worker?.state === "installing" ? worker.addEventListener("statechange", resolve) : resolve()));

  async function register() {
    // A first installation that fails takes its registration with it, so each attempt asks anew.
    registration = await workers.register("sw.js", { updateViaCache: "none" });
    registration.onupdatefound = () => installation(registration.installing).then(() => consider(registration.waiting));
    registration.onupdatefound();
    consider(workers.controller);
  }

  async function save() {
    await register();
    if (await isSaved()) return registration.active.postMessage("tidy");
    if (offline !== "failed") setOffline("saving");
    const { active } = registration;
    if (active && (await ask(active, "version")) === version) return ask(active, "tidy");
    if (active) await registration.update();
    await installation(registration.installing);
    if (registration.waiting) await workers.ready;
  }

  let retry;

  // Tries until it has worked, at ever longer intervals.
  async function keepOffline(delay = 2000) {
    let done;
    if (workers) {
      await save().catch((error) => console.warn("Sanqi could not be saved for offline use:", error));
      done = await isSaved().catch(() => false);
      setOffline(done ? "saved" : "failed");
    } else {
      setOffline("unavailable");
      done = await window.sanqiFiles?.refresh(); // Saving would have replaced any bad copy in the HTTP cache.
    }
    clearTimeout(retry);
    if (!done && !outdated) retry = setTimeout(keepOffline, delay, Math.min(2 * delay, 10 * 60 * 1000));
  }

  function stayCurrent() {
    keepOffline();
    if (!workers) return;
    workers.addEventListener("controllerchange", () => consider(workers.controller));

    // An installed app may stay open for weeks without a page load.
    function check() {
      if (document.hidden) return;
      registration?.update().catch(() => {});
      keepOffline();
    }
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    setInterval(check, 60 * 60 * 1000);
  }

  // Reloads into the newest release that has been saved.
  function applyUpdate() {
    const waiting = registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    waiting.postMessage("activate");
  }

  // The worker keeps a release's files for as long as a tab holds this lock.
  navigator.locks?.request(url("."), { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

  // Installing.

  let invitation = null;
  const installListeners = [];

  function invite(event) {
    event?.preventDefault();
    invitation = event;
    installListeners.forEach((listener) => listener(event !== null));
  }
  addEventListener("beforeinstallprompt", invite);
  addEventListener("appinstalled", () => invite(null));

  window.sanqi = Object.freeze({
    version, // The release's hash.
    url, // Gives this release's address of a file, such as "worker.js".
    storages,
    applyUpdate,
    // "saved", "saving", "failed" or "unavailable", or "" until it is known. The event sanqi-offline announces a change.
    offline: () => offline,
    // Calls the listener when another release is ready, or at once if one is.
    onUpdate(listener) {
      updateListeners.push(listener);
      if (outdated) listener();
    },
    // Calls the listener at once, and whenever the browser's offer to install comes or goes.
    onInstallable(listener) {
      installListeners.push(listener);
      listener(invitation !== null);
    },
    install() {
      invitation?.prompt();
      invite(null); // A prompt can be shown only once.
    },
  });

  // go-app reads its settings through this, and each one's default will do.
  window.goappGetenv = () => "";

  // Loading and running.

  // Container units are the newest thing that Sanqi needs. Without them boot.css says that the browser is too old.
  const isRecent = CSS.supports("width", "1cqw");

  // Shows the home screen while a slow link brings the program. A link on it changes
  // the address, and the program then starts there.
  function showPreview() {
    if (!screen.isConnected || screen.querySelector("#boot-loading").hidden || screen.querySelector("progress").value === 1) return;
    const preview = language.content.firstElementChild;
    screen.prepend(preview);
    const follow = () => screen.classList.toggle("previewing", screen.contains(preview) && location.hash.length <= 2);
    addEventListener("hashchange", follow);
    follow();
  }

  let screen; // #boot, kept while go-app has it out of the document.
  document.addEventListener("readystatechange", () => {
    screen = document.getElementById("boot");
    screen.querySelectorAll(`[lang]:not([lang="${html.lang}"])`).forEach((words) => words.remove());
    if (isRecent && !workers?.controller) setTimeout(showPreview, 500);
  }, { once: true });

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(() => {
    screen.querySelector("#boot-slow a").onclick = (event) => {
      event.preventDefault(); // The link would drop the fragment.
      location.reload();
    };
    tint();
    new MutationObserver(tint).observe(html, { attributeFilter: ["data-theme"] });
    darkSystem.onchange = tint;
  });

  // Returns the copy that sw.js has saved, if it would answer with one. Reading
  // so large a file here is faster than having the service worker pass it on.
  async function savedProgram() {
    if (!workers?.controller) return null;
    return caches.match(url("app.wasm"), { cacheName: url(".") }).catch(() => null);
  }

  // Counts the bytes as they pass, after decompression, which Content-Length does not.
  async function downloadProgram() {
    const response = await fetch(url("app.wasm"));
    if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
    let bytes = 0;
    const showProgress = () => (screen.querySelector("progress").value = bytes / wasmBytes);
    const counter = new TransformStream({
      transform(chunk, next) {
        bytes += chunk.length;
        next.enqueue(chunk);
        parsed.then(showProgress);
      },
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  async function compile() {
    const response = (await savedProgram()) ?? (await downloadProgram());
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  }

  // Runs the program. It is meant never to end, so this can only reject.
  const run = (go, instance) =>
    new Promise((_, reject) => {
      let stderr = "";
      const write = fs.writeSync.bind(fs);
      fs.writeSync = (fd, bytes) => {
        if (fd === 2) stderr = (stderr + new TextDecoder().decode(bytes)).slice(-20000);
        return write(fd, bytes);
      };
      // Every event and timer enters Go through _resume. An exception out of
      // it, such as a stack overflow, leaves the program broken but not exited.
      const resume = go._resume.bind(go);
      const end = (error) => {
        go._resume = () => go._scheduledTimeouts.clear();
        reject(error);
      };
      go._resume = () => {
        try {
          enterGo(resume);
        } catch (error) {
          end(error);
        }
      };
      enterGo(() => go.run(instance)).then(() => end(new Error(`The Go program ended.\n${stderr}`)), end);
    });

  async function fail(failure, error) {
    await parsed;
    html.removeAttribute("data-ready");
    document.body.replaceChildren(screen);
    const find = (selector) => screen.querySelector(selector);
    find(".preview")?.remove();
    screen.className = "";
    find("#boot-loading").hidden = true;
    find("#boot-failed").hidden = find(`[data-failure="${failure}"]`).hidden = false;
    find("pre").textContent = `Sanqi ${version}\n${error}`;
    // A release that is waiting may mend the fault, so both ways on take it.
    find('[data-action="reload"]').onclick = applyUpdate;
    find('[data-action="restart"]').onclick = () => {
      history.pushState(null, "", "#/");
      applyUpdate();
    };
    addEventListener("hashchange", applyUpdate);
    find("#boot-failed").focus();
    throw error;
  }

  // Has the browser open its databases' files while the program is compiled.
  const wakeStorage = async () => indexedDB.databases?.();

  async function start() {
    if (typeof WebAssembly !== "object") return fail("unsupported", new Error("WebAssembly is not available"));
    if (location.hash.length > 2) wakeStorage().catch(() => {}); // The home screen reads only after the start.
    let go, instance;
    try {
      const [module] = await Promise.all([compile(), parsed]);
      if (!getComputedStyle(screen).getPropertyValue("--styled")) throw new Error(`${url("app.css")} did not load`);
      if (!window.sanqiMessages) throw new Error(`${url("messages.js")} did not load`);
      go = new Go();
      instance = await WebAssembly.instantiate(module, go.importObject);
    } catch (error) {
      await window.sanqiFiles?.recover(); // It is missing if a host has rewritten the page's own script.
      return fail("load", error);
    }
    await run(go, instance).catch((error) => fail("crash", error));
  }

  if (!isRecent) return;

  // Saving comes last, so that it finds the WebAssembly in the HTTP cache and
  // does not slow the start. After a failure it may find a release that works.
  new Promise((resolve) => {
    new MutationObserver(resolve).observe(html, { attributeFilter: ["data-ready"] });
    start().finally(resolve);
  }).then(stayCurrent);
})();
