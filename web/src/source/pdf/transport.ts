import { PDFDataRangeTransport } from "pdfjs-dist/legacy/build/pdf.mjs";
import { send } from "../../api/client";

/**
 * To open a file, pdf.js may want a few bytes of every page at once. So it asks in small steps:
 * a crowd of them is sent as one request, and a lone one reads ahead.
 */
export const STEP = 1024;
const AHEAD = 256 * STEP;
const CROWD = 8;
const GATHER_MS = 3;
// Proxies commonly refuse a header above 8 kB.
const MOST_IN_A_REQUEST = 350;

type Span = [begin: number, end: number];

export class Transport extends PDFDataRangeTransport {
  #waiting: Span[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  #stop = new AbortController();

  constructor(
    private readonly url: string,
    length: number,
    private readonly fail: (error: Error) => void,
  ) {
    super(length, null, true);
  }

  override requestDataRange(begin: number, end: number): void {
    this.#waiting.push([begin, end]);
    clearTimeout(this.#timer);
    if (this.#waiting.length >= MOST_IN_A_REQUEST) this.#flush();
    else this.#timer = setTimeout(() => this.#flush(), GATHER_MS);
  }

  override abort(): void {
    clearTimeout(this.#timer);
    this.#stop.abort();
  }

  #flush() {
    const spans = this.#waiting.splice(0).sort(([one], [other]) => one - other);
    const ahead = ([begin, end]: Span): Span[] => [
      [begin, Math.min(Math.max(end, begin + AHEAD), this.length)],
    ];
    for (const group of spans.length >= CROWD ? [spans] : spans.map(ahead)) {
      this.#load(group).catch((error: Error) => this.#stop.signal.aborted || this.fail(error));
    }
  }

  async #load(spans: Span[]) {
    const Range = `bytes=${spans.map(([begin, end]) => `${begin}-${end - 1}`).join(",")}`;
    const response = await send(
      new Request(this.url, { headers: { Range }, signal: this.#stop.signal }),
    );
    const body = new Uint8Array(await response.arrayBuffer());
    let read = 0;
    for (const [begin, end] of spans) {
      // A proxy may answer with the whole file.
      if (response.status === 200) read = begin;
      else if (spans.length > 1) read = afterHeaders(body, read);
      this.onDataRange(begin, body.slice(read, (read += end - begin)));
    }
  }
}

/** Where a part of a multipart body begins: after the next blank line. */
function afterHeaders(body: Uint8Array, from: number): number {
  for (let at = body.indexOf(10, from); at >= 0; at = body.indexOf(10, at + 1)) {
    if (body[at + 1] === 13 && body[at + 2] === 10) return at + 3;
  }
  throw new Error("The server sent fewer parts of the file than were asked for.");
}
