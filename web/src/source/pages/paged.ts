/** Lengths are points from the top left corner of the page as it is shown, like a node's boxes. */
export interface Size {
  width: number;
  height: number;
}

/** Text on a page, turned by `angle` about its corner at `x` and `y`. A line ends in "\n". */
export interface Run extends Size {
  text: string;
  x: number;
  y: number;
  angle: number;
  font?: string;
}

/** A PDF or an image file. Pages count from 1. */
export interface Paged {
  count: number;
  /** Stands in for the size of a page that has not been loaded. */
  usual: Size;
  size(page: number): Promise<Size>;
  /** Fills the canvas. */
  draw(page: number, canvas: HTMLCanvasElement, signal: AbortSignal): Promise<void>;
  runs(page: number): Promise<Run[]>;
}

export interface Opening {
  url: string;
  bytes: number;
  /** Closes the file. */
  signal: AbortSignal;
  /** For a failure after the file has opened. */
  fail: (error: Error) => void;
}

/** A place to bring into view. Without `top`, it is the head of the page. */
export interface Spot {
  page: number;
  top?: number;
  bottom?: number;
  left?: number;
}

export const textOf = (runs: Run[]): string => runs.map((run) => run.text).join("");

/** The place of the character at `offset` in the page's text. */
export function spotOf(page: number, runs: Run[], offset: number): Spot {
  let end = 0;
  const run = runs.find(({ text }) => (end += text.length) > offset);
  return run ? { page, top: run.y, bottom: run.y + run.height, left: run.x } : { page };
}

/** Keeps the latest answers of `load`, but not its failures. */
export function remembered<Value>(most: number, load: (key: number) => Promise<Value>) {
  const kept = new Map<number, Promise<Value>>();
  return (key: number): Promise<Value> => {
    const value = kept.get(key) ?? load(key);
    kept.delete(key);
    kept.set(key, value);
    value.catch(() => kept.delete(key));
    for (const oldest of kept.keys()) {
      if (kept.size <= most) break;
      kept.delete(oldest);
    }
    return value;
  };
}
