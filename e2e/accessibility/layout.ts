// These run in the page, on the last element that matches `scope`. Each returns what is wrong, in words.

/** Nothing widens the page or a dialog, and no text runs into other text, or out of a box that clips or frames it. */
export function overflows(scope) {
  const root = [...document.querySelectorAll(scope)].at(-1);
  const page = document.documentElement;
  const found = new Set(page.scrollWidth > page.clientWidth ? [`The page is ${page.scrollWidth} px wide`] : []);

  // Tables and strips of tabs scroll by design. A box that was only meant to scroll down does not.
  const scrollsByDesign = (box) => /\boverflow-(x-)?auto\b/.test(box.getAttribute('class'));
  function escapes(start, { left, right }) {
    for (let box = start; box; box = box.parentElement) {
      const { overflowX, textOverflow, borderRightWidth, clipPath } = getComputedStyle(box);
      if (scrollsByDesign(box) || textOverflow === 'ellipsis' || clipPath === 'inset(50%)') return false;
      if (overflowX === 'visible' && borderRightWidth === '0px' && box !== page) continue;
      const edges = box.getBoundingClientRect();
      if (left < edges.left - 1 || right > edges.right + 1) return true;
    }
    return false;
  }

  const lines = [];
  const range = document.createRange();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, textContent } = texts.currentNode;
    if (!textContent.trim() || !parentElement.checkVisibility()) continue;
    range.selectNode(texts.currentNode);
    const edges = range.getBoundingClientRect();
    if (edges.width > 0 && escapes(parentElement, edges)) found.add(`“${textContent}” runs out of its box`);
    if (parentElement.closest('.sr-only, [class*=truncate], [class*=line-clamp]') || parentElement.offsetWidth === 1)
      continue;
    // What sticks, floats or scrolls passes over the rest.
    const layer = parentElement.closest('[class*=sticky], .fixed, [class*=overflow-]');
    for (const { left, right, top, height } of range.getClientRects())
      lines.push({ textContent, layer, left, right, middle: top + height / 2 });
  }
  lines.sort((a, b) => a.middle - b.middle);
  for (const [index, one] of lines.entries())
    for (let next = index + 1; lines[next]?.middle < one.middle + 6; next++) {
      const { textContent, layer, left, right } = lines[next];
      if (layer === one.layer && Math.min(right, one.right) - Math.max(left, one.left) > 2)
        found.add(`“${one.textContent}” runs into “${textContent}”`);
    }
  for (const control of root.querySelectorAll('button, input, select, textarea, canvas'))
    if (control.checkVisibility() && escapes(control, control.getBoundingClientRect()))
      found.add(`${control.outerHTML.slice(0, 200)} runs out of its box`);
  return [...found];
}

/** With every bar stuck at once, half of the window's height is left to work in. */
export function crowding(scope) {
  const root = [...document.querySelectorAll(scope)].at(-1);
  let [height, above, below] = [innerHeight, 0, 0];
  for (const box of root.querySelectorAll('[class*=sticky], [role=dialog] > .overflow-y-auto')) {
    const { position, top, bottom } = getComputedStyle(box);
    if (box.offsetWidth < innerWidth / 2) continue;
    if (position === 'sticky' && top !== 'auto') above = Math.max(above, parseFloat(top) + box.offsetHeight);
    else if (position === 'sticky' && bottom !== 'auto') below = Math.max(below, parseFloat(bottom) + box.offsetHeight);
    else if (box.matches('.overflow-y-auto') && box.scrollHeight > box.clientHeight) height = box.clientHeight;
  }
  const room = height - above - below;
  return room < innerHeight / 2 ? [`The bars leave ${room} of ${innerHeight} px`] : [];
}
