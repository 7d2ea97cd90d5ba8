/**
 * Runs in the page, so it uses nothing from outside. Describes all that is cut off, sticks out or overlaps there.
 * A name that starts with `longName` may be cut.
 */
export function misfits(longName: string): string[] {
  type Box = Record<'left' | 'right' | 'top' | 'bottom', number>;
  /** In pixels, for rounding. */
  const SLACK = 1;
  const HOLDERS = 'button, .button, .tile, .seat, .tag, .banner, .dialog, .card-help, .hand, .days > a, th, td';
  const SOLIDS =
    'button, .button, input, select, textarea, .seat, .badge, .discard-pile, .match, .card-help, [role=option]';
  /** Each is meant to cover what is under it. */
  const LAYERS = '.overlay, .overlay footer, .sticky, .toasts, .notices, .puzzle .tip, .score-labels, .more';
  /** Chinese and Japanese may break between any two characters. */
  const WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}\p{M}\d]+/gu;

  const found = new Set<string>();
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const canvas = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

  function ancestry(element: Element | null): Element[] {
    return element && element !== root.parentElement ? [element, ...ancestry(element.parentElement)] : [];
  }

  function isShown(element: Element): boolean {
    const isHidden = ancestry(element).some((one) => getComputedStyle(one).clipPath === 'inset(50%)');
    return !isHidden && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  }

  function label(element: Element, text = element.ariaLabel ?? element.textContent): string {
    return `${element.closest('[class]')?.classList[0]} "${text.trim().slice(0, 40)}"`;
  }

  function measure(element: Element, text: string): TextMetrics {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
    canvas.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return canvas.measureText(text);
  }

  function boxesOf(node: Text, start: number, end: number): DOMRect[] {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > SLACK);
  }

  /** A box for each run of text, as high as its letters: a font's own box is much higher. */
  function inkOf(node: Text, element: Element): Box[] {
    const ink = measure(element, node.data);
    return boxesOf(node, 0, node.length).map(({ left, right, top }) => {
      const baseline = top + ink.fontBoundingBoxAscent;
      return {
        left,
        right,
        top: baseline - ink.actualBoundingBoxAscent,
        bottom: baseline + ink.actualBoundingBoxDescent,
      };
    });
  }

  function intersection(first: Box, second: Box): Box {
    return {
      left: Math.max(first.left, second.left),
      right: Math.min(first.right, second.right),
      top: Math.max(first.top, second.top),
      bottom: Math.min(first.bottom, second.bottom),
    };
  }

  const isWider = (box: Box, frame: Box) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const isHigher = (box: Box, frame: Box) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;

  /** The part of a box that shows. What can be scrolled to, up or down, is not cut off. */
  function shownPart(whole: Box, element: Element, name: string): Box {
    const mayBeCut = element.matches('.name') && name.includes(longName);
    let box = whole;
    for (const ancestor of ancestry(element)) {
      const { overflowX, overflowY } = getComputedStyle(ancestor);
      if (overflowX === 'visible') continue;
      const { left, right, top, bottom } = ancestor.getBoundingClientRect();
      const frame = overflowY === 'visible' ? { ...box, left, right } : { left, right, top, bottom };
      // The log loses its oldest lines, and gives way to a card's help.
      const isCut = ancestor.closest('.log')
        ? frame.top < frame.bottom && box.bottom > frame.bottom + SLACK
        : isWider(box, frame) || (overflowY !== 'auto' && isHigher(box, frame));
      if (isCut && !mayBeCut) found.add(`cut off: ${name}`);
      box = intersection(box, frame);
      if (box.bottom <= box.top) break;
    }
    return box;
  }

  const parts: { element: Element; name: string; box: Box; isText: boolean }[] = [];
  for (const element of [...root.querySelectorAll(':not(option, textarea *)')].filter(isShown)) {
    if (element.matches(SOLIDS)) {
      const name = label(element);
      parts.push({ element, name, box: shownPart(element.getBoundingClientRect(), element, name), isText: false });
    }
    if (element instanceof HTMLSelectElement) {
      const text = element.selectedOptions[0]?.text ?? '';
      const { paddingLeft, paddingRight } = getComputedStyle(element);
      const arrow = 16;
      const room = element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
      if (measure(element, text).width > room + SLACK) found.add(`cut off: ${label(element, text)}`);
    }
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || node.data.trim() === '') continue;
      const name = label(element, node.data);
      const holder = element.closest(`${HOLDERS}, .badge`);
      const lines = inkOf(node, element);
      for (const line of lines) {
        const box = shownPart(line, element, name);
        parts.push({ element, name, box, isText: true });
        const frame = holder?.getBoundingClientRect();
        if (frame && box.bottom > box.top && (isWider(box, frame) || isHigher(box, frame)))
          found.add(`sticks out: ${name}`);
      }
      if (lines.length < 2 || name.includes(longName)) continue;
      for (const { 0: word, index } of node.data.matchAll(WORD)) {
        const tops = boxesOf(node, index, index + word.length).map(({ top }) => top);
        if (new Set(tops).size > 1) found.add(`broken word: ${label(element, word)}`);
      }
    }
  }

  for (const [index, first] of parts.entries()) {
    for (const second of parts.slice(index + 1)) {
      const { left, right, top, bottom } = intersection(first.box, second.box);
      if (right - left <= SLACK || bottom - top <= SLACK) continue;
      const isOwn = first.element === second.element || (!first.isText && first.element.contains(second.element));
      const isFan = [first, second].every(({ element }) => element.closest('[role=option]'));
      if (isOwn || isFan || first.element.closest(LAYERS) !== second.element.closest(LAYERS)) continue;
      found.add(`overlap: ${first.name} and ${second.name}`);
    }
  }

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.add('the page scrolls sideways');
  if (/\ufffd/.test(document.body.textContent)) found.add('a replacement character shows');
  return [...found];
}
