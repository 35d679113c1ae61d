/** The parts that stick out of the frame or lie on one another. */
export function findMisfits(root) {
  const parts = [
    ...root.querySelectorAll('.minofall-well, .minofall-panel, .minofall-toolbar button, li'),
  ];
  const frame = root.getBoundingClientRect();
  const overlap = (one, other, from, to) =>
    Math.min(one[to], other[to]) - Math.max(one[from], other[from]);
  const shared = (one, other) => [
    overlap(one, other, 'left', 'right'),
    overlap(one, other, 'top', 'bottom'),
  ];
  const name = (part) => part.dataset.command ?? part.getAttribute('class');
  return parts.flatMap((part, index) => {
    const box = part.getBoundingClientRect();
    const [wide, high] = shared(box, frame);
    const covered = parts
      .slice(0, index)
      .filter((other) => Math.min(...shared(box, other.getBoundingClientRect())) > 1);
    const isOutside = box.width > 0 && (wide < box.width - 1 || high < box.height - 1);
    return [
      ...(isOutside ? [`${name(part)} sticks out`] : []),
      ...covered.map((other) => `${name(part)} covers ${name(other)}`),
    ];
  });
}
