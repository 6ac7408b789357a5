import { useEffect, useEffectEvent, useState } from "react";
import { isUrl, type Source } from "./sources";

/** A line that is an address ending in a file's name keeps its spaces. */
const urlsIn = (text: string): string[] =>
  text
    .replace(/^https?:\/\/(?!.*:\/\/).*\.[a-z]{2,4}$/gim, (line) => line.replaceAll(" ", "%20"))
    .split(/\s+/)
    .filter(isUrl);

/** Takes files dropped on the page, and files or URLs pasted into it. True while files hover. */
export function useArrivals(take: (sources: Source[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const arrive = useEffectEvent(take);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const over = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") arrive([...event.dataTransfer.files]);
    };
    const paste = ({ clipboardData: data, target }: ClipboardEvent) => {
      if (!data || (target instanceof Element && target.closest("input, textarea"))) return;
      const sources = [...data.files, ...urlsIn(data.getData("text"))];
      if (sources.length) arrive(sources);
    };
    addEventListener("dragover", over, { signal });
    addEventListener("drop", over, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget || setHovering(false), { signal });
    addEventListener("paste", paste, { signal });
    return () => listening.abort();
  }, []);
  return hovering;
}
