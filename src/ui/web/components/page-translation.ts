// Keeps text live under a browser's page translation, which replaces text nodes with <font> elements. Preact would go
// on updating the detached originals, so they are put back for the length of each render. A translation is dropped only
// where the render changed something, and the browser then translates the new text.
import { options } from 'preact';

/** For each translated element, the children that Preact gave it. */
const ownChildren = new Map<Node, readonly Node[]>();

/** An element's children before the given mutations. */
function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  const children: Node[] = [...parent.childNodes];
  for (const { target, previousSibling, addedNodes, removedNodes } of records.toReversed()) {
    if (target !== parent) continue;
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, addedNodes.length, ...removedNodes);
  }
  return children.filter(({ nodeName }) => nodeName !== 'FONT');
}

/** `records` are mutations made outside a render, where only a translator removes text nodes. */
function noteTranslations(records: readonly MutationRecord[]): void {
  for (const { target, removedNodes } of records) {
    const hasLostText = [...removedNodes].some((node) => node instanceof Text);
    if (hasLostText && !ownChildren.has(target)) ownChildren.set(target, childrenBefore(target, records));
  }
}

/** Puts an element's own children back, and returns the function to call after the render. */
function restore(parent: Node, own: readonly Node[]): () => void {
  const translations = [...parent.childNodes].filter((node) => !own.includes(node));
  const replaced = own.filter((node) => node.parentNode !== parent);
  for (const node of replaced.toReversed()) parent.insertBefore(node, own[own.indexOf(node) + 1] ?? null);
  const children = [...parent.childNodes];
  const text = parent.textContent;
  return () => {
    const isUnchanged =
      parent.isConnected &&
      parent.textContent === text &&
      parent.childNodes.length === children.length &&
      children.every((node, index) => node === parent.childNodes[index]);
    for (const node of isUnchanged ? replaced : translations) node.parentNode?.removeChild(node);
    if (!isUnchanged) ownChildren.delete(parent);
  };
}

const observer = new MutationObserver(noteTranslations);
observer.observe(document.body, { childList: true, subtree: true });

options.debounceRendering = (render) =>
  queueMicrotask(() => {
    noteTranslations(observer.takeRecords());
    const afterRender = [...ownChildren].map(([parent, own]) => restore(parent, own));
    try {
      render();
    } finally {
      for (const finish of afterRender) finish();
      observer.takeRecords();
    }
  });
