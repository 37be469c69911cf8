// A player's own games to download, and signing this browser out.

import { element } from "./page.js";
import { request } from "./requests.js";

const make = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

export async function showAccount(name) {
  const [text, list] = [element("account-text"), element("records")];
  element("account-title").textContent = `${name}’s games`;
  text.textContent = "Loading…";
  list.replaceChildren();
  element("account").showModal();
  try {
    const tables = await (await request("/records.json")).json();
    const csv = tables.some((table) => table.statements) ? " CSV is the monthly statements, for a spreadsheet." : "";
    text.textContent = tables.length ? `A record holds every move, and Paytable can replay it.${csv}` : "You have not played yet.";
    list.replaceChildren(...tables.map(row));
  } catch (failure) {
    text.textContent = failure.message;
  }
}

function row({ id, title, players, progress, statements }) {
  const about = make("span", {}, title, make("small", {}, `${players.join(", ")} · ${progress}`));
  const link = (text, href, ariaLabel) => make("a", { href, download: "", ariaLabel }, text);
  const csv = statements ? [link("CSV", `/records/${id}/statements.csv`, `Statements of ${title} as CSV`)] : [];
  return make("li", {}, about, ...csv, link("Download", `/records/${id}`, `Download ${title}`));
}
