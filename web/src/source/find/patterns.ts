// A word may be broken at the end of a line.
const BREAK = "(?:[-\\u00ad\\u2010]\\s*\\n)?";
const ALIKE = ["'‘’", '"“”„', "-‐‑–—−"];
const LONGEST_QUOTE = 600;
const OPENING = 40;

const escaped = (character: string) => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** What a person typed, in any case, with any white space and any style of dash or quotation mark. */
export function patternOf(query: string): RegExp | null {
  const letter = (one: string) =>
    `[${[...(ALIKE.find((set) => set.includes(one)) ?? one)].map(escaped).join("")}]`;
  const words = query.normalize().split(/\s+/).filter(Boolean);
  const source = words.map((word) => [...word].map(letter).join(BREAK)).join("\\s+");
  return source ? new RegExp(source, "giu") : null;
}

/** Any of the words, each as a whole. */
export function anyOf(words: string): RegExp | null {
  const sources = words.split(" ").flatMap((word) => patternOf(word)?.source ?? []);
  // Chinese and Japanese have no spaces, so their letters do not continue a word.
  const letter = "(?![\\u3040-\\u9fff])[\\p{L}\\p{N}]";
  const whole = `(?<!${letter})(?:${sources.join("|")})(?!${letter})`;
  return sources.length ? new RegExp(whole, "giu") : null;
}

/**
 * Where a quote stands in a text. Two readers of a file differ in spaces and signs, so only letters
 * and digits count; a quote that is not there in full is found by its opening.
 */
export function findQuote(text: string, quote: string): { start: number; end: number } | null {
  const letters = (quote.match(/[\p{L}\p{N}]/gu) ?? []).slice(0, LONGEST_QUOTE).map(escaped);
  const exact = quote.trim() ? text.indexOf(quote.trim()) : -1;
  if (exact >= 0) return { start: exact, end: exact + quote.trim().length };
  for (const part of letters.length ? [letters, letters.slice(0, OPENING)] : []) {
    const found = new RegExp(part.join("[^\\p{L}\\p{N}]*"), "iu").exec(text);
    if (found) return { start: found.index, end: found.index + found[0].length };
  }
  return null;
}
