const SPELLINGS: Record<string, string> = {
  ast: "AST",
  hecate: "HECATE",
  iot: "IoT",
  mdx: "MDX",
  ocr: "OCR",
  pdf: "PDF",
  rag: "RAG",
  url: "URL",
  zara: "ZARA",
};

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A name of the API as people write it: `official_source_url` gives "Official source URL". */
export function words(name: string): string {
  const text = name
    .replace(/[_-]/g, " ")
    .replace(/\w+/g, (word) => (Object.hasOwn(SPELLINGS, word) ? `${SPELLINGS[word]}` : word));
  return capitalised(text);
}

/** An actor's name. The demo's actors are named for their Roles. */
export const actorName = (name: string): string =>
  /^[a-z]+(_[a-z]+)+$/.test(name) ? words(name) : name;

export const number = (value: number): string => value.toLocaleString("en");

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${number(amount)} ${amount === 1 ? one : many}`;

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** A bare date is the same day in every time zone. */
export const day = (iso: string): string =>
  DAY.format(new Date(iso.length === 10 ? `${iso}T12:00` : iso));

export const moment = (iso: string): string => MOMENT.format(new Date(iso));

export const shortDigest = (digest: string): string => digest.replace("sha256:", "").slice(0, 12);

/** A name of the API in the middle of a sentence. */
export const inSentence = (name: string) =>
  words(name).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

/** The kernel's own sentences, with its names spelt as words. Never for a source's or a person's. */
export const plain = (text: string): string =>
  text
    .replace(/sha256:\w{64}/g, (digest) => `${shortDigest(digest)}…`)
    .replace(/\b[a-z]+(_+[a-z\d]+)+\b/g, (name) =>
      /\d|__/.test(name) ? placeName(null, name) : inSentence(name),
    );

/** `art_6__para_1` gives "art 6, para 1". */
export function placeName(page?: number | null, address?: string | null): string {
  const parts = address
    ?.split("__")
    .map((part) => part.replaceAll("_", " ").replace(/^ar\b/, "AR"));
  return [page && `p. ${page}`, parts?.join(", ")].filter(Boolean).join(" · ");
}
