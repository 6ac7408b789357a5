import { PDFDataRangeTransport } from "pdfjs-dist/legacy/build/pdf.mjs";
import { send } from "../../api/client";

/**
 * To open a file, pdf.js may want a few bytes of every page at once. So it asks in small steps, and
 * all that it asks for while one request is under way goes in the next, with an allowance for
 * reading ahead that the steps share.
 */
export const STEP = 512;
const [STEPS_AHEAD, LEAST_AHEAD] = [384, 2];
/** Every file is read from its two ends first, so those are fetched unasked. */
const END = 512 * STEP;
// Proxies commonly refuse a header above 8 kB.
const MOST_IN_A_REQUEST = 350;

type Span = [begin: number, end: number];

export const fetchEnds = (url: string, size: number, signal: AbortSignal) =>
  fetchSpans(url, endsOf(size, size), signal);

const endsOf = (size: number, length: number): Span[] => [
  [0, END],
  [size - END, length],
];

export class Transport extends PDFDataRangeTransport {
  #waiting: Span[] = [];
  #underWay = 0;
  #stop = new AbortController();
  #tail: number;
  #ends: Promise<Uint8Array[]>;

  constructor(
    private readonly url: string,
    private readonly size: number,
    /** Read as if it followed the file's last byte. */
    private readonly appended: Uint8Array,
    ends: Uint8Array[],
    private readonly fail: (error: Error) => void,
  ) {
    super(size + appended.length, null, true);
    this.#tail = size - END;
    this.#ends = Promise.resolve(this.#extended(endsOf(size, this.length), ends));
  }

  override requestDataRange(begin: number, end: number): void {
    if (end <= END || begin >= this.#tail) {
      const answer = ([head, tail]: Uint8Array[]) =>
        this.onDataRange(
          begin,
          (end <= END ? head?.slice(begin) : tail?.slice(begin - this.#tail)) ?? null,
        );
      return void this.#ends.then(answer).catch(this.#failed);
    }
    this.#waiting.push([begin, end]);
    if (!this.#underWay || this.#waiting.length >= MOST_IN_A_REQUEST) void this.#flush();
  }

  override abort(): void {
    this.#stop.abort();
  }

  #failed = (error: unknown) => void (this.#stop.signal.aborted || this.fail(error as Error));

  async #flush() {
    this.#underWay++;
    try {
      await this.#answer(this.#waiting.splice(0).sort(([one], [other]) => one - other));
    } catch (error) {
      return this.#failed(error);
    }
    this.#underWay--;
    if (this.#waiting.length) void this.#flush();
  }

  /** pdf.js keeps what it is given beyond the end that it asked for. */
  async #answer(asked: Span[]) {
    const ahead = STEP * Math.max(Math.floor(STEPS_AHEAD / asked.length), LEAST_AHEAD);
    const spans = asked.map(([begin, end], index): Span => [
      begin,
      Math.min(end + ahead, asked[index + 1]?.[0] ?? this.length),
    ]);
    const parts = await this.#load(spans);
    spans.forEach(([begin], index) => this.onDataRange(begin, parts[index] ?? null));
  }

  async #load(spans: Span[]): Promise<Uint8Array[]> {
    const inFile = spans.map(([begin, end]): Span => [begin, Math.min(end, this.size)]);
    return this.#extended(spans, await fetchSpans(this.url, inFile, this.#stop.signal));
  }

  #extended(spans: Span[], parts: Uint8Array[]): Uint8Array[] {
    return parts.map((part, index) => {
      const beyond = (spans[index]?.[1] ?? 0) - this.size;
      if (beyond <= 0) return part;
      const joined = new Uint8Array(part.length + beyond);
      joined.set(part);
      joined.set(this.appended.subarray(0, beyond), part.length);
      return joined;
    });
  }
}

async function fetchSpans(url: string, spans: Span[], signal: AbortSignal): Promise<Uint8Array[]> {
  const Range = `bytes=${spans.map(([begin, end]) => `${begin}-${end - 1}`).join(",")}`;
  const response = await send(new Request(url, { headers: { Range }, signal, priority: "high" }));
  const body = new Uint8Array(await response.arrayBuffer());
  let read = 0;
  return spans.map(([begin, end]) => {
    // A proxy may answer with the whole file.
    if (response.status === 200) read = begin;
    else if (spans.length > 1) read = afterHeaders(body, read);
    return body.slice(read, (read += end - begin));
  });
}

/** Where a part of a multipart body begins: after the next blank line. */
function afterHeaders(body: Uint8Array, from: number): number {
  for (let at = body.indexOf(10, from); at >= 0; at = body.indexOf(10, at + 1)) {
    if (body[at + 1] === 13 && body[at + 2] === 10) return at + 3;
  }
  throw new Error("The server sent fewer parts of the file than were asked for.");
}
