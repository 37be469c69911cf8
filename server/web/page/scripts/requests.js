// The server's HTTP routes.

/** Its message is fit to show. `status` is 0 if Paytable itself did not answer. */
export class Failure extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

export async function request(path, options = {}) {
  const response = await fetch(path, options).catch(() => null);
  if (!response || response.status >= 500) throw new Failure("The server cannot be reached just now.");
  if (!response.ok) throw new Failure(await response.text(), response.status);
  return response;
}

export async function post(path, body = {}) {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}
