import type { ReactNode } from "react";
import { Failure, Loading } from "../ui/states";
import type { Paged } from "./pages/paged";
import { usePaged } from "./pages/usePaged";
import type { Source } from "./queries";

export function Opened({
  source,
  children,
}: {
  source: Source;
  children: (paged: Paged) => ReactNode;
}) {
  const { paged, error, retry } = usePaged(source);
  if (error) return <Failure what="the pages" error={error} retry={retry} />;
  return paged ? children(paged) : <Loading what="the pages" />;
}
