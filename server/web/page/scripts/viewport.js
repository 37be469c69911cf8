// Keeps the page to the part of the window that can be seen, which an on-screen keyboard makes smaller.

export function followViewport() {
  const follow = () => {
    if (visualViewport.scale > 1.01) return; // pinched, to look closer at the page as it is
    document.body.style.setProperty("--visible-height", `${visualViewport.height}px`);
    document.body.style.setProperty("--visible-top", `${visualViewport.offsetTop}px`);
  };
  visualViewport.addEventListener("resize", follow);
  visualViewport.addEventListener("scroll", follow);
}
