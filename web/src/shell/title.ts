import { useEffect } from "react";
import { useMe } from "../session/session";

/** Names the browser's tab for a page, before the theme's own name. */
export function useTitle(page: string): void {
  const { name = "Pergamum" } = useMe().appearance;
  useEffect(() => {
    document.title = `${page} · ${name}`;
    return () => void (document.title = name);
  }, [page, name]);
}
