import { useQuery } from "@tanstack/react-query";
import { send, type Schema } from "../../api/client";
import { sourceUrl, type Source } from "../queries";

export type Block = Schema<"SourceBlock">;
export type Passage = Schema<"Passage">;

const PLAIN = /^(text\/|message\/|application\/(xml|json))/;
const [NARROWEST, WIDEST] = [40, 220];
const LONGEST_LINE = 2000;
const LARGEST_PLAIN = 32 * 1024 ** 2;

export const wordsOf = (passage: Passage): string => passage.runs.map((run) => run.text).join("");

/** A row's cells are a line each. */
export const textOf = (block?: Block): string => block?.passages.map(wordsOf).join("\n") ?? "";

export const overlaps = ({ first, last }: Passage, from: number, to: number): boolean =>
  first != null && first <= to && (last ?? first) >= from;

/** The block that a node was made from or, for a node without words, the one that follows. */
export function blockAt(blocks: Block[], position: number): number {
  let [found, least] = [-1, Infinity];
  blocks.forEach((block, index) => {
    for (const { first, last } of block.passages) {
      const distance =
        first == null || (last ?? first) < position ? Infinity : Math.max(first - position, 0);
      if (distance < least) [found, least] = [index, distance];
    }
  });
  return found;
}

const isRow = ({ kind }: Block) => kind === "row" || kind === "header_row";

/** For each row, the widths in pixels of its table's columns, by their longest text. */
export function columnWidths(blocks: Block[]): (number[] | undefined)[] {
  let widths: number[] | undefined;
  return blocks.map((block) => {
    const { columns = 1, passages } = block;
    if (!isRow(block)) return (widths = undefined);
    if (widths?.length !== columns) widths = Array<number>(columns).fill(NARROWEST);
    for (const passage of passages.filter(({ span = 1 }) => span === 1)) {
      const { column = 0 } = passage;
      const wanted = Math.min(28 + 7 * wordsOf(passage).length, WIDEST);
      widths[column] = Math.max(widths[column] ?? 0, wanted);
    }
    return widths;
  });
}

export const isPlain = ({ capture }: Source) =>
  PLAIN.test(capture.media_type) && capture.byte_size <= LARGEST_PLAIN;

/** The file's own characters, tags and all. This takes no parsing, so it is whole before the rights. */
export function useCharacters({ case_id, capture }: Source, enabled: boolean) {
  return useQuery({
    queryKey: ["fixed", case_id, capture.digest, "characters"],
    enabled,
    structuralSharing: false,
    async queryFn(): Promise<Schema<"SourceBlocks">> {
      const bytes = await (await send(new Request(sourceUrl(case_id)))).arrayBuffer();
      const piece = new RegExp(`.{1,${LONGEST_LINE}}`, "gsu");
      const lines = decode(bytes, capture.media_type)
        .split(/\r\n?|\n/)
        .flatMap((line) => line.match(piece) ?? " ");
      return {
        whole: true,
        blocks: lines.map((text) => ({ kind: "verbatim", passages: [{ runs: [{ text }] }] })),
      };
    },
  });
}

function decode(bytes: ArrayBuffer, mediaType: string): string {
  const head = new TextDecoder("latin1").decode(bytes.slice(0, 2048));
  const marked = head.startsWith("ÿþ") ? "utf-16le" : head.startsWith("þÿ") ? "utf-16be" : "utf-8";
  const declared = /(?:charset|encoding)=["']?([\w-]+)/i.exec(`${mediaType} ${head}`)?.[1];
  for (const encoding of [marked, declared]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  return new TextDecoder("windows-1252").decode(bytes);
}
