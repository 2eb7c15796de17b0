// Elements are built from nodes and text, never from HTML, so nothing that anyone types can become markup.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

// Makes `old` look like `fresh` while keeping its nodes, so focus, hover and loaded pictures survive a frame.
// An element with `data-whole` has listeners or state of its own: it stays until that value changes.
export function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.dataset?.whole !== fresh.dataset?.whole) return old.replaceWith(fresh);
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (old.dataset.whole) return;
  if (old.nodeName === "IMG" && old.src !== fresh.src) return old.replaceWith(fresh); // which is decoded already
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (name === "style")
      old.style.cssText = value; // the page's security policy forbids setting the attribute
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const olds = [...old.childNodes];
  const freshes = [...fresh.childNodes];
  freshes.forEach((child, index) => (olds[index] ? morph(olds[index], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}
