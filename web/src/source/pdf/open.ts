import * as pdfjs from "pdfjs-dist/legacy/build/pdf.mjs";
import renderer from "pdfjs-dist/legacy/build/pdf.renderer.min.mjs?url";
import worker from "pdfjs-dist/legacy/build/pdf.worker.min.mjs?url";
import { send } from "../../api/client";
import type { Opening, Paged, Run } from "../pages/paged";
import { fetchEnds, STEP, Transport } from "./transport";

const FILES: string = import.meta.env.PDFJS_FILES;
const LOADED_WHOLE = 1024 ** 2;

pdfjs.GlobalWorkerOptions.workerSrc = worker;
pdfjs.GlobalWorkerOptions.rendererSrc = renderer;
// The next file's worker starts early. None is shared, since a bad file can keep one busy for ever.
let spare: pdfjs.PDFWorker | undefined = new pdfjs.PDFWorker();

// Boxes count in the page's own units, which a PDF may declare larger than a point.
const viewportOf = (page: pdfjs.PDFPageProxy, scale = 1) =>
  page.getViewport({ scale: scale / page.userUnit });

/** Pages are only painted. No script, form or link of the file is given anything to act on. */
export async function openPdf({ url, bytes, signal, fail }: Opening): Promise<Paged> {
  const whole = bytes <= LOADED_WHOLE;
  const first = send(new Request(whole ? url : `${url}/page-tree`, { signal }));
  const [data, ends] = await Promise.all([
    first.then(async (reply) => new Uint8Array(await reply.arrayBuffer())),
    whole ? [] : fetchEnds(url, bytes, signal),
  ]);
  signal.throwIfAborted();
  const parser = spare ?? new pdfjs.PDFWorker();
  spare = undefined;
  const loading = pdfjs.getDocument({
    ...(whole ? { data } : { range: new Transport(url, bytes, data, ends, fail) }),
    worker: parser,
    rangeChunkSize: STEP,
    disableAutoFetch: true,
    disableStream: true,
    cMapUrl: `${FILES}/cmaps/`,
    iccUrl: `${FILES}/iccs/`,
    standardFontDataUrl: `${FILES}/standard_fonts/`,
    wasmUrl: `${FILES}/wasm/`,
    verbosity: pdfjs.VerbosityLevel.ERRORS,
  });
  signal.addEventListener("abort", () => {
    void loading.destroy().finally(() => parser.destroy());
    spare ??= new pdfjs.PDFWorker();
  });
  const file = await loading.promise;
  // The first page to be asked for has the machine to itself.
  let opening: Promise<unknown> | undefined;

  async function size(number: number) {
    const { width, height } = viewportOf(await file.getPage(number));
    return { width, height };
  }

  async function paint(number: number, canvas: HTMLCanvasElement, stop: AbortSignal) {
    const page = await file.getPage(number);
    stop.throwIfAborted();
    const viewport = viewportOf(page, canvas.width / viewportOf(page).width);
    const task = page.render({ canvas, viewport });
    stop.addEventListener("abort", () => task.cancel());
    await task.promise.finally(() => page.cleanup());
  }

  return {
    count: file.numPages,
    usual: await size(1),
    size,
    async draw(...job) {
      if (opening) return opening.then(() => paint(...job));
      const first = paint(...job);
      opening = first.catch(() => undefined);
      return first;
    },
    runs: async (number) => runsOf(await file.getPage(number)),
  };
}

async function runsOf(page: pdfjs.PDFPageProxy): Promise<Run[]> {
  const { items, styles } = await page.getTextContent();
  const { transform } = viewportOf(page);
  return items.flatMap((item) => {
    if (!("str" in item)) return [];
    const [a, b, c, d, x, y] = pdfjs.Util.transform(transform, item.transform) as Matrix;
    const { vertical, fontFamily } = styles[item.fontName] ?? {};
    const angle = Math.atan2(b, a) + (vertical ? Math.PI / 2 : 0);
    const height = Math.hypot(c, d);
    const rise = 0.82 * height;
    return {
      text: item.str + (item.hasEOL ? "\n" : ""),
      x: x + rise * Math.sin(angle),
      y: y - rise * Math.cos(angle),
      width: vertical ? item.height : item.width,
      height,
      angle,
      font: fontFamily,
    };
  });
}

type Matrix = [number, number, number, number, number, number];
