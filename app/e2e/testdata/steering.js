// What the drivers share. Each steers the app in its first frame.
export const app = frames[0];

export async function find(selector) {
  for (let tries = 0; tries < 1200; tries++) {
    const found = app.document.querySelector(selector);
    if (found) return found;
    await new Promise((done) => setTimeout(done, 50));
  }
  throw new Error(`no ${selector} at ${app.location.hash} in: ${app.document.body.innerText}`);
}

export async function click(...selectors) {
  for (const selector of selectors) (await find(selector)).click();
}

// report posts "ok", or what went wrong, to the test.
export function report(driving) {
  driving.then(() => "ok", String).then((body) => fetch("report", { method: "POST", body }));
}
