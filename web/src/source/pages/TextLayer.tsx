import { memo, useEffect, useState } from "react";
import { Marked, marksIn, type Sought } from "../find/marks";
import { textOf, type Paged, type Run } from "./paged";
import styles from "./pages.module.css";

// Text is set at one size and scaled, which a browser's least font size cannot upset.
const SET_AT = 20;
const ruler = document.createElement("canvas").getContext("2d");
let rulerFont = "";

function naturalWidth(text: string, font: string): number {
  if (!ruler) return 0;
  if (font !== rulerFont) ruler.font = `${SET_AT}px ${(rulerFont = font)}`;
  return ruler.measureText(text).width;
}

interface Props extends Sought {
  paged: Paged;
  page: number;
}

/** Unseen text over the picture of a page, to select and to mark. */
export const TextLayer = memo(function TextLayer({ paged, page, ...sought }: Props) {
  const [runs, setRuns] = useState<Run[]>([]);
  // The picture is of use without its text, and Find counts the pages that it could not read.
  useEffect(() => void paged.runs(page).then(setRuns, () => undefined), [paged, page]);
  const marks = marksIn(textOf(runs), sought);
  let end = 0;
  return runs.map(({ text, x, y, width, height, angle, font = "sans-serif" }, index) => {
    const start = end;
    end += text.length;
    const natural = naturalWidth(text.trimEnd() || " ", font);
    const scale = `scale(${natural ? width / natural : 0}, ${height / SET_AT})`;
    const transform = `translate(${x}px, ${y}px) rotate(${angle}rad) ${scale}`;
    return (
      <span key={index} className={styles.run} style={{ transform, font: `${SET_AT}px/1 ${font}` }}>
        <Marked text={text} start={start} marks={marks} />
      </span>
    );
  });
});
