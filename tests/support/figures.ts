/** The tiles under an element, as an object of label and value. */
export const figuresIn = (element) =>
  Object.fromEntries(
    Array.from(element.querySelectorAll('dt'), (label) => [label.textContent, label.nextSibling.textContent]),
  );

/** A share as it must be written: only all is 100%, and only none is 0%. */
export function written(share) {
  const whole = Math.round(share * 100 + 1e-9);
  if (whole === 100 && share < 1) return '>99%';
  return whole === 0 && share > 0 ? '<1%' : `${whole}%`;
}
