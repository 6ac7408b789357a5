import { memo } from "react";
import { Marked, type Mark } from "../find/marks";
import type { Run } from "./paged";
import styles from "./pages.module.css";

// Text is set at one size and scaled, which a browser's least font size cannot upset.
const SET_AT = 20;
const ruler = document.createElement("canvas").getContext("2d");

function naturalWidth(text: string, font: string): number {
  if (!ruler) return 0;
  const wanted = `${SET_AT}px ${font}`;
  if (ruler.font !== wanted) ruler.font = wanted;
  return ruler.measureText(text).width;
}

/** Unseen text over the picture of a page, to select and to mark. */
export const TextLayer = memo(function TextLayer({ runs, marks }: { runs: Run[]; marks: Mark[] }) {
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
