import { api, reply, type Schema } from "../../api/client";
import { remembered, type Paged, type Run } from "./paged";

/** The same pages, with OCR's words in place of the text of those that are scans. */
export function withOcr(paged: Paged, caseId: string, ranges: Schema<"PageRange">[]): Paged {
  const scans = remembered(4, (pdf_page) => {
    const params = { path: { case_id: caseId }, query: { pdf_page } };
    return reply(api.GET("/pp/ingest-cases/{case_id}/source/ocr", { params }));
  });
  const runs = remembered(60, async (page) => {
    const range = ranges.find(({ first, last }) => first <= page && page <= last);
    const scan = range && (await scans(range.first)).pages.find((one) => one.pdf_page === page);
    return scan ? runsOf(scan) : paged.runs(page);
  });
  return { ...paged, runs };
}

function runsOf({ words, turns }: Schema<"ScannedPage">): Run[] {
  const sideways = turns % 2 === 1;
  return words.map(({ text, box }, index) => {
    const [across, down] = [box.right - box.left, box.bottom - box.top];
    const next = words[index + 1]?.box;
    const sameLine = next && Math.abs(sideways ? next.left - box.left : next.top - box.top) < 2;
    return {
      text: text + (sameLine ? " " : "\n"),
      x: turns === 1 || turns === 2 ? box.right : box.left,
      y: turns >= 2 ? box.bottom : box.top,
      width: sideways ? down : across,
      height: sideways ? across : down,
      angle: (turns * Math.PI) / 2,
    };
  });
}
