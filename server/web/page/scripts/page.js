// The page's elements, and the choices that it keeps in the browser.

export const element = (id) => document.getElementById(id);

const chosen = new Map();

/** A browser may refuse storage altogether. A choice then lasts only as long as the page. */
export const preferences = {
  get(name) {
    try {
      return chosen.has(name) ? chosen.get(name) : JSON.parse(localStorage.getItem(name));
    } catch {
      return null;
    }
  },
  set(name, value) {
    chosen.set(name, value);
    try {
      localStorage.setItem(name, JSON.stringify(value));
    } catch {}
  },
};
