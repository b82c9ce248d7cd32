// Finding and making elements.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element that the page is known to have. @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {string[]} sentences */
export const paragraphs = (sentences) => sentences.map((sentence) => element("p", {}, sentence));
