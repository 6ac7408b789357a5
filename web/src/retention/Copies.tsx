import { Notice } from "../ui/Notice";

export function Copies({ copies }: { copies: string[] }) {
  if (!copies.length) return null;
  return (
    <Notice tone="amber">The same file stays in {copies.join(", ")}, until purged there.</Notice>
  );
}
