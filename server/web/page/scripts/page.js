// The page's elements, and what it keeps in the browser.

export const element = (id) => document.getElementById(id);

/** A browser may refuse storage altogether. The values then last only as long as the page. */
function shelf(storage) {
  const held = new Map();
  return {
    get(name) {
      try {
        return held.has(name) ? held.get(name) : JSON.parse(window[storage].getItem(name));
      } catch {
        return null;
      }
    },
    set(name, value) {
      held.set(name, value);
      try {
        window[storage].setItem(name, JSON.stringify(value));
      } catch {}
    },
  };
}

export const preferences = shelf("localStorage");
export const thisTab = shelf("sessionStorage");
